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
import { type Ending, type Match, play } from './play';
import { chanceOfUnevenness, meanOf, percent, sum, withInterval } from './statistics';
import { brisk } from './strategies';
import { levels } from './styles';

type Table = [name: string, match: Omit<Match, 'seed'>];

/** Half of its placements go for a meadow, so it would find any home that is better placed for them. */
const equals = (count: number, members?: number) =>
  fieldOf(count, levels.keen).map((side) => ({ ...side, members }));

const tables: Table[] = [
  ...(['torus', 'island'] as const).flatMap((edges): Table[] => [
    ...[2, 3, 4, 8, 30].map(
      (count): Table => [`${count} seats, ${edges}`, { sides: equals(count), settings: { edges } }],
    ),
    [`4 teams of 3, ${edges}`, { sides: equals(4, 3), settings: { edges } }],
  ]),
  ['8 seats, Blueprint', { sides: fieldOf(8, levels.middle), kind: 'blueprint' }],
];

const measures = {
  wins: winsIn,
  score: (ranks: Ending[]) => sharesIn(ranks),
  meadows: (ranks: Ending[]) => sharesIn(ranks, 'meadowScore'),
};

const measuresOf = ([, { kind }]: Table) =>
  Object.entries(measures).filter(([name]) => kind !== 'blueprint' || name !== 'meadows');

/** A seat keeps its home, colony number and turn in every round here. A room's shuffle would hide any edge. */
export const seats: Experiment = function* (seeds) {
  // All the tests together may raise a false alarm in one run out of twenty.
  const leastChance = 0.05 / tables.flatMap(measuresOf).length;
  for (const table of tables) {
    const [what, match] = table;
    const rounds = seeds.map((seed) => play({ ...match, seed }));
    const tests = measuresOf(table).map(([name, measure]) => {
      const rows = rounds.map(measure);
      const means = rows[0]!.map((_, seat) => sum(rows.map((row) => row[seat]!)) / rows.length);
      const chance = chanceOfUnevenness(rows);
      return {
        chance,
        text: `${name} ${percent(Math.min(...means))} to ${percent(Math.max(...means))} (p = ${chance.toFixed(3)})`,
      };
    });
    yield {
      what,
      measured: tests.map(({ text }) => text).join(', '),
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
  for (const minutes of [0, 1, 2]) {
    const joiner = { style: brisk, joinsAt: (minutes * liveRules.generations) / 3 };
    const when = minutes === 0 ? 'joining in the opening' : `joining after minute ${minutes}`;
    const [rounds, plainRounds] = [true, false].map((meadows) =>
      seeds.map((seed) =>
        playShuffled({ seed, sides: [joiner, ...fieldOf(7, brisk)], settings: { meadows } }),
      ),
    );
    const share = (of: 'land' | 'score', among = rounds!) =>
      meanOf(among.map((ranks) => sharesIn(ranks, of)[0]!));
    yield above(`${when}: land at the end, of an equal share`, share('land'), 50);
    yield reported(`${when}: score, of an equal share`, share('score'));
    yield reported(`${when}: the same without meadows`, share('score', plainRounds));
  }
};
