// Is it fair? Equal players in different seats, in unequal teams, and arriving late.

import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import {
  above,
  type Experiment,
  fieldOf,
  playShuffled,
  reported,
  sharesIn,
  winRate,
  winsIn,
} from './experiment';
import { type Match, play } from './play';
import { chanceOfUnevenness, meanOf, percent, sum, withInterval } from './statistics';
import { brisk } from './strategies';
import { levels } from './styles';

type Table = [name: string, colonies: number, match: Pick<Match, 'kind' | 'settings'>];

const island = { settings: { edges: 'island' } } as const;
const tables: Table[] = [
  ...[2, 3, 4, 8, 30].map((count): Table => ['torus', count, {}]),
  ...[2, 3, 4, 8, 30].map((count): Table => ['island', count, island]),
  ['Blueprint', 8, { kind: 'blueprint' }],
];

/** A seat keeps its home, colony number and turn in every round here. A room's shuffle would hide any edge. */
export const seats: Experiment = function* (seeds) {
  // Each table is tested twice, and all the tests together may raise a false alarm in one run out of twenty.
  const leastChance = 0.05 / (2 * tables.length);
  for (const [name, count, match] of tables) {
    const rounds = seeds.map((seed) => play({ ...match, seed, sides: fieldOf(count, levels.middle) }));
    const tests = [rounds.map(winsIn), rounds.map((ranks) => sharesIn(ranks))].map((rows) => {
      const means = rows[0]!.map((_, seat) => sum(rows.map((row) => row[seat]!)) / rows.length);
      const chance = chanceOfUnevenness(rows);
      return {
        chance,
        text: `${percent(Math.min(...means))} to ${percent(Math.max(...means))} (p = ${chance.toFixed(3)})`,
      };
    });
    yield {
      what: `${count} seats, ${name}`,
      measured: `wins ${tests[0]!.text}, score ${tests[1]!.text}`,
      demand: {
        text: `p above ${leastChance.toFixed(4)}`,
        met: tests.every(({ chance }) => chance > leastChance),
      },
    };
  }
};

export const teams: Experiment = function* (seeds) {
  for (const members of [1, 2, 7]) {
    const what = `a team of ${members} beats one of ${members + 1}`;
    const against = (style: typeof brisk) =>
      winRate(seeds, {
        sides: [
          { style, members },
          { style, members: members + 1 },
        ],
      });
    const rate = against(brisk);
    // Three tests, so the interval is widened from 1.96 to 2.4 standard errors.
    const met = Math.abs(rate.value - 0.5) < 2.4 * Math.sqrt(0.25 / seeds.length);
    yield { what, measured: withInterval(rate), demand: { text: '50%, within chance', met } };
    yield reported(`${what}, if nobody hurries to spend their supply`, against(levels.middle));
  }
};

export const late: Experiment = function* (seeds) {
  const early = seeds.map((seed) =>
    playShuffled({ seed, sides: [{ style: brisk, joinsAt: 0 }, ...fieldOf(7, brisk)] }),
  );
  yield reported(
    'joining in the opening: score, of an equal share',
    meanOf(early.map((ranks) => sharesIn(ranks)[0]!)),
  );
  for (const minutes of [1, 2]) {
    const joiner = { style: brisk, joinsAt: (minutes * liveRules.generations) / 3 };
    const rounds = seeds.map((seed) => playShuffled({ seed, sides: [joiner, ...fieldOf(7, brisk)] }));
    const share = (of: 'land' | 'score') => meanOf(rounds.map((ranks) => sharesIn(ranks, of)[0]!));
    yield above(`joining after minute ${minutes}: land at the end, of an equal share`, share('land'), 50);
    yield reported(`joining after minute ${minutes}: score, of an equal share`, share('score'));
  }
};
