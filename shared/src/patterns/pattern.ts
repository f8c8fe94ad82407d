// A pattern: a rectangle with deer in it, and whatever else its file said. Readers make one and writers take one.
import { type Bounds, boundsOf, type Cell, normalised } from '../life/cells';
import { type Forest, forEachDeer } from '../life/forest';
import type { Edges } from '../life/grid';
import type { Rule } from '../life/rule';
import { RunList, type Runs } from './run-list';

export interface Pattern {
  /** The rectangle, with any empty margin that the file gave it. Neither side is over 4096. */
  width: number;
  height: number;
  /** Counted from the rectangle's corner. */
  runs: Runs;
  /** Set when the rectangle is a whole forest with these edges. */
  edges?: Edges;
  /** Where the rectangle's corner lies on an endless plane. A whole forest has none. */
  corner?: Cell;
  rule?: Rule;
  name?: string;
  generation?: number;
  /** What the reader skipped or assumed, in sentences for the person who gave the file. */
  notes?: string[];
}

export function forEachRun({ runs }: Pattern, visit: (x: number, y: number, length: number) => void): void {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i]!, runs[i + 1]!, runs[i + 2]!);
}

export function countDeer(pattern: Pattern): number {
  let count = 0;
  forEachRun(pattern, (_x, _y, length) => {
    count += length;
  });
  return count;
}

/** Post: in reading order. A pattern can hold millions, so ask `countDeer` first if you want only a few. */
export function cellsIn(pattern: Pattern): Cell[] {
  const cells: Cell[] = [];
  forEachRun(pattern, (x, y, length) => {
    for (let i = 0; i < length; i++) cells.push([x + i, y]);
  });
  return cells;
}

/** Post: the smallest rectangle around the deer, within the pattern's own. */
export function deerBounds({ runs }: Pattern): Bounds {
  if (runs.length === 0) return boundsOf([]);
  const top = runs[1]!;
  const height = runs.at(-2)! - top + 1;
  let left = runs[0]!;
  let right = 0;
  for (let i = 0; i < runs.length; i += 3) {
    left = Math.min(left, runs[i]!);
    right = Math.max(right, runs[i]! + runs[i + 2]!);
  }
  return { left, top, width: right - left, height };
}

/** Pre: every deer is inside `frame`. Post: the same deer in that rectangle, which is no longer a whole forest. */
export function reframed(pattern: Pattern, frame: Bounds): Pattern {
  const { edges, corner, ...rest } = pattern;
  const { left, top, width, height } = frame;
  const runs =
    left === 0 && top === 0
      ? pattern.runs
      : pattern.runs.map((value, i) => value - (i % 3 === 0 ? left : i % 3 === 1 ? top : 0));
  return { ...rest, width, height, runs, ...(corner && { corner: [corner[0] + left, corner[1] + top] }) };
}

/** Post: without its empty margin. */
export const trimmed = (pattern: Pattern): Pattern => reframed(pattern, deerBounds(pattern));

/** Pre: no cell is given twice. Post: the smallest rectangle around them. */
export function patternOfCells(cells: readonly Cell[]): Pattern {
  const runs = new RunList();
  for (const [x, y] of normalised(cells)) runs.add(x, y);
  const { width, height } = boundsOf(cells);
  return { width, height, runs: runs.finish() };
}

/** Post: the whole forest, with its edges, rule and generation. */
export function patternOfForest(forest: Forest): Pattern {
  const runs = new RunList();
  forEachDeer(forest, (x, y) => runs.add(x, y));
  const { width, height, edges, rule, generation } = forest;
  return { width, height, runs: runs.finish(), edges, rule, generation };
}
