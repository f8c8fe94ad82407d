// An attempt at a puzzle: the deer that a player has put down. It is kept and handed in as text.
import type { Cell } from '../life/cells';

/** A list of placements. Each stamp is one, and so is a whole drawing. */
export type Attempt = readonly (readonly Cell[])[];

const placementFormat = /^\d{1,3},\d{1,3}( \d{1,3},\d{1,3})*$/;

/** Returns text such as `4,2 5,2 6,2;9,9`. The same deer give the same text, in whatever order they were drawn. */
export const makeAttempt = (attempt: Attempt): string =>
  attempt
    .filter((cells) => cells.length > 0)
    .map((cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]).join(' '))
    .sort()
    .join(';');

/** The text may be anything. Returns undefined if `makeAttempt` could not have written it. */
export function parseAttempt(text: string): Attempt | undefined {
  const placements = text === '' ? [] : text.split(';');
  if (!placements.every((placement) => placementFormat.test(placement))) return undefined;
  return placements.map((placement) =>
    placement.split(' ').map((cell) => cell.split(',').map(Number) as [number, number]),
  );
}
