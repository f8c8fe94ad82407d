// Whether a placement is allowed. The server decides with it, and the page colours its ghost with it.

import { type PackedCells, packCells } from '../../game/packed-cells';
import { boundsOf, type Cell } from '../../life/cells';
import { type Forest, isAlive, landAt } from '../../life/forest';
import { cellAt, offsetBetween, wrap } from '../../life/grid';
import { fail, ok, type Result } from '../../result';
import { playerAt } from '../round-base';
import type { LiveRound } from './live-round';
import { supplyOf } from './supply';

export type PlacementRefusal =
  'notNow' | 'notPlaying' | 'offForest' | 'outOfReach' | 'tooSpreadOut' | 'occupied' | 'shortOfSupply';

/** Whether the colony has land within `reach` cells along both axes, across the wrap. */
export function withinReach(forest: Forest, colony: number, [x, y]: Cell, reach: number): boolean {
  if (landAt(forest, x, y) === colony) return true;
  const { width, height, land } = forest;
  const island = forest.edges === 'island';
  const firstColumn = wrap(x - reach, width);
  for (let nearY = y - reach; nearY <= y + reach; nearY++) {
    const row = wrap(nearY, height);
    if (island && row !== nearY) continue;
    for (let nearX = x - reach, column = firstColumn; nearX <= x + reach; nearX++) {
      if (land[row * width + column] === colony && (!island || column === nearX)) return true;
      if (++column === width) column = 0;
    }
  }
  return false;
}

function checkReach(
  { forest, rules }: LiveRound,
  colony: number,
  cells: Cell[],
): PlacementRefusal | undefined {
  const { reach, landlessSide } = rules;
  if (reach === null) return undefined;
  if (forest.ledger.land[colony]! > 0) {
    return cells.every((cell) => withinReach(forest, colony, cell, reach)) ? undefined : 'outOfReach';
  }
  const { width, height } = boundsOf(cells.map((cell) => offsetBetween(forest, cells[0]!, cell)));
  return Math.max(width, height) <= landlessSide ? undefined : 'tooSpreadOut';
}

/** Positions may lie beyond a torus's edge. Returns the cells that would gain a deer, each costing one of supply. */
export function checkPlacement(
  round: LiveRound,
  seat: number,
  positions: readonly Cell[],
): Result<PackedCells, PlacementRefusal> {
  const { forest } = round;
  const player = playerAt(round, seat);
  if (round.phase === 'results') return fail('notNow');
  if (!player?.present) return fail('notPlaying');

  const cells = positions.map(([x, y]) => cellAt(forest, x, y)).filter((cell) => !!cell);
  if (cells.length < positions.length) return fail('offForest');
  const tooFar = checkReach(round, player.colony, cells);
  if (tooFar) return fail(tooFar);

  const free = packCells(
    cells.filter((cell) => !isAlive(forest, ...cell)),
    forest.width,
  );
  if (free.length === 0) return fail('occupied');
  return free.length <= supplyOf(round, seat) ? ok(free) : fail('shortOfSupply');
}
