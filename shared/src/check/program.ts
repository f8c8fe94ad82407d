// Life as a student writes it, with two loops over an array, and a switch for each thing that can go wrong.
import type { Cell } from '../life/cells';
import type { Edges } from '../life/grid';
import type { Rule } from '../life/rule';
import { isSame, type Printout, type Size, stepsOf } from './printout';

export type Side = 'top' | 'bottom' | 'left' | 'right';
export const allSides: readonly Side[] = ['top', 'bottom', 'left', 'right'];

export interface Program {
  rule: Rule;
  /** The sides beyond which it looks at the opposite one. */
  wraps: readonly Side[];
  /** Where it looks for neighbours, from the cell. */
  neighbours: readonly Cell[];
  /** From this generation on it writes into the grid that it is reading, a row or a column at a time. */
  inPlace?: { from: number; by: 'rows' | 'columns' };
  /** Its loops leave out the cells along these sides, which stay as they were, or are left empty. */
  skips?: { sides: readonly Side[]; keeps: boolean };
  /** It never counts the deer along these sides. */
  blindTo?: readonly Side[];
  /** Where it has [column][row] for [row][column]. */
  swaps?: 'writing' | 'counting' | 'looking';
  /** Every row of its new grid is one and the same list, in which it writes every cell, or only the deer. */
  sharesRows?: 'cells' | 'deer';
  /** From this generation on it prints the same grid. */
  stopsAt?: number;
}

// biome-ignore format: the offsets are laid out as they stand around the cell
export const eightNeighbours: readonly Cell[] = [
  [-1, -1], [0, -1], [1, -1],
  [-1, 0],           [1, 0],
  [-1, 1],  [0, 1],  [1, 1],
];

export const rightProgram = (rule: Rule, edges: Edges): Program => ({
  rule,
  wraps: edges === 'torus' ? allSides : [],
  neighbours: eightNeighbours,
});

const nowhere = -1;

/** Returns, for each index from -1 to `length`, the one that the program reads in its place. */
function indexes({ wraps, blindTo = [] }: Program, length: number, low: Side, high: Side): number[] {
  const inside = Array.from({ length }, (_, i) => i);
  if (blindTo.includes(low)) inside[0] = nowhere;
  if (blindTo.includes(high)) inside[length - 1] = nowhere;
  return [wraps.includes(low) ? length - 1 : nowhere, ...inside, wraps.includes(high) ? 0 : nowhere];
}

/** Returns a function that counts a cell's neighbours as the program does. */
export function neighbourCounter(program: Program, { width, height }: Size) {
  const columns = indexes(program, width, 'left', 'right');
  const rows = indexes(program, height, 'top', 'bottom');
  return (cells: Uint8Array, x: number, y: number): number => {
    let count = 0;
    for (const offset of program.neighbours) {
      const column = columns[x + offset[0] + 1]!;
      const row = rows[y + offset[1] + 1]!;
      if (column !== nowhere && row !== nowhere) count += cells[row * width + column]!;
    }
    return count;
  };
}

/** Pre: the grid is square if the program swaps. Post: what it makes of `before`, which is that generation. */
export function runStep(program: Program, size: Size, before: Uint8Array, generation: number): Uint8Array {
  const { rule, inPlace, skips, swaps, sharesRows, stopsAt = Infinity } = program;
  const { width, height } = size;
  if (generation >= stopsAt) return before;
  const countAt = neighbourCounter(program, size);
  const overwrites = inPlace !== undefined && generation >= inPlace.from;
  const after = overwrites || skips?.keeps ? before.slice() : new Uint8Array(before.length);
  const source = overwrites ? after : before;
  const [top = 0, bottom = 0, left = 0, right = 0] = allSides.map((side) =>
    Number(skips?.sides.includes(side) ?? 0),
  );

  for (let i = 0; i < before.length; i++) {
    const x = inPlace?.by === 'columns' ? Math.floor(i / height) : i % width;
    const y = inPlace?.by === 'columns' ? i % height : Math.floor(i / width);
    if (x < left || x >= width - right || y < top || y >= height - bottom) continue;
    const here = y * width + x;
    const swapped = x * width + y;
    const count = swaps === 'counting' ? countAt(source, y, x) : countAt(source, x, y);
    const lives = ((source[swaps === 'looking' ? swapped : here] ? rule.survival : rule.birth) >> count) & 1;
    if (!sharesRows) after[swaps === 'writing' ? swapped : here] = lives;
    else if (lives || sharesRows === 'cells') after[x] = lives;
  }
  if (sharesRows) for (let y = 1; y < height; y++) after.copyWithin(y * width, 0, width);
  return after;
}

/** Whether the program would have printed all of this. The step at `likeliestMiss` is tried first, to save time. */
export function reproduces(program: Program, printout: Printout, likeliestMiss = 0): boolean {
  if (program.swaps && printout.width !== printout.height) return false;
  const steps = stepsOf(printout);
  return [...steps.slice(likeliestMiss), ...steps.slice(0, likeliestMiss)].every(({ before, after }) => {
    let { cells } = before;
    for (let number = before.number; number < after.number; number++)
      cells = runStep(program, printout, cells, number);
    return isSame(cells, after.cells);
  });
}
