// Short ways to write the commonest kinds of question.
import type { Question } from './lesson';

/** A question answered in the student's own words. `key` says what a good answer holds. */
export const inWords = (id: string, prompt: string, key: () => string, recalls?: string): Question => ({
  kind: 'words',
  id,
  prompt,
  recalls,
  key: () => ({ words: key() }),
});

/** A question whose answer is one whole number. It is checked as the student waits, so it must be quick. */
export function howMany(id: string, prompt: string, work: () => number, remark = ''): Question {
  let known: number | undefined;
  const answer = () => (known ??= work());
  return {
    kind: 'number',
    id,
    prompt,
    answer,
    key: () => ({ words: `The answer is ${answer()}. ${remark}`.trim() }),
  };
}
