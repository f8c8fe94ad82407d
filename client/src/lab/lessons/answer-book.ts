// Where a lesson's answers are read and written. A student alone keeps them in the browser.
import { type Answers, type LessonId, withAnswer } from '@deerwood/shared/lab/lessons/titles';
import type { ReadonlySignal, Signal } from '@preact/signals';
import { kept } from '../kept';

export interface AnswerBook {
  /** Whose work on which lesson this is. The step that is open and the benches are stored under it too. */
  readonly key: string;
  readonly answers: ReadonlySignal<Answers>;
  write(question: string, answer: string): void;
}

const opened = new Map<string, Signal<Answers>>();

/** Post: the same signal for the same key. Whatever was stored and is not text is left out. */
export function storedAnswers(key: string): Signal<Answers> {
  const parse = (value: unknown) =>
    Object.fromEntries(Object.entries(value as object).filter(([, answer]) => typeof answer === 'string'));
  if (!opened.has(key)) opened.set(key, kept({ key, version: 1, initial: {}, parse }));
  return opened.get(key)!;
}

export function ownBook(subject: LessonId | 'challenges'): AnswerBook & { clear(): void } {
  const key = `lessons.${subject}`;
  const answers = storedAnswers(`${key}.answers`);
  return {
    key,
    answers,
    write(question, answer) {
      answers.value = withAnswer(answers.peek(), question, answer);
    },
    clear() {
      answers.value = {};
    },
  };
}
