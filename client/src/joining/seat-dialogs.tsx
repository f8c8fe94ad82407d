// What someone who has a seat may need on any screen: whose seat it is, another seat, and their real name.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { HandOverButton } from '../device/hand-over';
import { EarlierRoundsButton } from '../history/earlier-rounds';
import { joinAgain } from '../sync/api';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { roomKey } from '../sync/room-keys';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { rich } from '../ui/rich';
import { yourName } from './is-this-you';
import { typedRealName, wordsForRealName } from './real-name';

const named = (name: string) => (
  <b>
    <bdi translate={false}>{name}</bdi>
  </b>
);

interface PromptProps {
  label: string;
  hint: string;
  button: string;
  typed: string;
  onType: (typed: string) => void;
  /** Resolves to what was wrong, if anything was. */
  onSubmit: () => Promise<string | undefined>;
  onClose: () => void;
  children?: ComponentChildren;
}

function Prompt({ label, hint, button, typed, onType, onSubmit, onClose, children }: PromptProps) {
  const [error, setError] = useState<string>();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setError(await onSubmit());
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
          onChange={onType}
          autocomplete="off"
          required
        />
        {children}
        <Button kind="primary" type="submit">
          {button}
        </Button>
      </form>
    </Dialog>
  );
}

/** For someone who pressed "Join" on a new device before asking for their old seat. */
function SeatCodeButton({ link }: { link: Link }) {
  // Undefined while the dialog is closed.
  const [seatCode, setSeatCode] = useState<string>();
  async function reclaim(): Promise<string | undefined> {
    const held = link.you.peek().seat;
    const joined = await joinAgain(link.code, { seatCode });
    if (!joined.ok || joined.value.seat === held) return wordsFor(joined.ok ? 'wrongSeatCode' : joined.error);
    location.reload();
    return undefined;
  }
  const name = yourName(link);
  return (
    <>
      <Button onClick={() => setSeatCode('')}>{t('I was playing on another device')}</Button>
      {seatCode !== undefined && (
        <Prompt
          label={t('Seat code')}
          hint={t('Your teacher can give you one, from the list of students.')}
          button={name ? t('Give up this seat, and get mine back') : t('Get my seat back')}
          typed={seatCode}
          onType={setSeatCode}
          onSubmit={reclaim}
          onClose={() => setSeatCode(undefined)}
        >
          {name && (
            <p>
              {rich(
                'This device is playing as {name}, who will leave the room. If that is someone else’s seat, close this and choose “Someone else” first.',
                { name: named(name) },
              )}
            </p>
          )}
        </Prompt>
      )}
    </>
  );
}

interface SeatButtonProps {
  link: Link;
  label?: string;
  /** Shown first in its dialog. */
  children?: ComponentChildren;
}

/** Belongs on every screen that a player sees. */
export function SeatButton({ link, label = t('Your seat'), children }: SeatButtonProps) {
  const [open, setOpen] = useState(false);
  const name = yourName(link);
  return (
    <>
      <IconButton icon="menu" label={label} onClick={() => setOpen(true)} />
      <Dialog open={open} title={label} onClose={() => setOpen(false)}>
        {children}
        {name && <p>{rich('You are playing as {name}.', { name: named(name) })}</p>}
        <EarlierRoundsButton link={link} />
        {link.room.value.mode === 'class' && <SeatCodeButton link={link} />}
        <HandOverButton />
        {roomKey(link.code, 'host').value && (
          <Button href={`/r/${link.code}/host`}>{t('Open the console')}</Button>
        )}
      </Dialog>
    </>
  );
}

/** Asks between rounds, if the host began to want real names after this student had joined. */
export function RealNamePrompt({ link }: { link: Link }) {
  const [declined, setDeclined] = useState(false);
  const round = link.steadyRound.value;
  if (declined || !link.you.value.realNameWanted || (round && round.phase !== 'results')) return null;
  async function give(): Promise<string | undefined> {
    const joined = await joinAgain(link.code, { realName: typedRealName.peek() });
    if (!joined.ok) return wordsForRealName(joined.error);
    typedRealName.set('');
    return undefined;
  }
  return (
    <Prompt
      label={t('Your real name')}
      hint={t('Only your teacher sees it.')}
      button={t('Save')}
      typed={typedRealName.value}
      onType={typedRealName.set}
      onSubmit={give}
      onClose={() => setDeclined(true)}
    />
  );
}
