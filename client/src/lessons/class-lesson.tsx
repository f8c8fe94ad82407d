// A lesson inside a room. It has no links to the rest of the Lab, so a student stays in their seat.
import { questionsOf, seedOf } from '@deerwood/shared/activities/activity';
import { withTry } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { SeatButton } from '../joining/seat-dialogs';
import type { Link } from '../sync/link';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import type { AnswerOutbox } from './answer-outbox';
import type { AnswerStore } from './answer-store';
import styles from './lesson.module.css';
import { LessonScreen } from './lesson-screen';

export interface ClassLessonProps {
  link: Link;
  id: LessonId;
  outbox: AnswerOutbox;
}

const statusWords = {
  saved: t('Your teacher has your answers.'),
  saving: t('Saving…'),
  offline: t('Kept here until you are online.'),
  refused: t('Not sent.'),
};

/** The room's copy of the seat's work, with what is still on its way laid over it. */
function classAnswerStore({ link, id, outbox }: ClassLessonProps): AnswerStore {
  const seed = seedOf(outbox.seat);
  const submission = computed(() => {
    const { answers, tries = {} } = link.you.value;
    const pending = outbox.pending(id);
    const allTries = questionsOf(lessons[id], seed).map((question) => [
      question.id,
      (pending.tries[question.id] ?? []).reduce(
        (all, typed) => withTry(question, all, typed),
        tries[question.id] ?? [],
      ),
    ]);
    return { answers: { ...answers, ...pending.answers }, tries: Object.fromEntries(allTries) };
  });
  return {
    storageKey: outbox.storageKeyOf(id),
    seed,
    submission,
    write: (question, answer) => outbox.write(id, question.id, answer),
    check(question, answer) {
      const tries = submission.peek().tries[question.id] ?? [];
      if (withTry(question, tries, answer) !== tries) outbox.check(id, question.id, answer);
    },
  };
}

export function ClassLesson(props: ClassLessonProps) {
  const { link, id, outbox } = props;
  const store = useMemo(() => classAnswerStore(props), [outbox, id]);
  const seat = link.room.value.seats.find((each) => each.id === outbox.seat);
  const status = outbox.status.value;
  const bar = (
    <header class={styles.classBar}>
      <Logo compact />
      <div>
        <b>
          <bdi translate={false}>{seat?.name}</bdi>
        </b>
        <small>{statusWords[status]}</small>
      </div>
      <SeatButton link={link} />
      <ThemeButton />
      {status === 'refused' && (
        <p role="alert">
          {t('The room has no space for more of your answers. They are kept here: tell your teacher.')}
        </p>
      )}
    </header>
  );
  return <LessonScreen lesson={lessons[id]} store={store} bar={bar} inRoom />;
}
