// Where a lesson's answers are read and written. A student alone keeps them in the browser.
import { type Answers, type LessonId, withAnswer } from '@deerwood/shared/lessons/titles';
import type { ReadonlySignal } from '@preact/signals';
import { type Stored, stored } from '../browser/storage';

export interface AnswerBook {
  /** Whose work on which lesson this is. The step that is open and the benches are stored under it too. */
  readonly key: string;
  readonly answers: ReadonlySignal<Answers>;
  write(question: string, answer: string): void;
}

/** Whatever was stored and is not text is left out. */
export function storedAnswers(key: string): Stored<Answers> {
  const parse = (value: unknown) =>
    Object.fromEntries(Object.entries(value as object).filter(([, answer]) => typeof answer === 'string'));
  return stored({ key, version: 1, initial: {}, parse });
}

export function ownBook(subject: LessonId | 'challenges'): AnswerBook & { clear(): void } {
  const key = `lessons.${subject}`;
  const answers = storedAnswers(`${key}.answers`);
  return {
    key,
    answers,
    write(question, answer) {
      answers.update((latest) => withAnswer(latest, question, answer));
    },
    clear() {
      answers.set({});
    },
  };
}
