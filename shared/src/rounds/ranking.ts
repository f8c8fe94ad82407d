// Who is ahead in a round, and the points that each place earns.
import { hasForest, type Round, scoreOf } from './round';
import { type Colony, membersOf } from './round-base';

/** Sorts by `order`, and gives each a place from 1. Equals share a place, and the next place is skipped. */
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
  /** Whether any member has placed, designed or answered. A home scores even for someone who has not. */
  tookPart: boolean;
  /** Has taken part and has a score. Only such a colony can lead, win or stand on a podium. */
  scored: boolean;
}

/**
 * By score, then by land, with those who have not taken part last.
 * A colony whose members have all left is not ranked, and nor is the wild.
 */
export function rankColonies(round: Round): Rank[] {
  const forest = hasForest(round) ? round.forest : undefined;
  const rows = round.colonies.flatMap((colony) => {
    const members = membersOf(round, colony.id);
    if (!members.some(({ present }) => present)) return [];
    const score = scoreOf(round, colony.id);
    const tookPart = members.some(({ placements }) => placements > 0);
    return {
      colony,
      score,
      land: forest?.ledger.land[colony.id] ?? 0,
      deer: forest?.ledger.deer[colony.id] ?? 0,
      tookPart,
      scored: tookPart && score > 0 && forest?.generation !== 0,
    };
  });
  return withPlaces(
    rows,
    (a, b) => Number(b.tookPart) - Number(a.tookPart) || b.score - a.score || b.land - a.land,
  );
}

/** Empty if nobody scored. */
export const winnersOf = <R extends Rank>(ranks: readonly R[]): R[] =>
  ranks.filter(({ place, scored }) => place === 1 && scored);

/** Its id. Undefined while first place is shared, or nobody has scored. */
export function soleLeader(ranks: readonly Rank[]): number | undefined {
  const [first, second] = winnersOf(ranks);
  return second ? undefined : first?.colony.id;
}

const firstPlacePoints = 100;
/** Last place earns something too, and in even steps up from there, so that every place is worth fighting for. */
const lastPlacePoints = 20;

export function pointsForPlace(place: number, colonies: number): number {
  const step = (firstPlacePoints - lastPlacePoints) / Math.max(1, colonies - 1);
  return Math.round(firstPlacePoints - step * (place - 1));
}

/** Whoever tried and scored nothing counts as last, however many share their place. */
export function pointsFor(rank: Rank, ranks: readonly Rank[]): number {
  if (!rank.tookPart || winnersOf(ranks).length === 0) return 0;
  return rank.scored ? pointsForPlace(rank.place, ranks.length) : lastPlacePoints;
}

/**
 * Those whom everyone sees when the host hides low ranks: the first few places, without anyone who has nothing.
 * A tie that reaches into the lower half is left out whole, since naming it would show who is below it.
 */
export function leadersAmong<T extends { place: number }>(
  rows: readonly T[],
  hasScored: (row: T) => boolean,
): T[] {
  const upperHalf = Math.ceil(rows.length / 2);
  const places = rows.length > 10 ? 5 : 3;
  const endOfTie = ({ place }: T) => rows.filter((other) => other.place <= place).length;
  return rows.filter((row) => row.place <= places && endOfTie(row) <= upperHalf && hasScored(row));
}
