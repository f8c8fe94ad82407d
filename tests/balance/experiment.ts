// What an experiment reports, and the ways of playing many rounds that experiments share.

import { mix, mixText } from '@deerwood/shared/life/hash';
import { seededRandom, shuffled } from '@deerwood/shared/life/random';
import { type Ending, type Match, play, type Side } from './play';
import { type Estimate, rateOf, sum, withInterval } from './statistics';
import type { Style } from './styles';

export interface Finding {
  what: string;
  measured: string;
  /** Left out where a figure is only reported. */
  demand?: { text: string; met: boolean };
}

/** Is given one seed for each round that a figure should rest on. */
export type Experiment = (seeds: readonly number[]) => Iterable<Finding>;

export const seedsFor = (experiment: string, seed: number, rounds: number): number[] =>
  Array.from({ length: rounds }, (_, i) => mix(mixText(seed, experiment), i));

export const fieldOf = (count: number, style: Style): Side[] =>
  Array.from({ length: count }, () => ({ style }));

export const between = (...styles: Style[]) => ({ sides: styles.map((style) => ({ style })) });

/** Deals the homes out by the seed, as a room does. Returns how each side ended, in the order given. */
export function playShuffled(match: Match): Ending[] {
  const starters = match.sides.filter(({ joinsAt }) => joinsAt === undefined);
  const late = match.sides.filter(({ joinsAt }) => joinsAt !== undefined);
  const sides = [...shuffled(seededRandom(match.seed), starters), ...late];
  const ranks = play({ ...match, sides });
  return match.sides.map((side) => ranks[sides.indexOf(side)]!);
}

/** 1 for the winner and 0 for the rest. A shared first place is split. */
export function winsIn(ranks: readonly Ending[]): number[] {
  const winners = ranks.filter(({ place }) => place === 1).length;
  return ranks.map(({ place }) => (place === 1 ? 1 / winners : 0));
}

/** Each side's part of the total, where 1 is an equal share. */
export function sharesIn(ranks: readonly Ending[], of: 'score' | 'land' | 'meadowScore' = 'score'): number[] {
  const total = sum(ranks.map((rank) => rank[of]));
  return ranks.map((rank) => (total === 0 ? 1 : (rank[of] * ranks.length) / total));
}

/** How often the first side wins. */
export const winRate = (seeds: readonly number[], match: Omit<Match, 'seed'>): Estimate =>
  rateOf(seeds.map((seed) => winsIn(playShuffled({ ...match, seed }))[0]!));

/** A demand is met only if the whole interval meets it. */
export const above = (what: string, estimate: Estimate, percent: number): Finding => ({
  what,
  measured: withInterval(estimate),
  demand: { text: `above ${percent}%`, met: 100 * estimate.low > percent },
});

export const under = (what: string, estimate: Estimate, percent: number): Finding => ({
  what,
  measured: withInterval(estimate),
  demand: { text: `under ${percent}%`, met: 100 * estimate.high < percent },
});

/** Judges the figure itself: a hundred rounds give an interval nearly as wide as such a band. */
export const within = (what: string, estimate: Estimate, least: number, most: number): Finding => ({
  what,
  measured: withInterval(estimate),
  demand: {
    text: `${least}% to ${most}%`,
    met: estimate.value >= least / 100 && estimate.value <= most / 100,
  },
});

export const reported = (what: string, estimate: Estimate): Finding => ({
  what,
  measured: withInterval(estimate),
});
