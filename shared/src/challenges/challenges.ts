// Puzzles with many right answers. The student draws a design, and the engine runs it and judges it.
import { takeCensus } from '../analysis/census';
import { type Ending, mostGenerations, runToEnd } from '../lab/experiments/trials';
import { forestAt, island, type Start } from '../lessons/start';
import { type Cell, moved } from '../life/cells';
import { type Forest, liveCells } from '../life/forest';
import type { Edges, Grid } from '../life/grid';
import { libraryPattern } from '../patterns/library';
import { text } from './text';

export const designGrid: Grid = island(9);
/** Small enough to watch. */
const usualSide = 33;

export type ChallengeId = keyof typeof text.challenges;

export interface Verdict {
  solved: boolean;
  words: string;
}

interface Run extends Ending {
  /** The design at generation 0. */
  first: Forest;
}

export interface Challenge {
  deer: [least: number, most: number];
  edges: Edges;
  /** The design is run in the middle of a square forest. */
  side?: number;
  /** Deer that are there already. The student may not draw on or near them. */
  given?: readonly Cell[];
  judge(run: Run): Verdict;
}

const solved = (words: string): Verdict => ({ solved: true, words });
const notYet = (words: string): Verdict => ({ solved: false, words });

export const challenges: Record<ChallengeId, Challenge> = {
  'six-stand-still': {
    deer: [6, 6],
    edges: 'island',
    judge: ({ settled, survivors, started }) => {
      if (settled?.kind === 'still' && settled.generation === 0) return solved(text.standsStill);
      return notYet(survivors < started ? text.someDie(started - survivors) : text.someAreBorn);
    },
  },
  'not-a-blinker': {
    deer: [1, 20],
    edges: 'island',
    judge: ({ settled, first }) => {
      if (settled?.kind !== 'repeating' || settled.generation > 0) return notYet(text.doesNotReturn);
      const other = takeCensus(first).find(({ kind, name }) => kind === 'oscillator' && name !== 'Blinker');
      return other ? solved(text.repeats(other.name, other.period!)) : notYet(text.onlyBlinkers);
    },
  },
  'fly-north-west': {
    deer: [1, 20],
    edges: 'torus',
    judge: ({ first }) => {
      const later = forestAt({ grid: first, cells: liveCells(first) }, 4);
      if (liveCells(later).join(' ') === moved(liveCells(first), -1, -1).join(' ')) return solved(text.flies);
      return notYet(
        takeCensus(first).every(({ kind }) => kind === 'spaceship') ? text.wrongWay : text.doesNotFly,
      );
    },
  },
  'stop-the-glider': {
    deer: [1, 7],
    edges: 'torus',
    given: libraryPattern('glider').cells,
    judge: ({ settled, population }) => {
      // A glider that is still flying repeats only once it has been all the way round the torus.
      if (!settled || settled.period >= usualSide) return notYet(text.stillFlying);
      if (settled.generation > text.goals.calmBy) return notYet(text.tooMessy(settled.generation));
      return solved(text.stopped(settled.generation, population));
    },
  },
  'vanishing-act': {
    deer: [1, 10],
    edges: 'island',
    judge: ({ settled, population }) => {
      if (settled?.kind !== 'extinct') return notYet(text.someRemain(population));
      return (settled.generation >= text.goals.vanishAfter ? solved : notYet)(
        text.vanished(settled.generation),
      );
    },
  },
  'long-life': {
    deer: [5, 5],
    side: 96,
    edges: 'island',
    judge: ({ settled }) => {
      const life = settled?.generation ?? mostGenerations;
      return (life >= text.goals.longLife ? solved : notYet)(text.lived(life));
    },
  },
};

export const challengeIds = Object.keys(challenges) as ChallengeId[];

/** Two cells between them keep a design from spoiling the given deer before they have moved. */
export const isClosed = ({ given = [] }: Challenge, [x, y]: Cell): boolean =>
  given.some((cell) => Math.abs(cell[0] - x) <= 2 && Math.abs(cell[1] - y) <= 2);

export function startOf({ edges, side = usualSide, given = [] }: Challenge, design: readonly Cell[]): Start {
  const margin = (side - designGrid.width) >> 1;
  return { grid: { width: side, height: side, edges }, cells: moved([...given, ...design], margin, margin) };
}

export function judge(challenge: Challenge, design: readonly Cell[]): Verdict {
  const [least, most] = challenge.deer;
  if (design.length < least || design.length > most)
    return notYet(text.wrongCount(design.length, least, most));
  const start = startOf(challenge, design);
  return challenge.judge({ first: forestAt(start), ...runToEnd(forestAt(start)) });
}
