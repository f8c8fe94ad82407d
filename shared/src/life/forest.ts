// The forest: one bit of life and one byte of land for each cell, and the ways to read and change them.
import { countBits, lowestBit } from './bits';
import type { Cell } from './cells';
import { cellAt, type Edges, largestSide, neighboursOf, smallestSide } from './grid';
import { createLedger, type Ledger, ledgerColumns, wild } from './ledger';
import type { Random } from './random';
import { conway, type Rule } from './rule';
import { type Tiled, tileCount, wakeAll, wakeCell } from './tiles';

export interface Forest extends Tiled {
  rule: Rule;
  /** Settles ties between colonies. */
  readonly seed: number;
  generation: number;
  /** The colony whose deer last stood on each cell, at `y * width + x`. A deer's colony is the land under it. */
  readonly land: Uint8Array;
  readonly ledger: Ledger;

  // The rest is the engine's own layout. Code outside this folder uses the functions below.
  /** Cell (x, y) is bit `x % 32` of word `y * wordsPerRow + x / 32`. Bits past the width are always 0. */
  alive: Int32Array;
  /** The generation before. Each step writes over it, and then the two swap. */
  before: Int32Array;
  /** The cells that had three or more neighbours in the generation before. */
  crowded: Int32Array;
  /** The same, a generation earlier. These two swap as well, so that they stay right where tiles sleep. */
  crowdedBefore: Int32Array;
  /** The rule under which tiles fell asleep. */
  lastRule: Rule;
  /** Whether many tiles changed when they were last counted. */
  busy: boolean;
  /** The kernel keeps a copy of the land. Whatever else changes the land sets this, so that it copies afresh. */
  landEdited: boolean;
  /** Whether WebAssembly may do the work, where there is any. The results are the same either way. */
  readonly simd: boolean;
}

export interface ForestOptions {
  width: number;
  height: number;
  edges?: Edges;
  rule?: Rule;
  seed?: number;
  simd?: boolean;
}

/** Pre: each side is a whole number from 3 to 4096, and the rule is not B0. Post: empty, at generation 0. */
export function createForest({
  width,
  height,
  edges = 'torus',
  rule = conway,
  seed = 0,
  simd = true,
}: ForestOptions): Forest {
  for (const side of [width, height]) {
    if (!Number.isInteger(side) || side < smallestSide || side > largestSide) {
      throw new RangeError(`A forest's side must be ${smallestSide} to ${largestSide}, not ${side}.`);
    }
  }
  if (rule.birth & 1) throw new RangeError('A rule with B0 cannot be run: a birth needs parents.');
  const wordsPerRow = Math.ceil(width / 32);
  // Bots make thousands of small forests, and one buffer costs far less to make than six.
  const words = wordsPerRow * height;
  const tiles = tileCount(wordsPerRow, height);
  const buffer = new ArrayBuffer(4 * words * 4 + 2 * tiles);
  const plane = (nth: number) => new Int32Array(buffer, nth * words * 4, words);
  return {
    width,
    height,
    edges,
    rule,
    seed,
    generation: 0,
    land: new Uint8Array(width * height),
    ledger: createLedger(width * height),
    wordsPerRow,
    alive: plane(0),
    before: plane(1),
    crowded: plane(2),
    crowdedBefore: plane(3),
    awake: new Uint8Array(buffer, 4 * words * 4, tiles),
    awakeNext: new Uint8Array(buffer, 4 * words * 4 + tiles, tiles),
    lastRule: rule,
    busy: false,
    landEdited: true,
    simd,
  };
}

const cellLists = ['land', 'alive', 'before', 'crowded', 'crowdedBefore', 'awake', 'awakeNext'] as const;

/** Post: an equal forest that shares nothing with this one. */
export function copyForest(forest: Forest): Forest {
  const copy = createForest(forest);
  copy.generation = forest.generation;
  copy.lastRule = forest.lastRule;
  copy.busy = forest.busy;
  for (const list of cellLists) copy[list].set(forest[list]);
  for (const column of ledgerColumns) copy.ledger[column].set(forest.ledger[column]);
  return copy;
}

// Pre, for every function that takes x and y: the cell is inside the forest. `cellAt` finds such a cell.

/** Post: whether a deer stands there. */
export function isAlive(forest: Forest, x: number, y: number): boolean {
  return ((forest.alive[y * forest.wordsPerRow + (x >> 5)]! >>> x) & 1) === 1;
}

/** Post: the colony that holds the cell, or `wild`. */
export const landAt = (forest: Forest, x: number, y: number): number => forest.land[y * forest.width + x]!;

/** Post: how many deer touch this cell, 0 to 8. */
export function countNeighbours(forest: Forest, x: number, y: number): number {
  return neighboursOf(forest, x, y).filter((cell) => isAlive(forest, ...cell)).length;
}

/**
 * Pre: no deer stands there, since the land under a deer is its colony.
 * Post: the cell is the colony's, in the ledger too.
 */
export function claimLand(forest: Forest, x: number, y: number, colony: number): void {
  forest.ledger.land[landAt(forest, x, y)]!--;
  forest.ledger.land[colony]!++;
  forest.land[y * forest.width + x] = colony;
  forest.landEdited = true;
}

/** Post: a deer stands there. If one already did, nothing has changed and the result is false. */
export function placeDeer(forest: Forest, x: number, y: number, colony: number = wild): boolean {
  if (isAlive(forest, x, y)) return false;
  claimLand(forest, x, y, colony);
  forest.alive[y * forest.wordsPerRow + (x >> 5)]! |= 1 << x;
  wakeCell(forest, x, y);
  forest.ledger.deer[colony]!++;
  forest.ledger.placing[colony]!++;
  return true;
}

/** Post: no deer stands there, and the land is unchanged. The result says whether one did. */
export function removeDeer(forest: Forest, x: number, y: number): boolean {
  if (!isAlive(forest, x, y)) return false;
  forest.alive[y * forest.wordsPerRow + (x >> 5)]! &= ~(1 << x);
  wakeCell(forest, x, y);
  forest.ledger.deer[landAt(forest, x, y)]!--;
  forest.ledger.placing[landAt(forest, x, y)]!--;
  return true;
}

/** Post: a deer stands on each cell. They wrap around a torus, and those off an island are left out. */
export function placeCells(forest: Forest, cells: readonly Cell[], colony: number = wild): void {
  for (const [x, y] of cells) {
    const cell = cellAt(forest, x, y);
    if (cell) placeDeer(forest, cell[0], cell[1], colony);
  }
}

/**
 * Places wild deer a word at a time, since a file can hold millions.
 * Pre: the forest is new. `runs` holds x, y and length of rows of deer that do not overlap, and lie inside the
 * forest once they are moved by `left` and `top`. Post: those deer stand there, and are in the ledger.
 */
export function placeWildRuns(forest: Forest, runs: ArrayLike<number>, left: number, top: number): void {
  const { alive, wordsPerRow, ledger } = forest;
  let deer = 0;
  for (let i = 0; i < runs.length; i += 3) {
    const row = (top + runs[i + 1]!) * wordsPerRow;
    const end = left + runs[i]! + runs[i + 2]!;
    // `x | 31` is the last cell of x's word.
    for (let x = left + runs[i]!; x < end; x = (x | 31) + 1) {
      alive[row + (x >> 5)]! |= (-1 >>> (32 - Math.min(32, end - x))) << x;
    }
    deer += runs[i + 2]!;
  }
  ledger.deer[wild] = ledger.placing[wild] = deer;
  // Every tile is about to wake. With a deer or more to each, the kernel is the quicker way to take the first step.
  forest.busy = deer > forest.awake.length;
  wakeAll(forest);
}

/** Pre: density is 0 to 1. Post: each cell, in reading order, has had that chance of a wild deer. */
export function scatterDeer(forest: Forest, density: number, random: Random): void {
  for (let y = 0; y < forest.height; y++) {
    for (let x = 0; x < forest.width; x++) {
      if (random() < density) placeDeer(forest, x, y);
    }
  }
}

/** Post: the number of deer of all colonies. */
export function population(forest: Forest): number {
  let count = 0;
  for (let i = 0; i < forest.alive.length; i++) count += countBits(forest.alive[i]!);
  return count;
}

/**
 * Pre: `visit` does not change the forest.
 * Post: it has had every deer from row `top` up to `bottom`, in reading order.
 */
export function forEachDeer(
  forest: Forest,
  visit: (x: number, y: number) => void,
  top = 0,
  bottom = forest.height,
): void {
  const { alive, wordsPerRow } = forest;
  for (let y = top, i = top * wordsPerRow; y < bottom; y++) {
    for (let column = 0; column < wordsPerRow; column++, i++) {
      for (let word = alive[i]!; word !== 0; word &= word - 1) visit(column * 32 + lowestBit(word), y);
    }
  }
}

/** Post: the cells that hold a deer, in reading order. */
export function liveCells(forest: Forest): Cell[] {
  const cells: Cell[] = [];
  forEachDeer(forest, (x, y) => cells.push([x, y]));
  return cells;
}

/** Post: whether a deer stood there before the last step. */
export function wasAlive(forest: Forest, x: number, y: number): boolean {
  return ((forest.before[y * forest.wordsPerRow + (x >> 5)]! >>> x) & 1) === 1;
}
