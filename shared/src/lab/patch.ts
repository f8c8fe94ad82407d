// A rectangle lifted out of a forest, margins and colonies included, to be moved, turned, flipped or copied.
import type { Bounds, Cell } from '../life/cells';
import { type Forest, isAlive, landAt, placeDeer, removeDeer } from '../life/forest';
import { cellAt, type Grid } from '../life/grid';
import { wild } from '../life/ledger';
import { forEachRun, type Pattern, RunList } from '../patterns/pattern';

export interface Patch {
  readonly width: number;
  readonly height: number;
  /** In reading order: 0 for an empty cell, and otherwise one more than the deer's colony. */
  readonly cells: Uint16Array;
}

/** An area wraps around a torus, and what lies off an island is passed over. `nth` counts in reading order. */
function forEachCell(grid: Grid, area: Bounds, visit: (x: number, y: number, nth: number) => void): void {
  const columns = Array.from({ length: area.width }, (_, i) => cellAt(grid, area.left + i, 0)?.[0]);
  for (let row = 0; row < area.height; row++) {
    const y = cellAt(grid, 0, area.top + row)?.[1];
    if (y === undefined) continue;
    columns.forEach((x, column) => {
      if (x !== undefined) visit(x, y, row * area.width + column);
    });
  }
}

export function copyPatch(forest: Forest, area: Bounds): Patch {
  const cells = new Uint16Array(area.width * area.height);
  forEachCell(forest, area, (x, y, nth) => {
    if (isAlive(forest, x, y)) cells[nth] = landAt(forest, x, y) + 1;
  });
  return { width: area.width, height: area.height, cells };
}

export function clearArea(forest: Forest, area: Bounds): void {
  forEachCell(forest, area, (x, y) => removeDeer(forest, x, y));
}

/** Adds the patch's deer. Its empty cells wipe nothing out. */
export function stampPatch(forest: Forest, { width, height, cells }: Patch, [left, top]: Cell): void {
  forEachCell(forest, { left, top, width, height }, (x, y, nth) => {
    if (cells[nth]) placeDeer(forest, x, y, cells[nth] - 1);
  });
}

/** A quarter turn clockwise. */
export function turnedPatch({ width, height, cells }: Patch): Patch {
  const source = (nth: number) => (height - 1 - (nth % height)) * width + Math.floor(nth / height);
  return { width: height, height: width, cells: cells.map((_, nth) => cells[source(nth)]!) };
}

/** Swaps left and right. */
export function flippedPatch({ width, height, cells }: Patch): Patch {
  return { width, height, cells: cells.map((_, nth) => cells[nth + width - 1 - 2 * (nth % width)]!) };
}

export function patternOfPatch({ width, height, cells }: Patch): Pattern {
  const runs = new RunList();
  cells.forEach((cell, nth) => {
    if (cell) runs.add(nth % width, Math.floor(nth / width));
  });
  return { width, height, runs: runs.finish() };
}

export function patchOfPattern(pattern: Pattern): Patch {
  const { width, height } = pattern;
  const cells = new Uint16Array(width * height);
  forEachRun(pattern, (x, y, length) => cells.fill(wild + 1, y * width + x, y * width + x + length));
  return { width, height, cells };
}
