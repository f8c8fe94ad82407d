// Two things that a student who already has a seat may need to type: an old seat's code, and their real name.
import { t } from '@deerwood/shared/i18n';
import type { JoinRequest } from '@deerwood/shared/protocol/requests';
import { useState } from 'preact/hooks';
import { request } from '../sync/api';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { roomKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';

const joinAgain = ({ code }: Link, body: JoinRequest) =>
  request<{ seat: number }>(`/rooms/${code}/seats`, {
    body: { ...body, token: roomKey(code, 'player').value },
  });

interface PromptProps {
  label: string;
  hint: string;
  button: string;
  /** Resolves to what was wrong, if anything was. */
  onSubmit: (typed: string) => Promise<string | undefined>;
  onClose: () => void;
}

function Prompt({ label, hint, button, onSubmit, onClose }: PromptProps) {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setError(await onSubmit(typed));
  }
  return (
    <Dialog title={label} onClose={onClose}>
      <form class={layout.stack} onSubmit={submit}>
        <Field
          label={label}
          hideLabel
          hint={hint}
          error={error}
          value={typed}
          onChange={setTyped}
          autocomplete="off"
          required
        />
        <Button kind="primary" type="submit">
          {button}
        </Button>
      </form>
    </Dialog>
  );
}

/** For someone who pressed "Join" on a new device before asking for their old seat. */
export function ReclaimButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  async function reclaim(seatCode: string): Promise<string | undefined> {
    const held = link.you.peek().seat;
    const joined = await joinAgain(link, { seatCode });
    if (!joined.ok || joined.value.seat === held) return wordsFor(joined.ok ? 'wrongSeatCode' : joined.error);
    location.reload();
    return undefined;
  }
  return (
    <>
      <Button kind="bare" onClick={() => setOpen(true)}>
        {t('I was playing on another device')}
      </Button>
      {open && (
        <Prompt
          label={t('Seat code')}
          hint={t('Your teacher can give you one, from the list of students.')}
          button={t('Get my seat back')}
          onSubmit={reclaim}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Asks between rounds, if the host began to want real names after this student had joined. */
export function RealNamePrompt({ link }: { link: Link }) {
  const [declined, setDeclined] = useState(false);
  const round = link.steadyRound.value;
  if (declined || !link.you.value.realNameWanted || (round && round.phase !== 'results')) return null;
  async function give(realName: string): Promise<string | undefined> {
    const joined = await joinAgain(link, { realName });
    return joined.ok ? undefined : wordsFor(joined.error);
  }
  return (
    <Prompt
      label={t('Your real name')}
      hint={t('Only your teacher sees it.')}
      button={t('Save')}
      onSubmit={give}
      onClose={() => setDeclined(true)}
    />
  );
}
