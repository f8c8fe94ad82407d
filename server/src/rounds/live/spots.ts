// Finds places where a colony may put deer, as a player does at a glance.
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { type Forest, landAt } from '@deerwood/shared/life/forest';
import { cellAt } from '@deerwood/shared/life/grid';
import { below, pick, type Random } from '@deerwood/shared/life/random';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import type { Search } from '../../bots/search';
import { affordable, shapeRadius } from '../../bots/shapes';

export interface PlacingTurn {
  round: LiveRound;
  colony: number;
  supply: number;
  /** The generation at which the deer will be placed. */
  generation: number;
  random: Random;
}

/** Looking at one cell out of order costs about as much as running this many. */
const cellStepsPerLook = 30;
const triesForFrontier = 24;

export const near = (random: Random, [x, y]: Cell, radius: number): Cell => [
  x + below(random, 2 * radius + 1) - radius,
  y + below(random, 2 * radius + 1) - radius,
];

const fits = (forest: Forest, cells: readonly Cell[]): boolean =>
  cells.every((cell) => cellAt(forest, ...cell));

interface Survey {
  cellSteps: number;
  /** A cell of the colony's land, or any cell if it has none. */
  atHome(): Cell;
  /** A spot around which a whole shape is within reach, and if possible on land that is still to be won. */
  atFrontier(): Cell;
}

export function survey({ round: { forest, rules }, colony, random }: PlacingTurn): Survey {
  const { land, width, height } = forest;
  const held: number[] = [];
  for (let cell = land.indexOf(colony); cell >= 0; cell = land.indexOf(colony, cell + 1)) held.push(cell);

  const anywhere = (): Cell => [below(random, width), below(random, height)];
  const atHome = (): Cell => {
    if (held.length === 0) return anywhere();
    const cell = pick(random, held);
    return [cell % width, Math.floor(cell / width)];
  };
  const inReach = (): Cell =>
    rules.reach === null ? anywhere() : near(random, atHome(), Math.max(0, rules.reach - shapeRadius));
  const atFrontier = (): Cell => {
    for (let tries = 0; tries < triesForFrontier; tries++) {
      const spot = cellAt(forest, ...inReach());
      if (spot && landAt(forest, ...spot) !== colony) return spot;
    }
    return atHome();
  };
  return { cellSteps: land.length + (held.length + triesForFrontier) * cellStepsPerLook, atHome, atFrontier };
}

/** Puts any one of the shapes at a spot, with no thought of what will come of it. */
export function* stamp(turn: PlacingTurn, shapes: readonly Cell[][], where: 'atHome' | 'atFrontier'): Search {
  const choices = affordable(shapes, turn.supply);
  if (choices.length === 0) return;
  const spots = survey(turn);
  const ideas = Array.from({ length: 4 }, () => moved(pick(turn.random, choices), ...spots[where]()));
  yield { cellSteps: spots.cellSteps, best: ideas.find((cells) => fits(turn.round.forest, cells)) };
}
