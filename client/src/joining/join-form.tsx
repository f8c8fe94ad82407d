// The one screen between a link and a seat.

import { generateName, isGeneratedName, sharesWord } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { below, seededRandom } from '@deerwood/shared/life/random';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { RoomSummary } from '@deerwood/shared/protocol/views';
import { useState } from 'preact/hooks';
import { owners } from '../browser/storage';
import { HandOverButton } from '../device/hand-over';
import { LookButton } from '../profile/look-button';
import { NameField } from '../profile/name-field';
import { changeProfile, profile } from '../profile/profile';
import { request, useAnswer } from '../sync/api';
import { openLineAhead } from '../sync/line';
import { wordsFor } from '../sync/refusal-text';
import { anyRoomKey, makeToken, noteNewCode, roomKey, storageCodeOf } from '../sync/room-keys';
import { lastVisit, noteSeatUsed } from '../sync/visits';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { Problem } from './problem';
import { isAboutRealName, typedRealName, wordsForRealName } from './real-name';

/** A seat that this browser holds under the room's old code is found too, so that no second one is taken. */
async function lookUp(code: string) {
  openLineAhead(code);
  const last = lastVisit.peek()?.code;
  const key = last && storageCodeOf(last) !== storageCodeOf(code) && anyRoomKey(last);
  const [room, lastRoom] = await Promise.all([
    request<RoomSummary>(`/rooms/${code}`, { key: anyRoomKey(code) }),
    key ? request<RoomSummary>(`/rooms/${last}`, { key, patienceMs: 3000 }) : undefined,
  ]);
  if (lastRoom?.ok && lastRoom.value.code === code) noteNewCode(last!, code);
  return room;
}

interface JoinFormProps {
  code: string;
  /** This browser had a seat here, which its token no longer opens. */
  seatMoved?: boolean;
  /** The token has been stored by then. */
  onJoined?: () => void;
}

export function JoinForm({ code, seatMoved, onJoined }: JoinFormProps) {
  const [summary, askAgain] = useAnswer(() => lookUp(code));
  const held = roomKey(code, 'player');
  const [token] = useState(() => held.peek() || makeToken());
  const [seed] = useState(() => below(Math.random, 2 ** 32));
  const [chosenName, setName] = useState<string>();
  const realName = typedRealName.value;
  // Undefined unless they are joining with a card.
  const [seatCode, setSeatCode] = useState(seatMoved ? '' : undefined);
  const [refusal, setRefusal] = useState<ServerRefusal>();
  const [realNameRefused, setRealNameRefused] = useState(false);
  const [busy, setBusy] = useState(false);

  function startOver(): void {
    setRefusal(undefined);
    askAgain();
  }

  if (!summary) return <Page busy title={t('Finding the forest…')} />;
  if (!summary.ok) return <Problem code={code} reason={summary.error} onRetry={askAgain} />;
  const room = summary.value;
  const spareName = generateName(seededRandom(seed), room.takenWords);
  const ownName = profile.value.name ?? spareName;
  // A room that cannot take their own name lends one for the day, and theirs stays in the profile.
  const takesOwnName = isGeneratedName(ownName) ? !sharesWord(ownName, room.takenWords) : room.typedNames;
  const name = chosenName ?? (takesOwnName ? ownName : spareName);
  const returning = seatCode !== undefined && room.mode === 'class';

  const switchWay = room.mode === 'class' && (
    <Button
      kind="bare"
      onClick={() => {
        setSeatCode(returning ? undefined : '');
        setRefusal(undefined);
      }}
    >
      {returning ? t('I am new here') : t('I have a card')}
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
    // Another tab may have joined since this one opened, and that seat is this person's.
    held.update((latest) => latest);
    if (held.peek() && held.peek() !== token) return;
    setBusy(true);
    const body: JoinRequest = returning
      ? { token, seatCode }
      : { token, name, look: profile.peek().look, realName: room.askRealNames ? realName : undefined };
    const unanswered = roomKey(code, 'joining');
    unanswered.set(token);
    // After a long time on the form, the first has been hung up.
    openLineAhead(code);
    const joined = await request(`/rooms/${code}/seats`, { body });
    if (joined.ok || joined.error !== 'unavailable') unanswered.set('');
    setBusy(false);
    if (!joined.ok) {
      setRefusal(joined.error);
      setRealNameRefused(body.realName !== undefined && isAboutRealName(joined.error, body.realName));
      return;
    }
    if (takesOwnName && !returning) changeProfile({ name });
    typedRealName.set('');
    noteSeatUsed(code);
    held.set(token);
    onJoined?.();
  }

  const error = refusal && !realNameRefused ? wordsFor(refusal) : undefined;
  return (
    <Page title={seatMoved && returning ? t('Your seat is not here any more') : t('Join the forest')}>
      <p class={layout.quiet}>{t('Room {code}', { code: formatCode(code) })}</p>
      {seatMoved && returning && (
        <p>{t('It was moved to another device, or erased. Your card brings it here.')}</p>
      )}
      <form class={layout.stack} onSubmit={submit} aria-busy={busy}>
        {returning ? (
          <Field
            label={t('The code on your card')}
            hint={t('No card? Your teacher can give you a code.')}
            error={error}
            value={seatCode}
            onChange={setSeatCode}
            autocomplete="off"
            autocapitalize="characters"
            required
          />
        ) : (
          <NameField
            name={name}
            typed={room.typedNames}
            takenWords={room.takenWords}
            error={error}
            onChange={setName}
          />
        )}
        {!returning && room.askRealNames && (
          <Field
            label={t('Your real name')}
            hint={t('Only your teacher sees it.')}
            value={realName}
            error={refusal && realNameRefused ? wordsForRealName(refusal) : undefined}
            onChange={typedRealName.set}
            autocomplete="off"
            required
          />
        )}
        <Button kind="primary" size="large" type="submit">
          {t('Join')}
        </Button>
      </form>
      {!returning && <LookButton />}
      {switchWay || (
        <Button kind="bare" icon="eye" href={`/r/${code}/watch`}>
          {t('Just watch')}
        </Button>
      )}
      {(owners.value.length > 1 || owners.value[0]!.name) && <HandOverButton kind="bare" />}
    </Page>
  );
}
