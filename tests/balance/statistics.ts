// Estimates with their 95% confidence intervals, and a test of whether wins are spread evenly.
import { seededRandom, shuffled } from '@deerwood/shared/life/random';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const z = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Wilson's interval, which stays honest near 0 and 1. Pre: each outcome is 0 to 1. */
export function rateOf(outcomes: readonly number[]): Estimate {
  const count = outcomes.length;
  const value = sum(outcomes) / count;
  const centre = (value + z ** 2 / (2 * count)) / (1 + z ** 2 / count);
  const spread =
    (z * Math.sqrt((value * (1 - value)) / count + z ** 2 / (4 * count ** 2))) / (1 + z ** 2 / count);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

/** Pre: there are at least two values. */
export function meanOf(values: readonly number[]): Estimate {
  const value = sum(values) / values.length;
  const variance = sum(values.map((each) => (each - value) ** 2)) / (values.length - 1);
  const spread = z * Math.sqrt(variance / values.length);
  return { value, low: value - spread, high: value + spread };
}

const shuffles = 2000;

/**
 * Each row is a round, with a number for each seat. Returns the chance that the seats' totals would be at least this
 * uneven if seats made no difference, found by dealing every round's numbers out again at random.
 */
export function chanceOfUnevenness(rows: readonly (readonly number[])[]): number {
  const unevenness = (table: readonly (readonly number[])[]) =>
    sum(table[0]!.map((_, seat) => table.reduce((total, row) => total + row[seat]!, 0) ** 2));
  const seen = unevenness(rows);
  const random = seededRandom(1);
  let asUneven = 1;
  for (let i = 0; i < shuffles; i++) {
    if (unevenness(rows.map((row) => shuffled(random, row))) >= seen) asUneven++;
  }
  return asUneven / (shuffles + 1);
}

const percentOf = (share: number): string => String(Math.round(100 * share));

export const percent = (share: number): string => `${percentOf(share)}%`;

export const withInterval = ({ value, low, high }: Estimate): string =>
  `${percent(value)} (${percentOf(low)} to ${percentOf(high)})`;
