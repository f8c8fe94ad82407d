// A Blueprint round's best designs, and the land that they grew into.

import { unwrapped } from '../analysis/isolation';
import { unpackCells } from '../game/packed-cells';
import type { Cell } from '../life/cells';
import { type Forest, landAt } from '../life/forest';
import type { RoundEvent } from '../rounds/events';
import { rankColonies } from '../rounds/ranking';
import type { ForestRound } from '../rounds/round';
import { playerAt } from '../rounds/round-base';

export interface GrownDesign {
  colony: number;
  /** One for each member who drew any deer. */
  drawings: Cell[][];
  /** Every cell that the colony ended with. On a torus they are carried over the edges, to lie close together. */
  territory: readonly Cell[];
}

const mostShown = 3;

function territoryOf(forest: Forest, colony: number): readonly Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < forest.height; y++)
    for (let x = 0; x < forest.width; x++) if (landAt(forest, x, y) === colony) cells.push([x, y]);
  return unwrapped(forest, cells);
}

/** Pre: the events led to this round. Returns the best first, and none for a round of another kind. */
export function winningDesigns(round: ForestRound, events: readonly RoundEvent[]): GrownDesign[] {
  if (round.kind !== 'blueprint') return [];
  const entries = events.find((event) => event[0] === 'reveal')?.[2] ?? [];
  return rankColonies(round)
    .filter(({ scored }) => scored)
    .slice(0, mostShown)
    .map(({ colony: { id } }) => ({
      colony: id,
      drawings: entries
        .filter(({ seat, cells }) => cells.length > 0 && playerAt(round, seat)!.colony === id)
        .map(({ cells }) => unpackCells(cells, round.rules.plotSide)),
      territory: territoryOf(round.forest, id),
    }));
}
