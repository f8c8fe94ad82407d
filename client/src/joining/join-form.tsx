// The one screen between a link and a seat.

import { generateName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { RoomSummary } from '@deerwood/shared/protocol/views';
import { useState } from 'preact/hooks';
import { request } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { makeToken, roomKey } from '../sync/room-keys';
import { useAnswer } from '../sync/use-answer';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { NameField } from './name-field';
import { Problem } from './problem';

export function JoinForm({ code, onJoined }: { code: string; onJoined: (token: string) => void }) {
  const [summary, askAgain] = useAnswer(() => request<RoomSummary>(`/rooms/${code}`));
  const [token] = useState(makeToken);
  const [name, setName] = useState(() => generateName(Math.random));
  const [realName, setRealName] = useState('');
  // Undefined unless they are getting a seat back.
  const [seatCode, setSeatCode] = useState<string>();
  const [refusal, setRefusal] = useState<ServerRefusal>();
  const [busy, setBusy] = useState(false);

  function startOver(): void {
    setRefusal(undefined);
    askAgain();
  }

  if (!summary) return <Page busy title={t('Finding the forest…')} />;
  if (!summary.ok) return <Problem code={code} reason={summary.error} onRetry={askAgain} />;
  const room = summary.value;
  const returning = seatCode !== undefined;

  const switchWay = room.mode === 'class' && (
    <Button
      kind="bare"
      onClick={() => {
        setSeatCode(returning ? undefined : '');
        setRefusal(undefined);
      }}
    >
      {returning ? t('I am new here') : t('I was playing on another device')}
    </Button>
  );
  const closed = refusal?.startsWith('room') ? refusal : room.locked ? 'roomLocked' : room.full && 'roomFull';
  if (closed && !returning) {
    return (
      <Problem code={code} reason={closed} onRetry={startOver}>
        {switchWay}
      </Problem>
    );
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const body: JoinRequest = returning ? { token, seatCode } : { token, name, realName };
    const unanswered = roomKey(code, 'joining');
    unanswered.set(token);
    const joined = await request(`/rooms/${code}/seats`, { body });
    if (joined.ok || joined.error !== 'unavailable') unanswered.set('');
    setBusy(false);
    if (joined.ok) onJoined(token);
    else setRefusal(joined.error);
  }

  const error = refusal && wordsFor(refusal);
  return (
    <Page title={t('Join the forest')}>
      <p class={layout.quiet}>{t('Room {code}', { code: formatCode(code) })}</p>
      <form class={layout.stack} onSubmit={submit} aria-busy={busy}>
        {returning ? (
          <Field
            label={t('Seat code')}
            hint={t('Your teacher can give you one, from the list of students.')}
            error={error}
            value={seatCode}
            onChange={setSeatCode}
            autocomplete="off"
            autocapitalize="characters"
            required
          />
        ) : (
          <NameField name={name} typed={room.typedNames} error={error} onChange={setName} />
        )}
        {!returning && room.askRealNames && (
          <Field
            label={t('Your real name')}
            hint={t('Only your teacher sees it.')}
            value={realName}
            onChange={setRealName}
            autocomplete="off"
            required
          />
        )}
        <Button kind="primary" size="large" type="submit">
          {returning ? t('Get my seat back') : t('Join')}
        </Button>
      </form>
      {switchWay || (
        <Button kind="bare" icon="eye" href={`/r/${code}/watch`}>
          {t('Just watch')}
        </Button>
      )}
    </Page>
  );
}
