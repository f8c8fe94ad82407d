// Opens a room and goes there, asking for the server's password if it has one.
import type { OpenRequest } from '@deerwood/shared/protocol/requests';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { openRoom } from '../sync/open-room';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { text } from './text';

/** A shorter wait needs no word. */
const noticedAfterMs = 400;

/** Render `dialog` somewhere in the page. */
export function useRoomOpener() {
  const { route } = useLocation();
  const [busy, setBusy] = useState(false);
  const [held, setHeld] = useState<{ request: OpenRequest; wrong: boolean }>();
  const [password, setPassword] = useState('');
  useEffect(() => {
    const timer = busy ? setTimeout(() => notify(text.opening), noticedAfterMs) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);

  async function open(request: OpenRequest): Promise<void> {
    if (busy) return;
    setBusy(true);
    const opened = await openRoom({ ...request, ...(password && { password }) });
    setBusy(false);
    if (opened.ok) route(opened.value);
    else if (opened.error === 'passwordNeeded') setHeld({ request, wrong: !!held });
    else notify(wordsFor(opened.error), 'warning');
  }

  const dialog = held && (
    <Dialog title={text.passwordTitle} onClose={() => setHeld(undefined)}>
      <form
        class={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          void open(held.request);
        }}
      >
        <Field
          label={text.password}
          type="password"
          hint={text.passwordHint}
          error={held.wrong ? text.wrongPassword : undefined}
          value={password}
          onChange={setPassword}
        />
        <Button kind="primary" type="submit">
          {text.go}
        </Button>
      </form>
    </Dialog>
  );
  return { open, busy, dialog };
}
