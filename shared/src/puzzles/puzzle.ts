// A puzzle: a set forest, a budget of deer and a goal. All of the player's deer are placed before the forest runs.
import { type Bounds, type Cell, orientations, pictureOf } from '../life/cells';
import { claimLand, createForest, type Forest, isAlive, placeCells } from '../life/forest';
import { cellAt, type Grid, offsetBetween } from '../life/grid';
import { libraryPattern, type PatternId } from '../patterns/library';
import { cellsOfPatch, type Patch } from '../rounds/live/meadows';
import { withinReach } from '../rounds/live/placement';
import type { Attempt } from './attempt';

/** The colonies of every puzzle. */
export const you = 1;
export const rival = 2;

export type Goal =
  // Counted when the run ends.
  | 'herd'
  | 'land'
  | 'raid'
  | 'guard'
  | 'meadow'
  | 'meadows'
  // About how the deer behave on the way.
  | 'still'
  | 'oscillator'
  | 'flight'
  | 'calm'
  | 'vanish'
  | 'lasting';

/** The scores that earn one, two and three stars. */
type StarMarks = readonly [number, number, number];

/** Plain data, which survives JSON and gives no solution away. */
export interface Puzzle {
  id: string;
  grid: Grid;
  /** Later areas lie over earlier ones. */
  land: readonly { colony: number; area: Bounds | Patch }[];
  deer: readonly { colony: number; cells: readonly Cell[] }[];
  meadows?: readonly Patch[];
  /** As in a Live round, but always measured from the land that the puzzle starts with. */
  reach: number;
  /** The most deer that may be placed. */
  budget: number;
  /** The stamps to choose from. Without any, the player draws. */
  stamps: readonly PatternId[];
  /** The forest never runs for longer, which bounds the work of checking. */
  generations: number;
  goal: Goal;
  /** Missing while a search is still finding them. */
  marks?: StarMarks;
}

function cellsOfArea(grid: Grid, area: Bounds | Patch): Cell[] {
  if ('centre' in area) return cellsOfPatch(grid, area);
  const { left, top, width, height } = area;
  return Array.from({ length: width * height }, (_, i) =>
    cellAt(grid, left + (i % width), top + Math.floor(i / width)),
  ).filter((cell) => !!cell);
}

const starts = new WeakMap<Puzzle, Forest>();

/** The forest without the player's deer. It is planted once and shared, so copy it before changing it. */
export function startOf(puzzle: Puzzle): Forest {
  if (!starts.has(puzzle)) {
    const forest = createForest(puzzle.grid);
    for (const { colony, area } of puzzle.land)
      for (const cell of cellsOfArea(forest, area)) claimLand(forest, ...cell, colony);
    for (const { colony, cells } of puzzle.deer) placeCells(forest, cells, colony);
    starts.set(puzzle, forest);
  }
  return starts.get(puzzle)!;
}

export type Fault = 'overBudget' | 'offForest' | 'outOfReach' | 'occupied' | 'notAStamp';

/** Returns the cells relative to the first, so that a stamp over a torus's seam is in one piece. */
export const gathered = (grid: Grid, cells: readonly Cell[]): Cell[] =>
  cells.map((cell) => offsetBetween(grid, cells[0]!, cell));

const turns = new Map<PatternId, { shapes: Cell[][]; pictures: string[] }>();

function turnsOf(id: PatternId) {
  if (!turns.has(id)) {
    const shapes = orientations(libraryPattern(id).cells);
    turns.set(id, { shapes, pictures: shapes.map((shape) => pictureOf(shape)) });
  }
  return turns.get(id)!;
}

/** Returns the stamp's eight turns and mirror images. */
export const shapesOf = (id: PatternId): Cell[][] => turnsOf(id).shapes;

/** Returns which of the puzzle's stamps these deer are, if any. */
export function stampOf({ grid, stamps }: Puzzle, cells: readonly Cell[]): PatternId | undefined {
  const picture = pictureOf(gathered(grid, cells));
  return stamps.find(
    (id) => shapesOf(id)[0]!.length === cells.length && turnsOf(id).pictures.includes(picture),
  );
}

/** Returns why the attempt is not allowed, if it is not. The work is bounded by the budget, whatever is passed. */
export function faultOf(puzzle: Puzzle, attempt: Attempt): Fault | undefined {
  const start = startOf(puzzle);
  const cells = attempt.flat();
  if (cells.length > puzzle.budget) return 'overBudget';
  if (cells.some(([x, y]) => x < 0 || y < 0 || x >= start.width || y >= start.height)) return 'offForest';
  if (!cells.every((cell) => withinReach(start, you, cell, puzzle.reach))) return 'outOfReach';
  const twice = new Set(cells.map(String)).size < cells.length;
  if (twice || cells.some((cell) => isAlive(start, ...cell))) return 'occupied';
  const stamped = puzzle.stamps.length === 0 || attempt.every((placement) => stampOf(puzzle, placement));
  return stamped ? undefined : 'notAStamp';
}
