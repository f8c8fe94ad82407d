// Trying attempts by chance, and improving on them. It is seeded, so every device finds the same.
import { type Cell, moved } from '../life/cells';
import { cellAt } from '../life/grid';
import { below, pick, type Random, seededRandom } from '../life/random';
import { withinReach } from '../rounds/live/placement';
import type { Attempt } from './attempt';
import { check, prefersFewer } from './checker';
import { faultOf, type Puzzle, shapesOf, startOf, you } from './puzzle';

/** Spots that do not fit in a row, after which an attempt is taken to be full. */
const mostMisfits = 40;

function spotsOf(puzzle: Puzzle): Cell[] {
  const start = startOf(puzzle);
  return Array.from(start.land, (_, i): Cell => [i % start.width, Math.floor(i / start.width)]).filter(
    (cell) => withinReach(start, you, cell, puzzle.reach),
  );
}

/** Cells off an island stay where they are, for `faultOf` to refuse. */
const shifted = ({ grid }: Puzzle, cells: readonly Cell[], dx: number, dy: number): Cell[] =>
  moved(cells, dx, dy).map((cell) => cellAt(grid, ...cell) ?? cell);

/** Returns a function that spends whatever an attempt leaves of the budget, as someone would who did not look. */
export function blindPlayer(puzzle: Puzzle, random: Random): (begun?: Attempt) => Attempt {
  const spots = spotsOf(puzzle);
  const shapes: Cell[][] = puzzle.stamps.length > 0 ? puzzle.stamps.flatMap(shapesOf) : [[[0, 0]]];
  return (begun = []) => {
    let attempt = begun;
    for (let misfits = 0; misfits < mostMisfits; ) {
      const left = puzzle.budget - attempt.flat().length;
      const affordable = shapes.filter((shape) => shape.length <= left);
      if (affordable.length === 0) break;
      const longer = [...attempt, shifted(puzzle, pick(random, affordable), ...pick(random, spots))];
      if (faultOf(puzzle, longer)) misfits++;
      else [attempt, misfits] = [longer, 0];
    }
    return attempt;
  };
}

interface Found {
  attempt: Attempt;
  score: number;
}

/**
 * Plays `blind` attempts, then changes one placement of the best so far `changes` times, keeping what is no worse.
 * Returns the blind ones that scored, from worst to best, and the best of all. Pre: a blind one scores.
 */
export function search(puzzle: Puzzle, seed: number, blind: number, changes: number) {
  const random = seededRandom(seed);
  const fill = blindPlayer(puzzle, random);
  const sign = prefersFewer(puzzle.goal) ? -1 : 1;
  function play(attempt: Attempt): Found[] {
    const { score } = check(puzzle, attempt);
    return typeof score === 'number' ? [{ attempt, score }] : [];
  }

  const tried = Array.from({ length: blind }, () => play(fill()))
    .flat()
    .sort((a, b) => sign * (a.score - b.score));
  let best = tried.at(-1)!;
  for (let i = 0; i < changes; i++) {
    const changing = pick(random, best.attempt);
    const kept = best.attempt.filter((cells) => cells !== changing);
    const nudges = below(random, 3) === 0;
    const [found] = play(
      nudges ? [...kept, shifted(puzzle, changing, below(random, 5) - 2, below(random, 5) - 2)] : fill(kept),
    );
    if (found && sign * found.score >= sign * best.score) best = found;
  }
  return { tried, best };
}
