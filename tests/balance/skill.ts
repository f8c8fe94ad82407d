// Does skill decide? The bots' levels, mindless strategies and Blueprint designs, set against each other.

import { playNowBots } from '@deerwood/server/rooms/opening';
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
import type { Match } from './play';
import { meanOf, percent, rateOf, withInterval } from './statistics';
import { always, hoarder, newcomer, scribbler, trail } from './strategies';
import type { Style } from './styles';
import { levels } from './styles';

const { easy, middle, hard } = levels;
const between = (...styles: Style[]) => ({ sides: styles.map((style) => ({ style })) });

export const bots: Experiment = function* (seeds) {
  for (const id of ['r-pentomino', 'pi-heptomino', 'acorn'] as const) {
    yield above(`a newcomer with the ${id} beats easy`, winRate(seeds, between(newcomer(id), easy)), 50);
  }
  yield above('middle beats easy', winRate(seeds, between(middle, easy)), 50);
  const variants: [string, Match['settings']][] = [
    ['', {}],
    [' on an island', { edges: 'island' }],
    [' with reach off', { reach: false }],
  ];
  for (const [where, settings] of variants) {
    yield above(`hard beats middle${where}`, winRate(seeds, { ...between(hard, middle), settings }), 80);
  }
};

export const playNow: Experiment = function* (seeds) {
  const opponents = Array<Style>(playNowBots).fill(easy);
  const first = newcomer('r-pentomino');
  const rounds = seeds.map((seed) => playShuffled({ seed, ...between(first, ...opponents) }));
  const wins = rateOf(rounds.map((ranks) => winsIn(ranks)[0]!));
  yield above(`a newcomer wins against ${playNowBots} easy bots`, wins, 50);
  const rivalsLand = rounds.map((ranks) => 1 - sharesIn(ranks, 'land')[0]! / ranks.length);
  yield reported("the bots' part of all claimed land at the end", meanOf(rivalsLand));
  const slow = always('r-pentomino', [12, 20]);
  yield reported('one who places only every 12 to 20 s wins', winRate(seeds, between(slow, ...opponents)));
  yield reported(
    'a newcomer wins against easy, easy, middle',
    winRate(seeds, between(first, easy, easy, middle)),
  );
};

const mindless: Record<string, Style> = {
  'R-pentominoes': always('r-pentomino'),
  'pi-heptominoes': always('pi-heptomino'),
  acorns: always('acorn'),
  gliders: always('glider'),
  spaceships: always('lightweight-spaceship'),
  blocks: always('block'),
  hoarding: hoarder,
  'trails of single deer': trail,
};

export const strategies: Experiment = function* (seeds) {
  const rounds = seeds.map((seed) => playShuffled({ seed, ...between(hard, ...Object.values(mindless)) }));
  const summary = (side: number) =>
    `wins ${withInterval(rateOf(rounds.map((ranks) => winsIn(ranks)[side]!)))}, ` +
    `${percent(meanOf(rounds.map((ranks) => sharesIn(ranks)[side]!)).value)} of an equal score`;
  yield { what: 'looking ahead', measured: summary(0) };
  for (const [i, name] of Object.keys(mindless).entries()) {
    const ahead = rateOf(rounds.map((ranks) => Number(ranks[i + 1]!.place < ranks[0]!.place)));
    yield {
      what: name,
      measured: `${summary(i + 1)}, beats looking ahead ${withInterval(ahead)}`,
      demand: { text: 'under 50%', met: ahead.high < 0.5 },
    };
  }
};

export const blueprint: Experiment = function* (seeds) {
  const duel = (one: Style, other: Style) => winRate(seeds, { kind: 'blueprint', ...between(one, other) });
  yield above('a tested design beats a scribble', duel(hard, scribbler), 50);
  const crowd = [{ style: hard }, ...fieldOf(7, scribbler)];
  yield above(
    'a tested design wins among 7 scribbles',
    winRate(seeds, { kind: 'blueprint', sides: crowd }),
    12.5,
  );
  yield reported('one spreading stamp beats a scribble', duel(middle, scribbler));
  yield above('hard beats middle', duel(hard, middle), 50);
  yield above('middle beats easy', duel(middle, easy), 50);
};
