// Opens a room and goes there, asking for the server's password if it has one.

import { generateName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { OpenRequest } from '@deerwood/shared/protocol/requests';
import { useEffect, useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { changeProfile, profile } from '../profile/profile';
import { openRoom } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';

/** A shorter wait needs no word. */
const noticedAfterMs = 400;

/** The host of a class takes no seat, so their profile stays on their device. */
async function openWithProfile(request: OpenRequest, key: string | undefined) {
  if (request.mode === 'class') return openRoom(request, key);
  const { name = generateName(Math.random), look, level } = profile.peek();
  changeProfile({ name });
  const opened = await openRoom({ name, look, level, ...request });
  if (opened.ok || !opened.error.startsWith('name')) return opened;
  // Only the server can judge a name, and a refused one should not stand between a player and a round.
  notify(wordsFor(opened.error), 'warning');
  return openRoom({ look, level, ...request });
}

/** Render `dialog` somewhere in the page. `key` is that of a class which is to get a new period. */
export function useRoomOpener(key?: string) {
  const goTo = useGoTo();
  const [busy, setBusy] = useState(false);
  const [held, setHeld] = useState<{ request: OpenRequest; wrong: boolean }>();
  const [password, setPassword] = useState('');
  useEffect(() => {
    const timer = busy ? setTimeout(() => notify(t('Opening a room…')), noticedAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);

  async function open(request: OpenRequest): Promise<void> {
    if (busy) return;
    setBusy(true);
    const opened = await openWithProfile({ ...request, ...(password && { password }) }, key);
    setBusy(false);
    if (opened.ok) goTo(opened.value);
    else if (opened.error === 'passwordNeeded') setHeld({ request, wrong: !!held });
    else notify(wordsFor(opened.error), 'warning');
  }

  const dialog = held && (
    <Dialog title={t('This server needs a password')} onClose={() => setHeld(undefined)}>
      <form
        class={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          void open(held.request);
        }}
      >
        <Field
          label={t('Password')}
          type="password"
          hint={t('Ask whoever runs it. Joining a room needs no password.')}
          error={held.wrong ? t('That is not the password.') : undefined}
          value={password}
          onChange={setPassword}
        />
        <Button kind="primary" type="submit">
          {t('Open the room')}
        </Button>
      </form>
    </Dialog>
  );
  return { open, busy, dialog };
}
