// The density experiment: many random forests at each density, on a torus and on an island.
import { population } from '../../life/forest';
import type { Edges } from '../../life/grid';
import { stepLife } from '../../life/step-life';
import {
  type Ending,
  groupedBy,
  mostGenerations,
  randomForest,
  runToEnd,
  type Spread,
  spreadOf,
} from './trials';

/** Close together at the low end, where the answer to "what is the lowest that lasts?" lies. */
const percents = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100];
export const bothEdges: readonly Edges[] = ['torus', 'island'];

export interface DensityPlan {
  side: number;
  /** Forests for each density and kind of edge. Their seeds are 1, 2, 3 and so on. */
  seeds: number;
}

export const usualPlan: DensityPlan = { side: 64, seeds: 20 };

export interface Trial extends Ending {
  edges: Edges;
  percent: number;
  seed: number;
}

export const trialCount = ({ seeds }: DensityPlan): number => seeds * percents.length * bothEdges.length;

/** Seed by seed, so that a run that is stopped early has tried every density about as often. */
export function* densityTrials({ side, seeds }: DensityPlan): Generator<Trial> {
  for (let seed = 1; seed <= seeds; seed++) {
    for (const percent of percents) {
      for (const edges of bothEdges) {
        yield { edges, percent, seed, ...runToEnd(randomForest({ side, edges, percent, seed })) };
      }
    }
  }
}

export const tenMinutesAt = (generationsPerSecond: number): number => 600 * generationsPerSecond;

export const isAliveAt = ({ settled }: Ending, generation: number): boolean =>
  settled?.kind !== 'extinct' || settled.generation > generation;

/** A forest that only repeats itself has stopped changing, although its blinkers blink and its gliders glide. */
export const isChangingAt = ({ settled }: Ending, generation: number): boolean =>
  !settled || settled.generation > generation;

export interface DensityRow {
  percent: number;
  forests: number;
  /** How many of the forests were so at the deadline. */
  alive: number;
  changing: number;
  survivors: Spread;
  population: Spread;
  settledAt: Spread;
}

export function densityRows(trials: readonly Trial[], edges: Edges, deadline: number): DensityRow[] {
  const own = trials.filter((trial) => trial.edges === edges);
  return groupedBy(own, ({ percent }) => percent).map(([percent, group]) => ({
    percent,
    forests: group.length,
    alive: group.filter((trial) => isAliveAt(trial, deadline)).length,
    changing: group.filter((trial) => isChangingAt(trial, deadline)).length,
    survivors: spreadOf(group.map(({ survivors }) => survivors)),
    population: spreadOf(group.map((trial) => trial.population)),
    settledAt: spreadOf(group.map(({ settled }) => settled?.generation ?? mostGenerations)),
  }));
}

/** Returns the lowest percent at which half of the forests or more last in this sense, if there is one. */
export const lowestLasting = (rows: readonly DensityRow[], sense: 'alive' | 'changing'): number | undefined =>
  rows.find((row) => 2 * row[sense] >= row.forests)?.percent;

/** The share of cells that hold a deer once a very large random forest has settled, as others have measured it. */
export const publishedPercent = 2.87;

export const largeForest = { side: 1024, percent: 37.5, generations: 20_000 };
const generationsPerReading = 100;
export const readingCount = largeForest.generations / generationsPerReading;

/** Yields the share of a large torus that holds deer, in percent, as it thins out. */
export function* thinningOut(seed: number): Generator<{ generation: number; percent: number }> {
  const forest = randomForest({ ...largeForest, edges: 'torus', seed });
  while (forest.generation < largeForest.generations) {
    for (let i = 0; i < generationsPerReading; i++) stepLife(forest);
    yield { generation: forest.generation, percent: (100 * population(forest)) / largeForest.side ** 2 };
  }
}
