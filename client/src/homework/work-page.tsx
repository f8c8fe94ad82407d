// /work: what a student has to do, what they have handed in, and the way into today's room.

import { localMinuteIn } from '@deerwood/shared/classes/due-dates';
import type { StudentHome } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { useEffect } from 'preact/hooks';
import styles from '../classes/classes.module.css';
import { describeDue, nameOfStudent, outOf, titleOf } from '../classes/words';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import { Sheet } from '../ui/sheet';
import { StateNote } from '../ui/state-note';
import { SignOutButton } from './sign-in';
import { withCard } from './with-card';

type Own = StudentHome['assignments'][number];

function List({ title, home, assignments }: { title: string; home: StudentHome; assignments: Own[] }) {
  const now = localMinuteIn(home.timeZone)(home.dateMs);
  if (assignments.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <ul class={styles.list}>
        {assignments.map((each) => {
          const { id, due, released, progress, marks, questions } = each;
          const isOverdue = !released && !progress?.handedIn && due && due < now;
          return (
            <li key={id}>
              <span class={styles.lines}>
                <PageLink href={`/work/${id}`} dir="auto">
                  {titleOf(each)}
                </PageLink>
                <small>{describeDue(due, home.timeZone)}</small>
              </span>
              {(isOverdue || progress?.late) && (
                <span class={styles.warning}>{isOverdue ? t('overdue') : t('late')}</span>
              )}
              {marks !== null && <b class={styles.tag}>{outOf(marks, each.outOf)}</b>}
              {!released && (
                <span class={layout.quiet}>
                  {t('{answered} of {questions} answered', { answered: progress?.answered ?? 0, questions })}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export const WorkPage = withCard(({ me: { home, outbox, refresh } }) => {
  const status = outbox.status.value;
  useEffect(() => void (status === 'saved' && refresh()), [status]);
  const open = home.assignments.filter(({ released }) => !released);
  const toDo = open
    .filter(({ progress }) => !progress?.handedIn)
    .sort((a, b) => ((a.due ?? 'never') < (b.due ?? 'never') ? -1 : 1));
  return (
    <Sheet title={nameOfStudent(home.student)} actions={<SignOutButton />}>
      <p class={layout.quiet} dir="auto">
        {home.className}
      </p>
      {home.room && (
        <div>
          <Button kind="primary" size="large" icon="play" href={`/r/${home.room}`}>
            {t('Join today’s room')}
          </Button>
        </div>
      )}
      {status !== 'saved' && (
        <p role="status">
          {t('Some of your answers are still on this device. Keep this page open while you are online.')}
        </p>
      )}
      {toDo.length === 0 && <StateNote state="empty">{t('You have nothing to do just now.')}</StateNote>}
      <List title={t('To do')} home={home} assignments={toDo} />
      <List
        title={t('Handed in')}
        home={home}
        assignments={open.filter(({ progress }) => progress?.handedIn)}
      />
      <List
        title={t('Given back')}
        home={home}
        assignments={home.assignments.filter(({ released }) => released).reverse()}
      />
    </Sheet>
  );
});
