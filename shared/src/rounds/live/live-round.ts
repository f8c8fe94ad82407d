// A Live round: players place deer while the forest runs, and land and meadows score as they go.

import { unpackCells } from '../../game/packed-cells';
import { ticksPerSecond } from '../../game/time';
import type { Cell } from '../../life/cells';
import { claimLand, createForest, type Forest, placeCells, removeDeer, scatterDeer } from '../../life/forest';
import { cellAt } from '../../life/grid';
import { seededRandom } from '../../life/random';
import { limits } from '../../limits';
import { applyToContest, beginContest, beginsGeneration, sampleLand } from '../contest';
import { beginBase, membersOf, playerAt, type RoundReducer } from '../round-base';
import { beginMeadows } from './meadows';
import type { LiveSetup } from './schema';
import { type Scored, scoreGeneration, scoreOf } from './scoring';
import { growSupplies, type Supplied, spendSupply, startSupply } from './supply';

/** For new rounds. A stored round keeps its own, in its first event. */
export const liveRules: LiveSetup['rules'] = {
  openingTicks: 15 * ticksPerSecond,
  generations: 1440,
  scoring: 'running',
  scoreEvery: 8,
  // Land changes hands so fast that only a running score makes every minute count. It rises so that the end is open.
  multipliers: [1, 2, 3],
  homeRadius: 3,
  clearingRadius: 7,
  reach: 8,
  landlessSide: 16,
  supplyStart: 20,
  supplyLate: 40,
  supplyCap: 40,
  supplyEvery: 8,
};

export interface LiveRound extends Scored, Supplied {
  kind: 'live';
  rules: LiveSetup['rules'];
}

function squareAround(forest: Forest, [x, y]: Cell, radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const cell = cellAt(forest, x + dx, y + dy);
      if (cell) cells.push(cell);
    }
  }
  return cells;
}

function settle(forest: Forest, home: Cell, colony: number, rules: LiveSetup['rules']): void {
  for (const cell of squareAround(forest, home, rules.clearingRadius)) removeDeer(forest, ...cell);
  for (const cell of squareAround(forest, home, rules.homeRadius)) claimLand(forest, ...cell, colony);
}

function plantForest({ grid, rule, seed, wild, homes, lineUp, rules }: LiveSetup): Forest {
  const forest = createForest({ ...grid, rule, seed });
  if (wild.percent > 0) scatterDeer(forest, wild.percent / 100, seededRandom(seed));
  placeCells(forest, unpackCells(wild.cells, grid.width));
  for (const [i, home] of homes.entries()) settle(forest, home, lineUp[i]!.id, rules);
  return forest;
}

function admit(round: LiveRound, seat: number, home: Cell | undefined): void {
  const { forest, rules } = round;
  const player = playerAt(round, seat)!;
  if (home) settle(forest, home, player.colony, rules);
  // Coming back to a round creates no supply, and nor does joining a team.
  if (seat in round.supplies) return;
  const founder = membersOf(round, player.colony).length === 1;
  startSupply(round, player, home ? rules.supplyStart : founder ? rules.supplyLate : 0);
}

export const liveReducer: RoundReducer<LiveSetup, LiveRound> = {
  usual: { counts: true, seconds: 180 },

  begin(setup) {
    const { rules } = setup;
    if (setup.homes.length !== setup.lineUp.length) throw new Error('Each colony needs one home.');
    const round: LiveRound = {
      ...beginBase(setup, rules.openingTicks),
      ...beginContest(plantForest(setup), setup.speed, rules.generations),
      kind: 'live',
      phase: 'opening',
      rules,
      landScored: {},
      supplies: {},
      ...(setup.meadows && { meadows: beginMeadows(setup.meadows) }),
    };
    round.colonies.forEach((colony, i) => {
      colony.home = setup.homes[i]!;
    });
    for (const player of round.players) startSupply(round, player, rules.supplyStart);
    sampleLand(round);
    return round;
  },

  apply(round, event) {
    if (event[0] === 'place') {
      const player = playerAt(round, event[1])!;
      placeCells(round.forest, unpackCells(event[2], round.forest.width), player.colony);
      spendSupply(round, player.seat, event[2].length);
      player.placements++;
    } else if (event[0] === 'join') {
      admit(round, event[1], event[2].home);
    } else {
      applyToContest(round, event, () => {
        scoreGeneration(round);
        growSupplies(round);
      });
    }
  },

  scoreOf,

  facts: (round) => [
    round.length,
    ...round.players.map(({ seat }) => round.supplies[seat]!),
    ...round.colonies.map(({ id }) => round.landScored[id] ?? 0),
  ],

  allows: (_, event) =>
    event[0] === 'place' && event[2].length > 0 && event[2].length <= limits.cellsPerPlacement,

  beginsMoment: beginsGeneration,
};
