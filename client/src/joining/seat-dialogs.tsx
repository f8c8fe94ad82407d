// What someone who has a seat may need on any screen: whose seat it is, another seat, and their real name.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { HandOverButton } from '../device/hand-over';
import { EarlierRoundsButton } from '../history/earlier-rounds';
import { joinAgain } from '../sync/api';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { hostKeyOf, ownCard } from '../sync/room-keys';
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

/** For someone who pressed "Join" on a new device before showing their card. */
function SeatCodeButton({ link }: { link: Link }) {
  // Undefined while the dialog is closed.
  const [seatCode, setSeatCode] = useState<string>();
  async function reclaim(): Promise<string | undefined> {
    const joined = await joinAgain(link.code, { seatCode });
    if (!joined.ok) return wordsFor(joined.error);
    location.reload();
    return undefined;
  }
  const name = yourName(link);
  return (
    <>
      <Button onClick={() => setSeatCode('')}>{t('I have a card')}</Button>
      {seatCode !== undefined && (
        <Prompt
          label={t('The code on your card')}
          hint={t('No card? Your teacher can give you a code.')}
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
        {ownCard.value && <Button href="/work">{t('My work')}</Button>}
        <HandOverButton />
        {hostKeyOf(link.code) && <Button href={`/r/${link.code}/host`}>{t('Open the console')}</Button>}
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
