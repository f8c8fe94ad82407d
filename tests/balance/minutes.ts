// Does every minute count? When the winner is known, and what a minute's rest costs.

import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { above, type Experiment, fieldOf, playShuffled, reported, sharesIn, under } from './experiment';
import { play, type Side } from './play';
import { meanOf, rateOf } from './statistics';
import { brisk } from './strategies';
import { levels } from './styles';

const minute = liveRules.generations / 3;

export const suspense: Experiment = function* (seeds) {
  const moments = [1, 1.5, 2, 2.5];
  for (const count of [2, 8, 30]) {
    const rounds = seeds.map((seed) => {
      const leaders: number[] = [];
      const afterTick = (round: ForestRound) => {
        if (round.forest.generation === moments[leaders.length]! * minute)
          leaders.push(rankColonies(round)[0]!.colony.id);
      };
      const ranks = play({ seed, sides: fieldOf(count, levels.middle), afterTick });
      return leaders.map((colony) => Number(ranks[colony - 1]!.place === 1));
    });
    for (const [i, minutes] of moments.entries()) {
      const what = `of ${count} equals, the leader at ${minutes * 60} s wins`;
      const rate = rateOf(rounds.map((won) => won[i]!));
      yield minutes === 1.5 && count > 2 ? under(what, rate, 75) : reported(what, rate);
    }
  }
};

export const idling: Experiment = function* (seeds) {
  const rests: [string, Side['idles']][] = [
    ['the opening', ({ phase }) => phase === 'opening'],
    ...[1, 2, 3].map((nth): [string, Side['idles']] => [
      `minute ${nth}`,
      ({ phase, forest }) => phase === 'running' && Math.floor(forest.generation / minute) === nth - 1,
    ]),
  ];
  for (const [when, idles] of rests) {
    const restingShares = seeds.map((seed) => {
      // Half of the field rests, and is compared with the other half in the same round.
      const sides = [...fieldOf(4, brisk).map((side) => ({ ...side, idles })), ...fieldOf(4, brisk)];
      const shares = sharesIn(playShuffled({ seed, sides }));
      return meanOf(shares.slice(0, 4)).value;
    });
    // Shares average 1, so resting players with a share s have s / (2 − s) of the others' score.
    const { value, low, high } = meanOf(restingShares);
    const lost = (share: number) => 1 - share / (2 - share);
    const cost = { value: lost(value), low: lost(high), high: lost(low) };
    const what = `score lost by idling through ${when}`;
    yield when === 'the opening' ? reported(what, cost) : above(what, cost, 5);
  }
};
