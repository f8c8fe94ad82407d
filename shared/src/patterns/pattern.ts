// A pattern: a rectangle with deer in it, and whatever else its file said. Readers build one and writers take one.
import { type Bounds, boundsOf, type Cell, normalised } from '../life/cells';
import { type Forest, forEachDeer } from '../life/forest';
import { type Edges, largestSide } from '../life/grid';
import type { Rule } from '../life/rule';

export interface Pattern {
  /** The rectangle, with any empty margin that the file gave it. Neither side is over 4096. */
  width: number;
  height: number;
  /** Counted from the rectangle's corner. */
  runs: Runs;
  /** Set when the rectangle is a whole forest with these edges. */
  edges?: Edges;
  /** Set when the rectangle is the grid of a program or a spreadsheet, which says nothing of its edges. */
  ownGrid?: boolean;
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

/** In reading order. A pattern can hold millions, so ask `countDeer` first if you want only a few. */
export function cellsIn(pattern: Pattern): Cell[] {
  const cells: Cell[] = [];
  forEachRun(pattern, (x, y, length) => {
    for (let i = 0; i < length; i++) cells.push([x + i, y]);
  });
  return cells;
}

/** Returns the smallest rectangle around the deer, within the pattern's own. */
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

/** Pre: every deer is inside `frame`. Returns the same deer in that rectangle, which is no longer a whole forest. */
export function reframed(pattern: Pattern, frame: Bounds): Pattern {
  const { edges, ownGrid, corner, ...rest } = pattern;
  const { left, top, width, height } = frame;
  const runs =
    left === 0 && top === 0
      ? pattern.runs
      : pattern.runs.map((value, i) => value - (i % 3 === 0 ? left : i % 3 === 1 ? top : 0));
  return { ...rest, width, height, runs, ...(corner && { corner: [corner[0] + left, corner[1] + top] }) };
}

export const trimmed = (pattern: Pattern): Pattern => reframed(pattern, deerBounds(pattern));

/** Pre: no cell is given twice. Returns the smallest rectangle around them. */
export function patternOfCells(cells: readonly Cell[]): Pattern {
  const runs = new RunList();
  for (const [x, y] of normalised(cells)) runs.add(x, y);
  const { width, height } = boundsOf(cells);
  return { width, height, runs: runs.finish() };
}

/** Returns the whole forest, with its edges, rule and generation. */
export function patternOfForest(forest: Forest): Pattern {
  const runs = new RunList();
  forEachDeer(forest, (x, y) => runs.add(x, y));
  const { width, height, edges, rule, generation } = forest;
  return { width, height, runs: runs.finish(), edges, rule, generation };
}

/**
 * x, y and length of each unbroken row of deer, in reading order.
 * Six characters of RLE can mean 4,096 deer, so a list of cells could be vastly bigger than its file.
 */
export type Runs = Int16Array;

export class RunList {
  private numbers = new Int16Array(3 * 8);
  private used = 0;
  /** A run that starts here only lengthens the last one. */
  private nextX = -1;
  private lastY = -1;

  /** Pre: the run comes after all the others in reading order, and lies within the largest forest. */
  add(x: number, y: number, length = 1): void {
    if (this.used === this.numbers.length) this.grow();
    const { numbers, used } = this;
    if (x === this.nextX && y === this.lastY) numbers[used - 1]! += length;
    else {
      numbers[used] = x;
      numbers[used + 1] = y;
      numbers[used + 2] = length;
      this.used = used + 3;
    }
    this.nextX = x + length;
    this.lastY = y;
  }

  finish(): Runs {
    return this.numbers.subarray(0, this.used);
  }

  private grow(): void {
    const larger = new Int16Array(2 * this.used);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}

interface Collector {
  /** Returns false if the pattern is now too large for any forest, and the collector is of no more use. */
  add(x: number, y: number): boolean;
  /** Returns the smallest rectangle around the cells, each counted once, with its corner. */
  finish(): Pattern;
}

/** Every cell is within `largestSide` of the first, on either side. */
const rowLength = 2 * largestSide;

export function collectCells(): Collector {
  const places: number[] = [];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let [originX, originY] = [0, 0];
  return {
    add(x, y) {
      if (places.length === 0) [originX, originY] = [x - largestSide, y - largestSide];
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      places.push((y - originY) * rowLength + (x - originX));
      return right - left < largestSide && bottom - top < largestSide;
    },
    finish() {
      const runs = new RunList();
      if (places.length === 0) return { width: 0, height: 0, runs: runs.finish() };
      const sorted = new Int32Array(places).sort();
      sorted.forEach((place, i) => {
        if (place === sorted[i - 1]) return;
        runs.add((place % rowLength) + originX - left, Math.floor(place / rowLength) + originY - top);
      });
      return { width: right - left + 1, height: bottom - top + 1, runs: runs.finish(), corner: [left, top] };
    },
  };
}
