// Takes the sealed designs of a Blueprint round, and reveals them all at once.

import { dealHomes } from '@deerwood/shared/game/dealing';
import { forestSizeFor, layOutHomes } from '@deerwood/shared/game/homes';
import { ticksPerSecond } from '@deerwood/shared/game/time';
import { shuffled } from '@deerwood/shared/life/random';
import { blueprintRules, budgetOf } from '@deerwood/shared/rounds/blueprint/blueprint-round';
import { colonyById } from '@deerwood/shared/rounds/round-base';
import type { Referee } from '../referee';
import { createBlueprintBot, designStyles } from './bot';

export const blueprintReferee: Referee<'blueprint'> = {
  createBot: (level, tools) => createBlueprintBot(designStyles[level], tools),

  setUp: (start, { settings: { rule, speed }, seconds }) => ({
    ...start,
    kind: 'blueprint',
    rule,
    speed,
    rules: { ...blueprintRules, designTicks: seconds * ticksPerSecond },
  }),

  admits: (round) => round.phase === 'design',

  entryForm(round, seat) {
    if (round.phase !== 'design') return undefined;
    return { width: round.rules.plotSide, height: round.rules.plotSide, budget: budgetOf(round, seat) };
  },

  whenTimeIsUp(round, entries, random) {
    if (round.phase !== 'design') return [];
    const players = shuffled(random, round.players).filter(({ present }) => present);
    if (players.length === 0) return [['end']];
    // Always a torus: on an island a plot by the shore would be worse than one inland.
    const grid = { ...forestSizeFor(players.length), edges: 'torus' as const };
    const homes = layOutHomes(grid, players.length);
    const solo = round.colonies.every(({ team }) => team === null);
    const centres = solo
      ? dealHomes(
          grid,
          homes,
          players.map(({ colony }) => colonyById(round, colony)!),
        )
      : homes;
    const plots = players.map(({ seat }, i) => ({
      seat,
      centre: centres[i]!,
      cells: entries[seat] ?? [],
    }));
    return [['reveal', grid, plots]];
  },
};
