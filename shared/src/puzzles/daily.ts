// The daily forest: one puzzle for each date, the same on every device.
// Friends' links and stored results name only a date, so what a date gives must never change. A test pins it.
import { type Cell, moved } from '../life/cells';
import { type Grid, offsetBetween } from '../life/grid';
import { mixText } from '../life/hash';
import { wild } from '../life/ledger';
import { below, pick, seededRandom } from '../life/random';
import type { PatternId } from '../patterns/library';
import type { Attempt } from './attempt';
import { type Puzzle, rival, shapesOf, you } from './puzzle';
import { search } from './search';

const grid: Grid = { width: 38, height: 34, edges: 'torus' };
const home: Cell = [19, 17];

/** What the player has. The budget buys two or three stamps. */
const hands: readonly Pick<Puzzle, 'stamps' | 'budget'>[] = [
  { stamps: ['r-pentomino'], budget: 10 },
  { stamps: ['r-pentomino', 'pi-heptomino'], budget: 12 },
  { stamps: ['pi-heptomino', 'acorn'], budget: 14 },
  { stamps: ['r-pentomino', 'acorn'], budget: 12 },
  { stamps: ['r-pentomino', 'glider'], budget: 15 },
  { stamps: ['pi-heptomino', 'lightweight-spaceship'], budget: 16 },
];
const rivalHerds: readonly PatternId[] = ['r-pentomino', 'pi-heptomino', 'b-heptomino'];
const wildHerds: readonly PatternId[] = ['block', 'beehive', 'loaf', 'boat', 'pond', 'blinker', 'toad'];

/** The search makes about as many tries as a very patient player. */
const [blindTries, changes] = [120, 60];
/** The share of blind tries that fall short of each. */
const [bronzeShare, silverShare] = [0.6, 0.93];

function forestOn(date: string): Puzzle {
  const random = seededRandom(mixText(1, date));
  const taken: Cell[] = [];
  function spotApart(fromHome: number, fromOthers: number): Cell {
    const gap = (a: Cell, b: Cell) => Math.max(...offsetBetween(grid, a, b).map(Math.abs));
    for (;;) {
      const spot: Cell = [3 + below(random, grid.width - 6), 3 + below(random, grid.height - 6)];
      if (gap(spot, home) < fromHome || taken.some((other) => gap(spot, other) < fromOthers)) continue;
      taken.push(spot);
      return spot;
    }
  }
  const herdAt = ([x, y]: Cell, kinds: readonly PatternId[]) =>
    moved(pick(random, shapesOf(pick(random, kinds))), x - 1, y - 1);

  const rivals = Array.from({ length: 1 + below(random, 2) }, () => spotApart(12, 12));
  const wilds = Array.from({ length: 3 + below(random, 4) }, () => spotApart(7, 7));
  return {
    id: date,
    grid,
    land: [
      { colony: you, area: { centre: home, radius: 3 + below(random, 2) } },
      ...rivals.map((centre) => ({ colony: rival, area: { centre, radius: 4 } })),
    ],
    deer: [
      { colony: rival, cells: rivals.flatMap((spot) => herdAt(spot, rivalHerds)) },
      { colony: wild, cells: wilds.flatMap((spot) => herdAt(spot, wildHerds)) },
    ],
    reach: 5,
    ...pick(random, hands),
    generations: 60,
    goal: 'land',
  };
}

export interface Daily {
  /** Its marks are bronze, silver and gold. */
  puzzle: Required<Pick<Puzzle, 'marks'>> & Puzzle;
  /** The search's best, which scores just the gold mark. */
  gold: Attempt;
}

/** `date` is such as `2027-01-31`. It runs the forest 180 times, so a page calls it in a worker. */
export function dailyOn(date: string): Daily {
  const puzzle = forestOn(date);
  const { tried, best } = search(puzzle, mixText(2, date), blindTries, changes);
  const scoreAt = (share: number) => tried[Math.floor(share * tried.length)]!.score;
  const silver = Math.min(scoreAt(silverShare), best.score - 1);
  const bronze = Math.min(scoreAt(bronzeShare), silver - 1);
  return { puzzle: { ...puzzle, marks: [bronze, silver, best.score] }, gold: best.attempt };
}
