// The five steps of the tutorial. Each is a tiny Live round with one placement, played by the real rules.

import { type Cell, cellsOf, moved } from '@deerwood/shared/life/cells';
import { claimLand, placeCells } from '@deerwood/shared/life/forest';
import { conway } from '@deerwood/shared/life/rule';
import { libraryPattern } from '@deerwood/shared/patterns/library';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { checkPlacement } from '@deerwood/shared/rounds/live/placement';
import { applyEvent } from '@deerwood/shared/rounds/round';

/** Each is a seat and a colony. */
export const you = 1;
export const rival = 2;

export interface Step {
  id: 'lone' | 'block' | 'glider' | 'burst' | 'rival';
  stamp: readonly Cell[];
  /** Of the square island, whose middle is the player's home. */
  side: number;
  /** Short enough that what the step promises happens wherever the stamp is put. */
  reach: number;
  generations: number;
  speed: number;
}

const [block, glider, burst] = (['block', 'glider', 'r-pentomino'] as const).map(
  (id) => libraryPattern(id).cells,
);

export const steps: readonly Step[] = [
  { id: 'lone', stamp: cellsOf('O'), side: 13, reach: 3, generations: 1, speed: 1 },
  { id: 'block', stamp: block!, side: 13, reach: 3, generations: 8, speed: 5 },
  { id: 'glider', stamp: glider!, side: 25, reach: 3, generations: 28, speed: 8 },
  { id: 'burst', stamp: burst!, side: 35, reach: 5, generations: 64, speed: 16 },
  { id: 'rival', stamp: burst!, side: 35, reach: 4, generations: 80, speed: 16 },
];

const rivalsDeer = [
  moved(block!, 30, 4),
  moved(cellsOf('.OO. O..O .OO.'), 29, 28),
  moved(cellsOf('OOO'), 18, 1),
  moved(cellsOf('OOO'), 31, 17),
  moved(block!, 16, 32),
].flat();

/** The rival's land curls round the player's home, so that a burst runs into it whichever way it goes. */
function closeIn({ forest }: LiveRound, [middle]: Cell): void {
  for (let y = 0; y < forest.height; y++) {
    for (let x = 0; x < forest.width; x++) {
      const distance = Math.hypot(x - middle, y - middle);
      if (distance < 4.5) claimLand(forest, x, y, you);
      else if (Math.hypot(x - middle - 6, y - middle) < 18.5) claimLand(forest, x, y, rival);
    }
  }
  placeCells(forest, rivalsDeer, rival);
}

export function beginStep({ id, side, reach, generations, speed }: Step): LiveRound {
  const home: Cell = [side >> 1, side >> 1];
  const round = applyEvent(null, [
    'begin',
    {
      kind: 'live',
      number: 1,
      seed: 1,
      lineUp: [{ id: you, colour: 0, team: null, seats: [you] }],
      grid: { width: side, height: side, edges: 'island' },
      rule: conway,
      homes: [home],
      wild: { percent: 0, cells: [] },
      speed,
      rules: { ...liveRules, generations, reach, homeRadius: 1 },
    },
  ]) as LiveRound;
  if (id === 'rival') {
    applyEvent(round, ['join', rival, { id: rival, colour: 2, team: null }]);
    closeIn(round, home);
  }
  return round;
}

/** Returns whether the deer were allowed there. If so, they stand there and the forest is ready to run. */
export function placeAndStart(round: LiveRound, cells: readonly Cell[]): boolean {
  const checked = checkPlacement(round, you, cells);
  if (!checked.ok) return false;
  applyEvent(round, ['place', you, checked.value]);
  applyEvent(round, ['wait', round.countdown]);
  return true;
}

/** The cells of land that the step was about: those that the rival lost, or else those that the player gained. */
export function landWon(step: Step, { forest }: LiveRound): number {
  const [before, now] = [beginStep(step).forest.ledger.land, forest.ledger.land];
  return step.id === 'rival' ? before[rival]! - now[rival]! : now[you]! - before[you]!;
}
