// A set of cells as a short list of numbers, which is how events carry them.
import type { Cell } from '../life/cells';

/** Number the cells in reading order. The list holds the first cell's number, then the gap to each next one. */
export type PackedCells = number[];

/** Pre: every cell is inside a grid of this width. A cell given twice is packed once. */
export function packCells(cells: readonly Cell[], width: number): PackedCells {
  const numbers = [...new Set(cells.map(([x, y]) => y * width + x))].sort((a, b) => a - b);
  return numbers.map((number, i) => number - (numbers[i - 1] ?? 0));
}

export function unpackCells(packed: readonly number[], width: number): Cell[] {
  let number = 0;
  return packed.map((gap) => {
    number += gap;
    return [number % width, Math.floor(number / width)];
  });
}
