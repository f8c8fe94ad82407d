// A printout: the generations that a program printed, as plain arrays like the student's own.
import type { Cell } from '../life/cells';
import { createForest, forEachDeer, placeCells } from '../life/forest';
import type { Edges, Grid } from '../life/grid';
import type { Rule } from '../life/rule';
import { stepLife } from '../life/step-life';

export type Size = Pick<Grid, 'width' | 'height'>;

interface Generation {
  /** The first that was printed is 0. Numbers rise by more than one where a program prints only some. */
  number: number;
  /** Row after row, with 1 for a deer. */
  cells: Uint8Array;
}

export interface Printout extends Size {
  generations: Generation[];
}

/** Each generation but the first, with the one before it. */
export const stepsOf = ({ generations }: Printout) =>
  generations.slice(1).map((after, i) => ({ before: generations[i]!, after }));

export const isSame = (one: Uint8Array, other: Uint8Array): boolean =>
  one.every((cell, i) => cell === other[i]);

export function deerIn({ width }: Size, cells: Uint8Array): Cell[] {
  const deer: Cell[] = [];
  for (let i = 0; i < cells.length; i++) if (cells[i]) deer.push([i % width, Math.floor(i / width)]);
  return deer;
}

/** The inverse of `deerIn`. */
export function arrayOf({ width, height }: Size, deer: readonly Cell[]): Uint8Array {
  const cells = new Uint8Array(width * height);
  for (const [x, y] of deer) cells[y * width + x] = 1;
  return cells;
}

/** Returns what the game's own engine makes of the cells, so many generations on. */
export function advance(
  size: Size,
  edges: Edges,
  rule: Rule,
  cells: Uint8Array,
  generations = 1,
): Uint8Array {
  const forest = createForest({ width: size.width, height: size.height, edges, rule });
  placeCells(forest, deerIn(size, cells));
  while (forest.generation < generations) stepLife(forest);
  const result = new Uint8Array(cells.length);
  forEachDeer(forest, (x, y) => {
    result[y * size.width + x] = 1;
  });
  return result;
}

/** Returns what a right program prints: the start, and so many generations after it. */
export function rightPrintout(grid: Grid, rule: Rule, deer: readonly Cell[], steps: number): Printout {
  const generations = [{ number: 0, cells: arrayOf(grid, deer) }];
  for (let number = 1; number <= steps; number++)
    generations.push({ number, cells: advance(grid, grid.edges, rule, generations.at(-1)!.cells) });
  return { width: grid.width, height: grid.height, generations };
}

/** Returns the rows or columns to show around one of them: as many as there are, up to `most`. */
export function indexesAround(middle: number, length: number, most: number): number[] {
  const shown = Math.min(length, most);
  const start = Math.max(0, Math.min(middle - (shown >> 1), length - shown));
  return Array.from({ length: shown }, (_, i) => start + i);
}
