// Is there an opponent for everyone? The bots' levels against each other, and "Play now" finding a player's own.

import { mix } from '@deerwood/shared/life/hash';
import { botLevels, playNowBots } from '@deerwood/shared/rounds/bot-levels';
import { type LevelResult, nextLevel } from '@deerwood/shared/rounds/next-level';
import { above, between, type Experiment, playShuffled, reported, winRate, within } from './experiment';
import { rateOf } from './statistics';
import { always, newcomer, people } from './strategies';
import { levels, type Style } from './styles';

export const bots: Experiment = function* (seeds) {
  for (const [i, level] of botLevels.slice(1).entries()) {
    const below = botLevels[i]!;
    // Two rounds of three make a step, and more than nineteen of twenty a cliff.
    yield within(`${level} beats ${below}`, winRate(seeds, between(levels[level], levels[below])), 67, 95);
  }
  yield above('middle beats blind', winRate(seeds, between(levels.middle, people.blind)), 50);
  for (const name of ['open ground', 'best of three previews', 'meadows'] as const)
    yield above(`hard beats ${name}`, winRate(seeds, between(levels.hard, people[name])), 50);
};

const playNowField = (player: Style, level: string) =>
  between(player, ...Array<Style>(playNowBots).fill(levels[level]));

export const firstRound: Experiment = function* (seeds) {
  const wins = (player: Style) => winRate(seeds, playNowField(player, nextLevel([])));
  yield above('a newcomer wins their first round', wins(newcomer('r-pentomino')), 50);
  yield reported('one who places only every 12 to 20 s', wins(always('r-pentomino', [12, 20])));
  yield reported('blind', wins(people.blind));
  yield reported('blind, against the second level', winRate(seeds, playNowField(people.blind, botLevels[1])));
};

/** A visitor plays nine rounds, and those from the fifth on are counted. */
const settlingRounds = 4;
const countedRounds = 5;

function visit(player: Style, seed: number): LevelResult[] {
  const results: LevelResult[] = [];
  while (results.length < settlingRounds + countedRounds) {
    const level = nextLevel(results);
    const [own, ...rivals] = playShuffled({
      seed: mix(seed, results.length),
      ...playNowField(player, level),
    });
    results.push({ level, score: own!.score, rivalScore: Math.max(...rivals.map(({ score }) => score)) });
  }
  return results.slice(settlingRounds);
}

export const playNow: Experiment = function* (seeds) {
  const visits = seeds.slice(0, Math.ceil(seeds.length / countedRounds));
  for (const [name, player] of Object.entries({ ...people, 'the hard bot': levels.hard })) {
    const results = visits.flatMap((seed) => visit(player, seed));
    const met = botLevels.flatMap((level) => {
      const count = results.filter((result) => result.level === level).length;
      return count > 0 ? `${level} ${count}` : [];
    });
    const wins = rateOf(results.map(({ score, rivalScore }) => Number(score > rivalScore)));
    yield within(`${name} (meets ${met.join(', ')}) wins`, wins, 30, 70);
  }
};
