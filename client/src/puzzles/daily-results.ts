// What this browser's owner has done in the daily forests. It loads no puzzle, so the opening screen can use it.
import { t } from '@deerwood/shared/i18n';
import { stored } from '../browser/storage';

interface DailyResult {
  /** The deer as they were last left, as `makeAttempt` writes them. */
  attempt: string;
  tries: number;
  /** The deer of the best try, and the land that they won. */
  best: string;
  score: number;
  /** 1 for bronze, up to 3 for gold. */
  medal: number;
}

const untried: DailyResult = { attempt: '', tries: 0, best: '', score: 0, medal: 0 };
const daysKept = 400;

const isResult = (value: unknown) =>
  Object.entries(untried).every(([field, blank]) => typeof Object(value)[field] === typeof blank);

/** By date. */
const results = stored<Record<string, DailyResult>>({
  key: 'puzzles.daily',
  version: 1,
  initial: {},
  parse: (value) => Object.fromEntries(Object.entries(value as object).filter(([, each]) => isResult(each))),
});

export const resultOn = (date: string): DailyResult => results.value[date] ?? untried;

/** Changes the result as it is stored now, so another tab's tries are kept. The days longest untouched are dropped. */
export function changeResult(date: string, change: (latest: DailyResult) => Partial<DailyResult>): void {
  results.update(({ [date]: latest = untried, ...others }) => ({
    ...Object.fromEntries(Object.entries(others).slice(1 - daysKept)),
    [date]: { ...latest, ...change(latest) },
  }));
}

/** The date where the player is, such as `2027-01-31`. */
export function localDate(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Undefined for 0, which is no medal. */
export const medalName = (medal: number): string | undefined =>
  [t('Bronze'), t('Silver'), t('Gold')][medal - 1];

/** Gold first. */
export const medalCounts = () =>
  [3, 2, 1].map((medal) => ({
    medal,
    count: Object.values(results.value).filter((each) => each.medal === medal).length,
  }));

const dayMs = 86_400_000;

export const daysAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * dayMs).toISOString().slice(0, 10);
