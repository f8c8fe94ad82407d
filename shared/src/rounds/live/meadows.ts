// Meadows: round patches that pay whoever holds most land in them, and then move on.
import type { Cell } from '../../life/cells';
import { type Forest, landAt } from '../../life/forest';
import { type Grid, wrap } from '../../life/grid';
import { wild } from '../../life/ledger';
import type { Contest } from '../contest';
import type { MeadowSetup } from './schema';

export interface Patch {
  centre: Cell;
  radius: number;
}

export interface Meadow extends Patch {
  /** A colony, or `wild` (0) for nobody. */
  holder: number;
  /** Who held it before that. */
  formerHolder: number;
  /** The generation at which it last changed hands, or else bloomed. */
  since: number;
}

export interface Meadows extends MeadowSetup {
  open: Meadow[];
  /** The generation at which the open ones bloomed. */
  bloomedAt: number;
  /** By colony: the meadows that it held at each scoring so far, times the multiplier then. */
  paid: Record<number, number>;
}

/** A round without meadows has no such field. */
type Field = Pick<Contest, 'forest' | 'length' | 'speed'> & { meadows?: Meadows };

/** A patch wraps around a torus, and stops at a shore. Unlike `cellAt` this makes no list for a cell, as it runs at every scoring. */
function forEachCell(
  { width, height, edges }: Grid,
  { centre, radius }: Patch,
  visit: (x: number, y: number) => void,
): void {
  for (let dy = -radius; dy <= radius; dy++) {
    // Within half a cell of the radius, which looks rounder than the radius itself.
    const reach = Math.floor(Math.sqrt(radius * (radius + 1) - dy * dy));
    for (let x = centre[0] - reach, y = centre[1] + dy; x <= centre[0] + reach; x++) {
      if (x >= 0 && x < width && y >= 0 && y < height) visit(x, y);
      else if (edges === 'torus') visit(wrap(x, width), wrap(y, height));
    }
  }
}

export function cellsOfPatch(grid: Grid, patch: Patch): Cell[] {
  const cells: Cell[] = [];
  forEachCell(grid, patch, (x, y) => cells.push([x, y]));
  return cells;
}

/** By colony, for those that have any. */
export function landInPatch(forest: Forest, patch: Patch): Map<number, number> {
  const land = new Map<number, number>();
  forEachCell(forest, patch, (x, y) => {
    const colony = landAt(forest, x, y);
    if (colony !== wild) land.set(colony, (land.get(colony) ?? 0) + 1);
  });
  return land;
}

/** The colony with most land there. A tie leaves it with its `holder` if that is one of them, and else with nobody. */
export function holderOf(forest: Forest, patch: Patch, holder = wild): number {
  const land = landInPatch(forest, patch);
  const most = Math.max(...land.values());
  const leaders = [...land.keys()].filter((colony) => land.get(colony) === most);
  return leaders.includes(holder) ? holder : leaders.length === 1 ? leaders[0]! : wild;
}

const patchesAt = ({ layouts, moveEvery, radius }: MeadowSetup, generation: number): Patch[] =>
  layouts[Math.floor(generation / moveEvery) % layouts.length]!.map((centre) => ({ centre, radius }));

const bloom = (setup: MeadowSetup, generation: number) => ({
  bloomedAt: generation,
  open: patchesAt(setup, generation).map((patch) => ({
    ...patch,
    holder: wild,
    formerHolder: wild,
    since: generation,
  })),
});

export const beginMeadows = (setup: MeadowSetup): Meadows => ({ ...setup, ...bloom(setup, 0), paid: {} });

/** Call at each scoring. It pays for the time since the last, so every holder that is paid has been seen. */
export function scoreMeadows({ forest, length, meadows }: Field, multiplier: number): void {
  if (!meadows) return;
  const { generation } = forest;
  for (const { holder } of meadows.open)
    if (holder !== wild) meadows.paid[holder] = (meadows.paid[holder] ?? 0) + multiplier;
  if (generation >= length) return;
  if (generation % meadows.moveEvery === 0) Object.assign(meadows, bloom(meadows, generation));
  for (const meadow of meadows.open) {
    const holder = holderOf(forest, meadow, meadow.holder);
    if (holder !== meadow.holder)
      Object.assign(meadow, { holder, formerHolder: meadow.holder, since: generation });
  }
}

/** They are changed in place as the round runs. */
export const meadowsOf = ({ meadows }: Field): readonly Meadow[] => meadows?.open ?? [];

export interface MeadowMove {
  generationsLeft: number;
  /** Of running, at the present speed. */
  secondsLeft: number;
  /** Where they will bloom. Empty until that is announced. */
  announced: Patch[];
}

/** Undefined if there are no meadows, or if they stay until the round ends. */
export function nextMeadowMove({ forest, length, speed, meadows }: Field): MeadowMove | undefined {
  if (!meadows) return undefined;
  const generation = meadows.bloomedAt + meadows.moveEvery;
  if (generation >= length) return undefined;
  const generationsLeft = generation - forest.generation;
  const secondsLeft = Math.ceil(generationsLeft / speed);
  const announced = secondsLeft <= meadows.noticeSeconds ? patchesAt(meadows, generation) : [];
  return { generationsLeft, secondsLeft, announced };
}

/** Copies of the meadows that a colony has taken after this generation. Ask after every step to see them all. */
export const capturesSince = (round: Field, generation: number): Meadow[] =>
  meadowsOf(round)
    .filter(({ holder, since }) => holder !== wild && since > generation)
    .map((meadow) => ({ ...meadow }));
