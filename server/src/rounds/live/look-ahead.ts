// The hard bot's placement: try ideas in windows of the forest, and keep the one that wins most land for its cost.

import { type Cell, moved } from '@deerwood/shared/life/cells';
import { copyForest, type Forest } from '@deerwood/shared/life/forest';
import { cellAt } from '@deerwood/shared/life/grid';
import { pick } from '@deerwood/shared/life/random';
import { runAhead, windowAround, withDeer } from '@deerwood/shared/rounds/live/foresight';
import { withinReach } from '@deerwood/shared/rounds/live/placement';
import type { Search } from '../../bots/search';
import { affordable, shapeRadius, spreadingShapes } from '../../bots/shapes';
import { near, type PlacingTurn, survey } from './spots';

const spotsTried = 4;
const ideasPerSpot = 4;
const marginCells = 22;
const horizonGenerations = 64;
/** Copying a window cell by cell costs about as much as running it for this many generations. */
const copyGenerations = 12;
/** A turn is worth something too, so a cheap shape wins only if it gains nearly as much as a dear one. */
const turnCostInDeer = 5;

/** The colony's land halfway and at the end, added up. Land won early scores for longer. */
function landAhead(copy: Forest, colony: number, generations: number): number {
  runAhead(copy, generations >> 1);
  const halfway = copy.ledger.land[colony]!;
  runAhead(copy, generations - (generations >> 1));
  return halfway + copy.ledger.land[colony]!;
}

export function* lookAhead(turn: PlacingTurn): Search {
  const { round, colony, random } = turn;
  const { forest, rules } = round;
  const shapes = affordable(spreadingShapes, turn.supply);
  if (shapes.length === 0) return;
  const spots = survey(turn);
  // Something to play even if the room has no time for more.
  yield { cellSteps: spots.cellSteps, best: moved(pick(random, shapes), ...spots.atFrontier()) };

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
    const spot = spots.atFrontier();
    const view = windowAround(forest, [spot], marginCells);
    const area = view.copy.land.length;
    const untilPlaced = Math.max(0, turn.generation - forest.generation);
    runAhead(view.copy, untilPlaced);
    const untouched = landAhead(copyForest(view.copy), colony, horizon);
    yield { cellSteps: area * (copyGenerations + untilPlaced + horizon) };

    for (let ideasLeft = ideasPerSpot; ideasLeft > 0; ideasLeft--) {
      const cells = moved(pick(random, shapes), ...near(random, spot, shapeRadius));
      if (!cells.every(allowed)) continue;
      const gain = landAhead(withDeer(forest, view, colony, cells), colony, horizon) - untouched;
      const worth = gain / (cells.length + turnCostInDeer);
      yield { cellSteps: area * horizon, best: worth > bestWorth ? cells : undefined };
      bestWorth = Math.max(bestWorth, worth);
    }
  }
}
