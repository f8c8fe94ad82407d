// Who is ahead: highest score, then most land, then a shared place.
import { hasForest, type Round, scoreOf } from './round';
import type { Colony } from './round-base';

/** Post: sorted by `order`, each with its place from 1. Equals share a place, and the next place is skipped. */
export function withPlaces<T>(items: readonly T[], order: (a: T, b: T) => number): (T & { place: number })[] {
  let place = 0;
  return [...items].sort(order).map((item, i, sorted) => {
    if (i === 0 || order(sorted[i - 1]!, item) !== 0) place = i + 1;
    return { ...item, place };
  });
}

export interface Rank {
  colony: Colony;
  place: number;
  score: number;
  /** In cells. */
  land: number;
  deer: number;
}

/** The wild is not among the colonies, so it is never ranked. */
export function rankColonies(round: Round): Rank[] {
  const ledger = hasForest(round) ? round.forest.ledger : undefined;
  const rows = round.colonies.map((colony) => ({
    colony,
    score: scoreOf(round, colony.id),
    land: ledger?.land[colony.id] ?? 0,
    deer: ledger?.deer[colony.id] ?? 0,
  }));
  return withPlaces(rows, (a, b) => b.score - a.score || b.land - a.land);
}

/** How many places everyone sees when the host hides low ranks. */
export const leadersShown = (entrants: number): number =>
  entrants > 10 ? 5 : Math.min(3, Math.ceil(entrants / 2));
