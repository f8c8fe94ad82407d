// Following some deer apart from their forest: in a cropped copy, which keeps nearby edges, or on an endless plane.
import { boundsOf, type Cell, moved } from '../life/cells';
import { createForest, type Forest, placeCells } from '../life/forest';
import type { Grid } from '../life/grid';
import type { Rule } from '../life/rule';
import { DisjointSets } from './parts';

/** Returns the same cells, with those beyond a torus's seam moved by a whole side, so that they lie in one piece. */
export function unwrapped(grid: Grid, cells: readonly Cell[]): readonly Cell[] {
  const { width, height } = boundsOf(cells);
  if (grid.edges === 'island' || (2 * width <= grid.width && 2 * height <= grid.height)) return cells;
  const left = afterWidestGap(cells, 0, grid.width);
  const top = afterWidestGap(cells, 1, grid.height);
  return cells.map(([x, y]) => [x < left ? x + grid.width : x, y < top ? y + grid.height : y]);
}

function afterWidestGap(cells: readonly Cell[], axis: 0 | 1, side: number): number {
  const used = [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
  const gaps = used.map((value, i) => value - (used[i - 1] ?? used.at(-1)! - side));
  return used[gaps.indexOf(Math.max(...gaps))]!;
}

interface Crop {
  forest: Forest;
  /** Where its first cell is in the forest that it was cut from. */
  corner: Cell;
}

/** Pre: the cells are unwrapped. For `generations`, they do there just what they would do alone in `forest`. */
export function crop(forest: Forest, cells: readonly Cell[], generations: number): Crop {
  const { edges, rule } = forest;
  const bounds = boundsOf(cells);
  const margin = generations + 2;
  const span = (start: number, length: number, side: number): [start: number, length: number] => {
    if (edges === 'torus') return [start - margin, Math.min(side, length + 2 * margin)];
    const from = Math.max(0, start - margin);
    return [from, Math.min(side, start + length + margin) - from];
  };
  const [left, width] = span(bounds.left, bounds.width, forest.width);
  const [top, height] = span(bounds.top, bounds.height, forest.height);
  const cropped = createForest({ width, height, edges, rule });
  placeCells(cropped, moved(cells, -left, -top));
  return { forest: cropped, corner: [left, top] };
}

/** A cell as one small integer, so that a step to a neighbour is an addition. Pre: x and y are within ±16,000. */
type Spot = number;

const rowLength = 1 << 15;
const middle = rowLength / 2;

export const spotOf = ([x, y]: Cell): Spot => (y + middle) * rowLength + x + middle;
export const cellOf = (spot: Spot): Cell => [(spot & (rowLength - 1)) - middle, (spot >> 15) - middle];

/**
 * Pre: the deer are in reading order. Returns every spot on or beside one, in reading order, and a tally for each:
 * twice the deer on it and to its left and right, plus one if a deer stands on it.
 */
function tallyAlongRows(deer: readonly Spot[]): { spots: Spot[]; tallies: number[] } {
  const spots: Spot[] = [];
  const tallies: number[] = [];
  let last = -1;
  for (const spot of deer) {
    for (let near = Math.max(last + 1, spot - 1); near <= spot + 1; near++) {
      spots.push(near);
      tallies.push(0);
    }
    last = spot + 1;
    tallies[spots.length - 3]! += 2;
    tallies[spots.length - 2]! += 3;
    tallies[spots.length - 1]! += 2;
  }
  return { spots, tallies };
}

/** Pre: the deer are in reading order. Returns the next generation, in reading order. */
export function stepPlane(deer: readonly Spot[], rule: Rule): Spot[] {
  const { spots, tallies } = tallyAlongRows(deer);
  const next: Spot[] = [];
  // Three fingers move along the list, and point into the row above a spot, its own row and the row below.
  for (let above = 0, level = 0, below = 0; above < spots.length; ) {
    let spot = spots[above]! + rowLength;
    if (level < spots.length) spot = Math.min(spot, spots[level]!);
    if (below < spots.length) spot = Math.min(spot, spots[below]! - rowLength);
    const own = level < spots.length && spots[level] === spot ? tallies[level++]! : 0;
    let neighbours = (own >> 1) - (own & 1);
    if (spots[above] === spot - rowLength) neighbours += tallies[above++]! >> 1;
    if (below < spots.length && spots[below] === spot + rowLength) neighbours += tallies[below++]! >> 1;
    if (((own & 1 ? rule.survival : rule.birth) >> neighbours) & 1) next.push(spot);
  }
  return next;
}

export interface Cycle {
  /** One whole period, starting with the cells as they were given. */
  phases: Cell[][];
  /** How far it has moved when it comes round again. */
  shift: Cell;
  /** It is a gun: each time that it comes round, it has sent off spaceships too. */
  fires: boolean;
}

/** An object's phases average far less than this many times its smallest. What grows more is not followed further. */
const mostGrowth = 5;

/** Pre: the cells are in reading order. Returns how they come round again within `longestPeriod`, if they do. */
export function findCycle(
  cells: readonly Cell[],
  rule: Rule,
  longestPeriod: number,
  seeksGun = true,
): Cycle | undefined {
  const start = cells.map(spotOf);
  const phases = [start];
  let effort = mostGrowth * start.length * longestPeriod;
  while (phases.length <= longestPeriod && effort > 0) {
    const next = stepPlane(phases.at(-1)!, rule);
    if (next.length === 0) return undefined;
    const offset = next[0]! - start[0]!;
    const repeats = next.length === start.length && next.every((spot, i) => spot - start[i]! === offset);
    if (repeats || (seeksGun && hasFired(start, next, rule, phases.length))) {
      const shift = cellOf(spotOf([0, 0]) + (repeats ? offset : 0));
      return { phases: phases.map((phase) => phase.map(cellOf)), shift, fires: !repeats };
    }
    phases.push(next);
    effort -= next.length;
  }
  return undefined;
}

/** Pre: both are in reading order. Returns what `all` has besides `some`, if it has every one of them. */
function beyond(some: readonly Spot[], all: readonly Spot[]): Spot[] | undefined {
  const rest: Spot[] = [];
  let found = 0;
  for (const spot of all) {
    if (spot === some[found]) found++;
    else if (spot > some[found]!) return undefined;
    else rest.push(spot);
  }
  return found === some.length ? rest : undefined;
}

/** Whether `later` is `start` and some spaceships, and another period adds more. A glider may yet be eaten. */
function hasFired(start: readonly Spot[], later: readonly Spot[], rule: Rule, period: number): boolean {
  function addsSpaceships(before: readonly Spot[], after: readonly Spot[]): boolean {
    const added = after.length > before.length && beyond(before, after);
    return !!added && clusters(added).every((cells) => isSpaceship(cells, rule));
  }
  if (!addsSpaceships(start, later)) return false;
  let again = later;
  for (let i = 0; i < period; i++) again = stepPlane(again, rule);
  return addsSpaceships(later, again);
}

const longestPeriodFired = 16;

function isSpaceship(cells: readonly Cell[], rule: Rule): boolean {
  return findCycle(cells, rule, longestPeriodFired, false)?.shift.some((distance) => distance !== 0) ?? false;
}

/** A spaceship's spark lies at most this far from the rest of it. */
const sparkReach = 3;

function clusters(spots: readonly Spot[]): Cell[][] {
  const cells = spots.map(cellOf);
  const sets = new DisjointSets(cells.length);
  cells.forEach(([x, y], i) => {
    for (let j = i - 1; j >= 0 && y - cells[j]![1] <= sparkReach; j--)
      if (Math.abs(x - cells[j]![0]) <= sparkReach) sets.join(i, j);
  });
  return sets.groups().map((group) => Array.from(group, (i) => cells[i]!));
}
