// Seeded random numbers: the same seed always gives the same series.
import { mix } from './hash';

/** Each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Pre: the seed is an integer. Post: a series of its own, at its start. */
export function seededRandom(seed: number): Random {
  const start = mix(0, seed);
  let calls = 0;
  return () => mix(start, calls++) / 2 ** 32;
}

/** Post: a whole number from 0 to `count` − 1. */
export const below = (random: Random, count: number): number => Math.floor(random() * count);

/** Pre: there is at least one item. Post: one of them, each as likely as the next. */
export const pick = <T>(random: Random, items: readonly T[]): T => items[below(random, items.length)]!;

/** Post: a copy, with every order equally likely. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(random, i + 1);
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}
