// The stronger bots' placement: try ideas in windows of the forest, and keep the one that wins most for its cost.

import { type Cell, moved } from '@deerwood/shared/life/cells';
import { copyForest, type Forest } from '@deerwood/shared/life/forest';
import { cellAt, wrap } from '@deerwood/shared/life/grid';
import { pick } from '@deerwood/shared/life/random';
import { type ForestWindow, runAhead, windowAround, withDeer } from '@deerwood/shared/rounds/live/foresight';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { landInPatch, type Patch } from '@deerwood/shared/rounds/live/meadows';
import { withinReach } from '@deerwood/shared/rounds/live/placement';
import type { Search } from '../../bots/search';
import { affordable, shapeRadius, spreadingShapes } from '../../bots/shapes';
import { type Aim, near, type PlacingTurn, Survey } from './spots';

const marginCells = 22;
const horizonGenerations = 64;
/** Copying a window cell by cell costs about as much as running it for this many generations. */
const copyGenerations = 12;
/** A turn is worth something too, so a cheap shape wins only if it gains nearly as much as a dear one. */
const turnCostInDeer = 5;
/** A meadow counts in full once a colony is this part of its cells ahead there, and for less while it is close. */
const safeLead = 0.2;

/** A meadow, where it lies in a window, and what holding it is worth in cells. */
interface Prize extends Patch {
  worth: number;
}

function prizeIn(view: ForestWindow, { forest, meadows }: LiveRound, meadow?: Patch): Prize | undefined {
  if (!meadow || !meadows) return undefined;
  const x = wrap(meadow.centre[0] - view.left, forest.width);
  const y = wrap(meadow.centre[1] - view.top, forest.height);
  if (x >= view.copy.width || y >= view.copy.height) return undefined;
  return { centre: [x, y], radius: meadow.radius, worth: meadows.worth };
}

function worthHeld(copy: Forest, colony: number, prize: Prize | undefined): number {
  const land = copy.ledger.land[colony]!;
  if (!prize) return land;
  const shares = landInPatch(copy, prize);
  const own = shares.get(colony) ?? 0;
  shares.delete(colony);
  const lead = (own - Math.max(0, ...shares.values())) / (safeLead * Math.PI * prize.radius ** 2);
  return land + (prize.worth * Math.tanh(lead)) / 2;
}

/** What the colony holds halfway and at the end, added up. What is won early scores for longer. */
function worthAhead(copy: Forest, colony: number, generations: number, prize: Prize | undefined): number {
  runAhead(copy, generations >> 1);
  const halfway = worthHeld(copy, colony, prize);
  runAhead(copy, generations - (generations >> 1));
  return halfway + worthHeld(copy, colony, prize);
}

export function* lookAhead(turn: PlacingTurn, aim: Aim, spotsTried: number, ideasPerSpot: number): Search {
  const { round, colony, random } = turn;
  const { forest, rules } = round;
  const shapes = affordable(spreadingShapes, turn.supply);
  if (shapes.length === 0) return;
  const spots = new Survey(turn);
  // Something to play even if the room has no time for more.
  const first = moved(pick(random, shapes), ...spots[aim]());
  yield { cellSteps: spots.takeCost(), best: first };

  const allowed = (position: Cell): boolean => {
    const cell = cellAt(forest, ...position);
    if (!cell) return false;
    return (
      rules.reach === null ||
      forest.ledger.land[colony] === 0 ||
      withinReach(forest, colony, cell, rules.reach)
    );
  };
  const horizon = Math.min(horizonGenerations, Math.max(2, round.length - turn.generation));
  let bestWorth = -Infinity;
  for (let spotsLeft = spotsTried; spotsLeft > 0; spotsLeft--) {
    const spot = spots[aim]();
    const view = windowAround(forest, [spot], marginCells);
    const prize = prizeIn(view, round, spots.meadow);
    const area = view.copy.land.length;
    const untilPlaced = Math.max(0, turn.generation - forest.generation);
    runAhead(view.copy, untilPlaced);
    const untouched = worthAhead(copyForest(view.copy), colony, horizon, prize);
    yield { cellSteps: spots.takeCost() + area * (copyGenerations + untilPlaced + horizon) };

    for (let ideasLeft = ideasPerSpot; ideasLeft > 0; ideasLeft--) {
      const cells = moved(pick(random, shapes), ...near(random, spot, shapeRadius));
      if (!cells.every(allowed)) continue;
      const gain = worthAhead(withDeer(forest, view, colony, cells), colony, horizon, prize) - untouched;
      const worth = gain / (cells.length + turnCostInDeer);
      yield { cellSteps: area * horizon, best: worth > bestWorth ? cells : undefined };
      bestWorth = Math.max(bestWorth, worth);
    }
  }
}
