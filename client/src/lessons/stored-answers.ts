// Answers and tries in the browser's storage. Whatever was stored and has another form is left out.
import type { Answers, Tries } from '@deerwood/shared/activities/answers';
import { type Stored, stored } from '../browser/storage';

const isText = (value: unknown) => typeof value === 'string';

const storedByQuestion = <Value>(key: string, fits: (value: unknown) => boolean) =>
  stored<Record<string, Value>>({
    key,
    version: 1,
    initial: {},
    parse: (value) => Object.fromEntries(Object.entries(value as object).filter(([, each]) => fits(each))),
  });

export const storedAnswers = (key: string): Stored<Answers> => storedByQuestion(key, isText);

export const storedTries = (key: string): Stored<Tries> =>
  storedByQuestion(key, (value) => Array.isArray(value) && value.every(isText));
