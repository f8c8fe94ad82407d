// All of a forest's deer at once: copied out, put back, and compared with the generation before.
import { countBits, lowestBit } from './bits';
import { type Forest, forEachDeer, isAlive, landAt, population, wasAlive } from './forest';
import { ledgerColumns, wild } from './ledger';
import type { Fate } from './rule';
import { wakeAll } from './tiles';

/**
 * A bit for each cell. Each row starts a new word, and cell x is bit `x % 32` of the row's word `x / 32`.
 * Links store this form, so it stays as it is whatever becomes of the engine's own layout.
 */
export type DeerMap = Int32Array;

/** Post: the length of the map of a forest of this size. */
export const wordsInMap = (width: number, height: number): number => Math.ceil(width / 32) * height;

/** Post: the deer as they stand, in a copy that later steps leave alone. */
export const deerMapOf = (forest: Forest): DeerMap => forest.alive.slice();

/** Post: the deer as they stood before the last step. */
export const earlierMapOf = (forest: Forest): DeerMap => forest.before.slice();

/** Post: one row of the map. It is no copy, so it must not be changed, nor kept beyond the next step. */
export const deerInRow = ({ alive, wordsPerRow }: Forest, y: number): DeerMap =>
  alive.subarray(y * wordsPerRow, (y + 1) * wordsPerRow);

export interface Contents {
  generation: number;
  deer: DeerMap;
  /** The generation before, if `wasAlive` should know it. */
  earlier?: DeerMap;
  /** Missing when all of it is nobody's. */
  land?: Uint8Array;
}

/** Pre: the contents are of this forest's size. Post: bits past the width are dropped, and the ledger is recounted. */
export function replaceContents(forest: Forest, { generation, deer, earlier = deer, land }: Contents): void {
  const { alive, wordsPerRow, ledger } = forest;
  forest.generation = generation;
  alive.set(deer);
  const inside = -1 >>> (wordsPerRow * 32 - forest.width);
  for (let last = wordsPerRow - 1; last < alive.length; last += wordsPerRow) alive[last]! &= inside;
  forest.before.set(earlier);
  wakeAll(forest);

  const hadColonies = ledger.land[wild] !== forest.land.length;
  for (const column of ledgerColumns) ledger[column].fill(0);
  forest.landEdited = true;
  if (land) {
    forest.land.set(land);
    for (let cell = 0; cell < land.length; cell++) ledger.land[land[cell]!]!++;
    forEachDeer(forest, (x, y) => ledger.deer[landAt(forest, x, y)]!++);
  } else {
    if (hadColonies) forest.land.fill(wild);
    ledger.land[wild] = forest.land.length;
    ledger.deer[wild] = population(forest);
  }
}

/** Post: what the last step did, over all colonies. It needs no ledger, so `stepLife` is enough. */
export function countChanges({ alive, before, crowded }: Forest) {
  let [born, lonely, overcrowded] = [0, 0, 0];
  for (let i = 0; i < alive.length; i++) {
    if (alive[i] === before[i]) continue;
    const died = before[i]! & ~alive[i]!;
    born += countBits(alive[i]! & ~before[i]!);
    lonely += countBits(died & ~crowded[i]!);
    overcrowded += countBits(died & crowded[i]!);
  }
  return { born, lonely, overcrowded };
}

/** Takes off the map every deer that is not in the forest. Post: how many it took off. */
export function keepSurvivors(map: DeerMap, { alive }: Forest): number {
  let lost = 0;
  for (let i = 0; i < map.length; i++) {
    const gone = map[i]! & ~alive[i]!;
    if (gone === 0) continue;
    lost += countBits(gone);
    map[i]! ^= gone;
  }
  return lost;
}

/** Pre: no edit since the last step. Post: `visit` has had `y * width + x` of each newborn, in reading order. */
export function forEachBirth(forest: Forest, visit: (cell: number) => void): void {
  const { alive, before, width, height } = forest;
  for (let y = 0, i = 0; y < height; y++) {
    for (let left = 0; left < width; left += 32, i++) {
      for (let word = alive[i]! & ~before[i]!; word !== 0; word &= word - 1) {
        visit(y * width + left + lowestBit(word));
      }
    }
  }
}

/** Post: what the last step did to this cell. */
export function lastFateAt(forest: Forest, x: number, y: number): Fate {
  const was = wasAlive(forest, x, y);
  if (isAlive(forest, x, y)) return was ? 'survives' : 'born';
  if (!was) return 'empty';
  return (forest.crowded[y * forest.wordsPerRow + (x >> 5)]! >>> x) & 1 ? 'overcrowded' : 'lonely';
}
