// Gathers the cells of a format that gives them in any order, at one number a cell.
import { largestSide } from '../life/grid';
import type { Pattern } from './pattern';
import { RunList } from './run-list';

export interface Collector {
  /** Post: false if the pattern is now too large for any forest, and the collector is of no more use. */
  add(x: number, y: number): boolean;
  /** Post: the smallest rectangle around the cells, each counted once, with its corner. */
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
