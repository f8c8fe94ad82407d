// Makes a page under /work out of a component that wants a student who is signed in, and a way to send their answers.
import type { StudentHome } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { type Signal, signal, useSignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type AnswerOutbox, openAnswerOutbox } from '../lessons/answer-outbox';
import { request } from '../sync/api';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { ownCard, workKeyOf } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Page } from '../ui/page';
import { SignIn, useOfferedCard } from './sign-in';

export interface SignedIn {
  home: StudentHome;
  card: string;
  outbox: AnswerOutbox;
  /** Set it whenever the server's copy of some work arrives. */
  received: Signal<unknown>;
  refresh(): Promise<unknown>;
}

const isOnline = signal(navigator.onLine);
for (const event of ['online', 'offline']) addEventListener(event, () => (isOnline.value = navigator.onLine));

function useOutbox(home: StudentHome, card: string) {
  const received = useSignal<unknown>(undefined);
  // Work that was given back takes no more answers, and those that missed it wait in case it is opened again.
  const ids = home.assignments.filter(({ released }) => !released).map(({ id }) => id);
  const outbox = useMemo(
    () =>
      openAnswerOutbox({
        ids,
        storageKeyOf: (id) => `${workKeyOf(home)}.${id}`,
        async send(id, body) {
          const saved = await request(`/work/${id}/answers`, { body, key: card });
          return saved.ok ? { ok: true } : saved;
        },
        isOnline,
        received,
      }),
    [ids.join(), card],
  );
  useEffect(() => outbox.close, [outbox]);
  return { outbox, received };
}

export function withCard<Props extends object>(WorkPage: ComponentType<Props & { me: SignedIn }>) {
  function Sending({ props, ...me }: { props: Props } & Omit<SignedIn, 'outbox' | 'received'>) {
    return <WorkPage {...props} me={{ ...me, ...useOutbox(me.home, me.card) }} />;
  }

  function Fetching({ props, card }: { props: Props; card: string }) {
    const { value: home, failure, refresh } = useFetched<StudentHome>('/work', card, 20);
    if (home) return <Sending props={props} home={home} card={card} refresh={refresh} />;
    if (failure === 'unknownCard') return <SignIn problem={wordsFor(failure)} onDone={refresh} />;
    if (!failure) return <Page busy title={t('Fetching your work…')} />;
    return (
      <Page lost title={t('Your work cannot be fetched')}>
        <p>{wordsFor(failure)}</p>
        <Button onClick={refresh}>{t('Try again')}</Button>
      </Page>
    );
  }

  return (props: Props) => {
    const [offered, done] = useOfferedCard();
    const card = ownCard.value;
    return offered || !card ? (
      <SignIn key={offered} offered={offered} onDone={done} />
    ) : (
      <Fetching props={props} card={card} />
    );
  };
}
