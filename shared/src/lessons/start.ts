// The forest with which a step of a lesson begins, and what the engine says becomes of it.
import type { Diagram } from '../activities/activity';
import { type CensusEntry, takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/isolation';
import { locale, t } from '../i18n';
import { type RandomFill, randomForest, runToEnd } from '../lab/experiments/trials';
import { type Cell, normalised } from '../life/cells';
import { countNeighbours, createForest, type Forest, isAlive, liveCells, placeCells } from '../life/forest';
import type { Grid } from '../life/grid';
import { type Fate, fateOf, type Rule } from '../life/rule';
import { stepLife } from '../life/step-life';
import { randomSetUp, type SetUp, setUpOf } from '../set-up/set-up';

export interface Herd {
  grid: Grid;
  cells: readonly Cell[];
  rule?: Rule;
}

export type Start = RandomFill | Herd;

export const island = (width: number, height = width): Grid => ({ width, height, edges: 'island' });

export function forestAt(start: Start, generation = 0): Forest {
  const forest = 'cells' in start ? createForest({ ...start.grid, rule: start.rule }) : randomForest(start);
  if ('cells' in start) placeCells(forest, start.cells);
  while (forest.generation < generation) stepLife(forest);
  return forest;
}

/** Returns the same forest for the bench, which also remembers a random fill's density and seed. */
export function setUpFor(start: Start): SetUp {
  if ('cells' in start) return setUpOf(forestAt(start));
  return randomSetUp({ ...start, width: start.side, height: start.side }, start.percent);
}

export const deerAt = (start: Start, generation: number): Cell[] => liveCells(forestAt(start, generation));

export const diagramOf = (herd: Herd, generation = 0): Diagram => ({
  caption: t('Generation {generation, number}', { generation }),
  grid: herd.grid,
  cells: deerAt(herd, generation),
});

/** Returns, for each cell in reading order, why it is as it is in that generation. */
export function fatesAt(start: Start, generation: number): { neighbours: number; fate: Fate }[] {
  const before = forestAt(start, generation - 1);
  return Array.from({ length: before.width * before.height }, (_, i) => {
    const [x, y] = [i % before.width, Math.floor(i / before.width)];
    const neighbours = countNeighbours(before, x, y);
    return { neighbours, fate: fateOf(before.rule, isAlive(before, x, y), neighbours) };
  });
}

/** Throws if the forest never settles. */
export function endingOf(start: Start) {
  const forest = forestAt(start);
  const { settled, ...ending } = runToEnd(forest);
  if (!settled) throw new Error("A lesson's forest never settles.");
  return { ...ending, ...settled, forest };
}

/** Returns the ending, and the shapes that are left. */
export function outcomeOf(start: Start) {
  const { forest, ...ending } = endingOf(start);
  return { ...ending, census: takeCensus(forest) };
}

/** Returns the shape in one piece, even if it lies across the edge of a torus. */
export const shapeOf = (grid: Grid, { objects }: CensusEntry): Cell[] =>
  normalised(unwrapped(grid, objects[0]!));

export const listOf = (parts: string[]): string => new Intl.ListFormat(locale).format(parts);

export const tallyOf = (census: readonly CensusEntry[]): string =>
  listOf(census.map(({ name, objects }) => t('{name} × {count, number}', { name, count: objects.length }))) ||
  t('nothing');
