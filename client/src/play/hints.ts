// Notices what a newcomer is finding hard. It knows nothing of screens: it is shown the round, and names a hint.

import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { countNeighbours } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { fateOf } from '@deerwood/shared/life/rule';
import type { LiveRound } from '@deerwood/shared/rounds/live/live-round';
import { supplyCapOf, supplyOf } from '@deerwood/shared/rounds/live/supply';
import { playerAt } from '@deerwood/shared/rounds/round-base';

export interface Hint {
  about: 'firstDeer' | 'supplyFull' | 'dyingAlone' | 'outOfReach' | 'landTaken';
  /** Where to look. */
  cell?: Cell;
}

/** A habit, rather than a slip. */
const mistakesInARow = 2;
const lookEveryGenerations = 48;
const firstDeerByTicksLeft = 72;
const landLostCells = 40;
const landLostShare = 0.15;

export function createHintFinder(seat: number) {
  let lonelyPlacements = 0;
  let missedReaches = 0;
  let earlier: { generation: number; land: Uint8Array; full: boolean } | undefined;

  function lostOutOfSight({ forest }: LiveRound, colony: number, before: Uint8Array, sight: Bounds): Cell[] {
    const lost: Cell[] = [];
    for (let cell = before.indexOf(colony); cell >= 0; cell = before.indexOf(colony, cell + 1)) {
      const [x, y] = [cell % forest.width, Math.floor(cell / forest.width)];
      const seen =
        wrap(x - sight.left, forest.width) < sight.width && wrap(y - sight.top, forest.height) < sight.height;
      if (forest.land[cell] !== colony && !seen) lost.push([x, y]);
    }
    return lost;
  }

  return {
    /** Call as the player places these cells, before they are in the forest. */
    placing({ forest }: LiveRound, cells: readonly Cell[]): Hint | undefined {
      missedReaches = 0;
      const company = ([x, y]: Cell) =>
        countNeighbours(forest, wrap(x, forest.width), wrap(y, forest.height)) +
        cells.filter((other) => Math.max(Math.abs(other[0] - x), Math.abs(other[1] - y)) === 1).length;
      const allLonely = cells.every((cell) => fateOf(forest.rule, true, company(cell)) === 'lonely');
      lonelyPlacements = allLonely ? lonelyPlacements + 1 : 0;
      return lonelyPlacements >= mistakesInARow ? { about: 'dyingAlone' } : undefined;
    },

    missedReach: (): Hint | undefined =>
      ++missedReaches >= mistakesInARow ? { about: 'outOfReach' } : undefined,

    /** Call every so often. `sight` is the part of the forest that is on the screen. */
    watch(round: LiveRound, sight: Bounds): Hint | undefined {
      const { colony, placements } = playerAt(round, seat)!;
      const { generation, land, ledger } = round.forest;
      if (round.phase === 'opening') {
        return placements === 0 && ledger.land[colony]! > 0 && round.countdown <= firstDeerByTicksLeft
          ? { about: 'firstDeer' }
          : undefined;
      }
      if (earlier && generation < earlier.generation + lookEveryGenerations) return undefined;
      const before = earlier;
      earlier = { generation, land: land.slice(), full: supplyOf(round, seat) >= supplyCapOf(round, seat) };
      if (!before) return undefined;
      const lost = lostOutOfSight(round, colony, before.land, sight);
      if (lost.length >= Math.max(landLostCells, landLostShare * ledger.land[colony]!)) {
        return { about: 'landTaken', cell: lost[lost.length >> 1] };
      }
      return before.full && earlier.full ? { about: 'supplyFull' } : undefined;
    },
  };
}
