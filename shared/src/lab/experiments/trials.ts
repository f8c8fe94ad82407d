// Trials: making a random forest, running it until it settles, and summing up many results.

import { type Settled, watchSettling } from '../../analysis/settling';
import { createForest, type Forest, isAlive, liveCells, population, scatterDeer } from '../../life/forest';
import type { Edges } from '../../life/grid';
import { seededRandom } from '../../life/random';
import type { Rule } from '../../life/rule';
import { stepLife } from '../../life/step-life';

export const experimentIds = ['density', 'chaos', 'fire', 'random-numbers'] as const;
export type ExperimentId = (typeof experimentIds)[number];

export interface RandomFill {
  side: number;
  percent: number;
  seed: number;
  edges?: Edges;
  rule?: Rule;
}

export function randomForest({ side, percent, seed, edges, rule }: RandomFill): Forest {
  const forest = createForest({ width: side, height: side, edges, rule });
  scatterDeer(forest, percent / 100, seededRandom(seed));
  return forest;
}

/** Far beyond what a forest of the experiments needs under Life. Other rules may never settle. */
export const mostGenerations = 30_000;

export interface Ending {
  /** Deer at the start. */
  started: number;
  /** Those of them that never died. */
  survivors: number;
  population: number;
  /** Missing if it was still changing when the run was given up. */
  settled?: Settled;
}

/** The forest goes once round its last cycle, so no more of the first deer will ever die. */
export function runToEnd(forest: Forest, limit = mostGenerations): Ending {
  const watch = watchSettling();
  let survivors = liveCells(forest);
  const started = survivors.length;
  while (!watch(forest) && forest.generation < limit) {
    stepLife(forest);
    survivors = survivors.filter(([x, y]) => isAlive(forest, x, y));
  }
  return { started, survivors: survivors.length, population: population(forest), settled: watch(forest) };
}

export interface Spread {
  least: number;
  median: number;
  most: number;
}

/** Pre: there is at least one value. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    least: sorted[0]!,
    median: (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2,
    most: sorted.at(-1)!,
  };
}

/** Returns the tries that share a setting, by rising setting. */
export function groupedBy<T>(tries: readonly T[], settingOf: (item: T) => number): [number, T[]][] {
  const settings = [...new Set(tries.map(settingOf))].sort((a, b) => a - b);
  return settings.map((setting) => [setting, tries.filter((item) => settingOf(item) === setting)]);
}
