// A link that dares a friend to beat a try at a daily forest. It holds the date and the deer, and nothing else.
// The friend's page runs the deer itself, so a score cannot be made up.

import * as z from 'zod/mini';
import { fail, ok, type Result } from '../result';
import type { Attempt } from './attempt';

export interface Dare {
  date: string;
  attempt: Attempt;
}

const format = 1;
/** One for each column or row. Unlike digits, they give nothing away at a glance. */
const letters = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Returns what follows the `#`, such as `1.2027-01-31.ocpcodndoe`, with one part for each stamp. */
export const writeDare = ({ date, attempt }: Dare): string =>
  [
    format,
    date,
    ...attempt.map((cells) => cells.flatMap(([x, y]) => [letters[x], letters[y]]).join('')),
  ].join('.');

export function readDare(text: string): Result<Dare, 'newer' | 'damaged'> {
  const [version, date = '', ...stamps] = text.split('.');
  if (Number(version) > format) return fail('newer');
  const isWhole = stamps.length > 0 && stamps.every((stamp) => /^([a-z]{2}){1,20}$/i.test(stamp));
  if (version !== `${format}` || !z.iso.date().safeParse(date).success || !isWhole) return fail('damaged');
  const cellOf = (pair: string) => [letters.indexOf(pair[0]!), letters.indexOf(pair[1]!)] as const;
  return ok({ date, attempt: stamps.map((stamp) => stamp.match(/../g)!.map(cellOf)) });
}
