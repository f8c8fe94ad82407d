// Does skill decide? Mindless habits, and Blueprint designs, set against each other.

import {
  above,
  between,
  type Experiment,
  fieldOf,
  playShuffled,
  reported,
  sharesIn,
  winRate,
  winsIn,
} from './experiment';
import { meanOf, percent, rateOf, withInterval } from './statistics';
import { always, hoarder, people, scribbler, trail } from './strategies';
import type { Style } from './styles';
import { levels } from './styles';

const { easy, middle, hard } = levels;

const mindless: Record<string, Style> = {
  'R-pentominoes': always('r-pentomino'),
  'pi-heptominoes': always('pi-heptomino'),
  acorns: always('acorn'),
  gliders: always('glider'),
  spaceships: always('lightweight-spaceship'),
  blocks: always('block'),
  'blind tapping': people.blind,
  'always for a meadow': people.meadows,
  hoarding: hoarder,
  'trails of single deer': trail,
};

/** Nobody in the first forest thinks, so there a habit has its best chance. The hard bot joins them in the second. */
export const strategies: Experiment = function* (seeds) {
  const styles = Object.values(mindless);
  const rounds = seeds.map((seed) => playShuffled({ seed, ...between(...styles) }));
  for (const [i, name] of Object.keys(mindless).entries()) {
    const wins = rateOf(rounds.map((ranks) => winsIn(ranks)[i]!));
    const share = meanOf(rounds.map((ranks) => sharesIn(ranks)[i]!));
    yield {
      what: name,
      measured: `wins ${withInterval(wins)}, ${percent(share.value)} of an equal score`,
      demand: { text: 'under 50%', met: wins.high < 0.5 },
    };
  }
  yield above('looking ahead wins among them all', winRate(seeds, between(hard, ...styles)), 50);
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
