// The forest with which a step of a lesson begins, and what the engine says becomes of it.
import { type CensusEntry, takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/isolation';
import { type RandomFill, randomForest, runToEnd } from '../lab/experiments/trials';
import { type Cell, normalised } from '../life/cells';
import { createForest, type Forest, liveCells, placeCells } from '../life/forest';
import type { Grid } from '../life/grid';
import type { Rule } from '../life/rule';
import { stepLife } from '../life/step-life';
import { randomSetUp, type SetUp, setUpOf } from '../set-up/set-up';

export type Start = RandomFill | { grid: Grid; cells: readonly Cell[]; rule?: Rule };

export const island = (width: number, height = width): Grid => ({ width, height, edges: 'island' });

export function forestAt(start: Start, generation = 0): Forest {
  const forest = 'cells' in start ? createForest({ ...start.grid, rule: start.rule }) : randomForest(start);
  if ('cells' in start) placeCells(forest, start.cells);
  while (forest.generation < generation) stepLife(forest);
  return forest;
}

/** Post: the same forest for the bench, which also remembers a random fill's density and seed. */
export function setUpFor(start: Start): SetUp {
  if ('cells' in start) return setUpOf(forestAt(start));
  return randomSetUp({ ...start, width: start.side, height: start.side }, start.percent);
}

export const deerAt = (start: Start, generation: number): Cell[] => liveCells(forestAt(start, generation));

/** Pre: the forest settles. */
export function outcomeOf(start: Start) {
  const forest = forestAt(start);
  const { settled, ...ending } = runToEnd(forest);
  if (!settled) throw new Error("A lesson's forest never settles.");
  return { ...ending, ...settled, census: takeCensus(forest) };
}

/** Post: in one piece, even if it lies across the edge of a torus. */
export const shapeOf = (grid: Grid, { objects }: CensusEntry): Cell[] =>
  normalised(unwrapped(grid, objects[0]!));

export const tallyOf = (census: readonly CensusEntry[]): string =>
  census.map(({ name, objects }) => `${name.toLowerCase()} × ${objects.length}`).join(', ') || 'nothing';
