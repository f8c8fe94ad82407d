// A Blueprint round: each player designs one opening in secret, all are revealed, and the forest runs untouched.

import { unpackCells } from '../../game/packed-cells';
import { ticksPerSecond } from '../../game/time';
import { moved } from '../../life/cells';
import { createForest, placeCells } from '../../life/forest';
import { applyToContest, beginContest, beginsGeneration, type Contest, sampleLand } from '../contest';
import { beginBase, colonyById, playerAt, type RoundReducer, teamFactors } from '../round-base';
import type { BlueprintSetup } from './schema';

/** For new rounds. A stored round keeps its own, in its first event. */
export const blueprintRules: BlueprintSetup['rules'] = {
  designTicks: 240 * ticksPerSecond,
  openingTicks: 6 * ticksPerSecond,
  generations: 400,
  plotSide: 16,
  // With many more deer, a scribble does nearly as well as a design.
  budget: 20,
};

export interface BlueprintRound extends Contest {
  kind: 'blueprint';
  rules: BlueprintSetup['rules'];
}

/** The deer that a seat's design may use. Members of a smaller team get more. */
export function budgetOf(round: BlueprintRound, seat: number): number {
  const factor = teamFactors(round).get(playerAt(round, seat)?.colony ?? 0) ?? 1;
  return Math.round(round.rules.budget * factor);
}

export const blueprintReducer: RoundReducer<BlueprintSetup, BlueprintRound> = {
  usual: { counts: true, seconds: 240 },

  begin(setup) {
    const { rules, rule, seed } = setup;
    // The real forest is laid out at the reveal, so that whoever joins during the design has a plot in it.
    const emptyPlot = createForest({
      width: rules.plotSide,
      height: rules.plotSide,
      edges: 'island',
      rule,
      seed,
    });
    return {
      ...beginBase(setup, rules.designTicks),
      ...beginContest(emptyPlot, setup.speed, rules.generations),
      kind: 'blueprint',
      phase: 'design',
      rules,
    };
  },

  apply(round, event) {
    if (event[0] !== 'reveal') return applyToContest(round, event);
    const [, grid, entries] = event;
    const { plotSide, openingTicks } = round.rules;
    round.forest = createForest({ ...grid, rule: round.forest.rule, seed: round.seed });
    for (const { seat, centre, cells } of entries) {
      const player = playerAt(round, seat)!;
      const [left, top] = [centre[0] - (plotSide >> 1), centre[1] - (plotSide >> 1)];
      placeCells(round.forest, moved(unpackCells(cells, plotSide), left, top), player.colony);
      colonyById(round, player.colony)!.home ??= centre;
      if (cells.length > 0) player.placements++;
    }
    round.phase = 'opening';
    round.countdown = openingTicks;
    sampleLand(round);
  },

  scoreOf: (round, colony) => round.forest.ledger.land[colony]!,

  facts: (round) => [round.length],

  allows: ({ phase, players }, event) =>
    event[0] === 'reveal' && phase === 'design' && event[2].length <= players.length,

  beginsMoment: beginsGeneration,
};
