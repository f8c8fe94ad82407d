// Runs an attempt and scores it. The page and the daily's search both use these pure functions.
import { type Settled, watchSettling } from '../analysis/settling';
import type { Cell } from '../life/cells';
import { copyForest, type Forest, isAlive, liveCells, placeCells, population } from '../life/forest';
import { cellAt } from '../life/grid';
import { step } from '../life/step';
import { holderOf, landInPatch } from '../rounds/live/meadows';
import type { Attempt } from './attempt';
import { faultOf, type Goal, type Puzzle, rival, startOf, you } from './puzzle';

/** Why an attempt has no score at all. */
export type Miss =
  | 'noDeer'
  | 'notAllowed'
  | 'meadowNotHeld'
  | 'deerToSpare'
  | 'changes'
  | 'neverReturns'
  | 'onlyBlinkers'
  | 'doesNotFly'
  | 'wrongWay'
  | 'neverCalm'
  | 'neverGone'
  | 'goneTooSoon';

export interface Outcome {
  score: number | Miss;
  /** How long the forest ran before that was known. */
  generations: number;
}

/** Pre: the attempt has no fault. */
export function forestAt(puzzle: Puzzle, attempt: Attempt, generation: number): Forest {
  const forest = copyForest(startOf(puzzle));
  placeCells(forest, attempt.flat(), you);
  while (forest.generation < generation) step(forest);
  return forest;
}

function countTaken({ land: before }: Forest, { land }: Forest, from: number, by: number): number {
  let count = 0;
  for (let i = 0; i < land.length; i++) if (before[i] === from && land[i] === by) count++;
  return count;
}

const meadowsHeld = ({ meadows = [] }: Puzzle, forest: Forest) =>
  meadows.filter((meadow) => holderOf(forest, meadow) === you);

/** The goals that are a count, which can be watched as it changes. */
const counts = {
  herd: (_, forest) => forest.ledger.deer[you]!,
  land: (puzzle, forest) => Math.max(0, forest.ledger.land[you]! - startOf(puzzle).ledger.land[you]!),
  raid: (puzzle, forest) => countTaken(startOf(puzzle), forest, rival, you),
  guard: (puzzle, forest) => countTaken(startOf(puzzle), forest, you, rival),
  meadow: ({ meadows }, forest) => landInPatch(forest, meadows![0]!).get(you) ?? 0,
  meadows: (puzzle, forest) => meadowsHeld(puzzle, forest).length,
} satisfies Partial<Record<Goal, (puzzle: Puzzle, forest: Forest) => number>>;

const isCount = (goal: Goal): goal is keyof typeof counts => goal in counts;

/** Undefined for a goal that is known only at the end. */
export const scoreSoFar = (puzzle: Puzzle, forest: Forest): number | undefined =>
  isCount(puzzle.goal) ? counts[puzzle.goal](puzzle, forest) : undefined;

interface Run {
  puzzle: Puzzle;
  placed: readonly Cell[];
  /** At generation 0. */
  first: Forest;
  settled: Settled | undefined;
}

/** In generations. */
const [gliderPeriod, vanishAfter] = [4, 10];

function after(first: Forest, generations: number): Forest {
  const forest = copyForest(first);
  for (let i = 0; i < generations; i++) step(forest);
  return forest;
}

// biome-ignore format: the four sides of a cell, then its four corners
const [sides, corners]: readonly [Cell[], Cell[]] = [
  [[0, -1], [-1, 0], [1, 0], [0, 1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
];

/** Pre: it has period 2. A blinker is a deer that stays, with a cell that changes on each of its four sides. */
function isAllBlinkers(first: Forest): boolean {
  const next = after(first, 1);
  const changes = (cell?: Cell) => !!cell && isAlive(first, ...cell) !== isAlive(next, ...cell);
  const deer = liveCells(first);
  const blinkers = deer.filter(
    ([x, y]) => isAlive(next, x, y) && sides.every(([dx, dy]) => changes(cellAt(first, x + dx, y + dy))),
  );
  return deer.filter(changes).length === 2 * blinkers.length;
}

function scoreFlight({ first, placed }: Run): number | Miss {
  const later = after(first, gliderPeriod);
  const movesBy = (dx: number, dy: number) =>
    population(later) === placed.length &&
    placed.every(([x, y]) => {
      const cell = cellAt(first, x + dx, y + dy);
      return cell && isAlive(later, ...cell);
    });
  if (movesBy(-1, -1)) return placed.length;
  const flies = corners.some((way) => movesBy(...way)) || sides.some(([dx, dy]) => movesBy(2 * dx, 2 * dy));
  return flies ? 'wrongWay' : 'doesNotFly';
}

const behaviours: Record<Exclude<Goal, keyof typeof counts>, (run: Run) => number | Miss> = {
  still({ puzzle, placed, settled }) {
    if (placed.length < puzzle.budget) return 'deerToSpare';
    return settled?.kind === 'still' && settled.generation === 0 ? placed.length : 'changes';
  },
  oscillator({ first, placed, settled }) {
    if (settled?.kind !== 'repeating' || settled.generation > 0) return 'neverReturns';
    return settled.period === 2 && isAllBlinkers(first) ? 'onlyBlinkers' : placed.length;
  },
  flight: scoreFlight,
  calm: ({ settled }) => settled?.generation ?? 'neverCalm',
  vanish({ placed, settled }) {
    if (settled?.kind !== 'extinct') return 'neverGone';
    return settled.generation < vanishAfter ? 'goneTooSoon' : placed.length;
  },
  lasting: ({ puzzle, settled }) => settled?.generation ?? puzzle.generations,
};

/** Any attempt may be passed. It costs at most the puzzle's generations on the puzzle's forest. */
export function check(puzzle: Puzzle, attempt: Attempt): Outcome {
  const { goal, generations } = puzzle;
  const placed = attempt.flat();
  if (placed.length === 0) return { score: 'noDeer', generations: 0 };
  if (faultOf(puzzle, attempt)) return { score: 'notAllowed', generations: 0 };
  if (isCount(goal)) {
    const last = forestAt(puzzle, attempt, generations);
    const lost = goal === 'meadow' && meadowsHeld(puzzle, last).length === 0;
    return { score: lost ? 'meadowNotHeld' : counts[goal](puzzle, last), generations };
  }

  const first = forestAt(puzzle, attempt, 0);
  const forest = copyForest(first);
  const watch = watchSettling();
  while (!watch(forest) && forest.generation < generations) step(forest);
  const score = behaviours[goal]({ puzzle, placed, first, settled: watch(forest) });
  return { score, generations: forest.generation };
}

/** Cells lost, generations taken and deer used are better when they are few. */
export const prefersFewer = (goal: Goal): boolean =>
  ['guard', 'calm', 'oscillator', 'flight', 'vanish'].includes(goal);

export function starsFor({ goal, marks }: Puzzle, score: Outcome['score']): number {
  if (!marks || typeof score !== 'number') return 0;
  return marks.filter((mark) => (prefersFewer(goal) ? score <= mark : score >= mark)).length;
}
