// Where a page reads and writes answers: in the browser for someone who works alone, or on the server for a class.
import { commonSeed, type Question } from '@deerwood/shared/activities/activity';
import { type OwnWork, type Submission, withAnswer } from '@deerwood/shared/activities/answers';
import { withTry } from '@deerwood/shared/activities/marking';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { computed, type ReadonlySignal } from '@preact/signals';
import type { AnswerOutbox } from './answer-outbox';
import { storedAnswers, storedTries } from './stored-answers';

export interface AnswerStore {
  /** Whose work on which lesson this is. The open step and the forests are stored under it too. */
  readonly storageKey: string;
  readonly seed: number;
  readonly submission: ReadonlySignal<Submission & Partial<Pick<OwnWork, 'displaced'>>>;
  /** Saves an answer as it is being typed or drawn. */
  write(question: Question, answer: string): void;
  /** Counts an answer as a try. */
  check(question: Question, answer: string): void;
}

export function ownAnswerStore(lesson: LessonId): AnswerStore {
  const storageKey = `lessons.${lesson}`;
  const answers = storedAnswers(`${storageKey}.answers`);
  const tries = storedTries(`${storageKey}.tries`);
  return {
    storageKey,
    seed: commonSeed,
    submission: computed(() => ({ answers: answers.value, tries: tries.value })),
    write: ({ id }, answer) => answers.update((latest) => withAnswer(latest, id, answer)),
    check: (question, answer) =>
      tries.update((latest) => ({
        ...latest,
        [question.id]: withTry(question, latest[question.id] ?? [], answer),
      })),
  };
}

/** The server's copy of the work, with what is still on its way laid over it. */
export function classAnswerStore<Id extends string>(
  outbox: AnswerOutbox<Id>,
  id: Id,
  questions: readonly Question[],
  saved: () => OwnWork,
): AnswerStore {
  const submission = computed(() => {
    const { answers, tries, displaced } = saved();
    const pending = outbox.pending(id);
    const allTries = questions.map((question) => [
      question.id,
      pending
        .flatMap((each) => each.tries[question.id] ?? [])
        .reduce((all, typed) => withTry(question, all, typed), tries[question.id] ?? []),
    ]);
    return {
      answers: Object.assign({}, answers, ...pending.map((each) => each.answers)),
      tries: Object.fromEntries(allTries),
      displaced,
    };
  });
  const shown = (question: Question): string => submission.peek().answers[question.id] ?? '';
  return {
    storageKey: outbox.storageKeyOf(id),
    seed: saved().seed,
    submission,
    write: (question, answer) => outbox.write(id, question.id, answer, shown(question)),
    check(question, answer) {
      const tries = submission.peek().tries[question.id] ?? [];
      if (withTry(question, tries, answer) !== tries) outbox.check(id, question.id, answer, shown(question));
    },
  };
}
