// Signing in with a card, and signing out again.

import { parseCard } from '@deerwood/shared/classes/codes';
import type { StudentHome } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { useEffect, useState } from 'preact/hooks';
import { addressOf } from '../browser/site';
import { describeOwner, eraseOwner, handOver, holdsAny, ownerId, owners, stored } from '../browser/storage';
import { nameOfStudent } from '../classes/words';
import { request } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { dropCard, ownCard, workKeyOf } from '../sync/room-keys';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Page, useTitle } from '../ui/page';

/** Carries a card across the reload by which a device is handed over. */
const arriving = stored({
  key: 'arrivingCard',
  version: 1,
  initial: '',
  parse: String,
  area: 'sessionStorage',
  ofDevice: true,
});

/** The student whose work this browser's owner holds. It stays when their card is replaced. */
const ownStudent = () => owners.value.find(({ id }) => id === ownerId)?.student;

/** Returns a card that a link or a QR code has brought. It leaves the address bar, and so the history, at once. */
function takeCardFromAddress(): string | undefined {
  const typed = /^#card=(.+)/.exec(location.hash)?.[1];
  if (typed) history.replaceState(null, '', location.pathname);
  return typed;
}

export function useOfferedCard(): [offered: string | undefined, done: () => void] {
  const [offered, setOffered] = useState(() => {
    const [card, student] = arriving.peek().split('/');
    if (card && student) {
      ownCard.set(card);
      describeOwner('student', student);
      arriving.set('');
    }
    return takeCardFromAddress();
  });
  useEffect(() => {
    const take = () => setOffered((before) => takeCardFromAddress() ?? before);
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  return [offered && parseCard(offered) === ownCard.value ? undefined : offered, () => setOffered(undefined)];
}

export function SignIn({
  offered = '',
  problem,
  onDone,
}: {
  offered?: string;
  problem?: string;
  onDone: () => void;
}) {
  useTitle(t('My work'));
  const [typed, setTyped] = useState(offered);
  const [error, setError] = useState(problem);
  const [found, setFound] = useState<{ card: string; home: StudentHome }>();

  function stay(card: string, home: StudentHome): void {
    describeOwner('student', workKeyOf(home));
    ownCard.set(card);
    onDone();
  }
  /** As a new owner of the device, whose leaving can then erase all that they did and nothing else. */
  function borrow(card: string, home: StudentHome, earlierOwner?: string): void {
    dropCard();
    arriving.set(`${card}/${workKeyOf(home)}`);
    handOver(earlierOwner);
    location.reload();
  }
  async function lookUp(): Promise<void> {
    const card = parseCard(typed);
    if (!card) return setError(t('A card’s code has eleven letters and digits, and never 0, 1, I, L or O.'));
    const home = await request<StudentHome>('/work', { key: card });
    if (!home.ok) return setError(wordsFor(home.error));
    const earlier = owners.peek().find(({ student }) => student === workKeyOf(home.value));
    if (earlier?.id === ownerId) stay(card, home.value);
    // A device that another student has signed in on is shared, whatever this one would say.
    else if (earlier || ownStudent()) borrow(card, home.value, earlier?.id);
    else setFound({ card, home: home.value });
  }
  useEffect(() => void (offered && lookUp()), []);

  if (found) {
    const { card, home } = found;
    return (
      <Page title={t('Hello, {name}', { name: nameOfStudent(home.student) })}>
        <p>{t('Do other people use this device too?')}</p>
        <Button kind="primary" onClick={() => borrow(card, home)}>
          {t('Yes, it is shared')}
        </Button>
        <Button onClick={() => stay(card, home)}>{t('No, it is only mine')}</Button>
      </Page>
    );
  }
  function submit(event: Event): void {
    event.preventDefault();
    void lookUp();
  }
  return (
    <Page title={t('Sign in with your card')}>
      <form class={layout.stack} onSubmit={submit}>
        <Field
          label={t('The code on your card')}
          hint={t('Lost it? Your teacher can print a new one.')}
          value={typed}
          error={error}
          onChange={setTyped}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
        />
        <Button kind="primary" type="submit">
          {t('Sign in')}
        </Button>
      </form>
      {ownStudent() && <SignOutButton />}
    </Page>
  );
}

export function SignOutButton() {
  function signOut(): void {
    eraseOwner();
    location.replace(addressOf('/work'));
  }
  return (
    <ConfirmButton
      label={t('Sign out')}
      warning={
        holdsAny('.unsent')
          ? t('Some of your answers have not reached your teacher yet. If you sign out now, they are lost.')
          : t(
              'Everything of yours is erased from this device, your forests and puzzle stars too. Your teacher keeps your classwork.',
            )
      }
      onConfirm={signOut}
    />
  );
}
