// Where a lesson's page reads and writes answers. A student who works alone keeps them in the browser.
import { commonSeed, type Question } from '@deerwood/shared/activities/activity';
import { type Submission, withAnswer } from '@deerwood/shared/activities/answers';
import { withTry } from '@deerwood/shared/activities/marking';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { computed, type ReadonlySignal } from '@preact/signals';
import { storedAnswers, storedTries } from './stored-answers';

export interface AnswerStore {
  /** Whose work on which lesson this is. The open step and the forests are stored under it too. */
  readonly storageKey: string;
  readonly seed: number;
  readonly submission: ReadonlySignal<Submission>;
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
