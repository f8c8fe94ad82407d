import { expect, test } from 'vitest';
import { at, liveRound, placing, play, run } from '../../../../tests/support/rounds';
import { scoreOf } from '../round';
import { liveRules } from './live-round';
import { multiplierAt } from './scoring';

/** One lonely deer takes the home's 49 cells to 50, which is one per cent of the forest. */
const holdingOnePerCent = (rules) => play(liveRound({ rules }), placing(1, at(20, 26)));

test.each([
  [0, 1],
  [480, 1],
  [481, 2],
  [960, 2],
  [961, 3],
  [1440, 3],
  [5000, 3],
])('at generation %i land counts %i times', (generation, multiplier) => {
  expect(multiplierAt(liveRules, generation)).toBe(multiplier);
});

test('a share of the land scores every 8 generations: once, then twice, then three times', () => {
  const round = holdingOnePerCent();
  const scores = [7, 1, 472, 480, 480].map((generations) => scoreOf(run(round, generations), 1));
  expect(scores).toEqual([0, 1, 60, 180, 360]);
  expect(round.phase).toBe('results');
});

test('added time scores as the last third does, and moves no earlier boundary', () => {
  const round = play(run(holdingOnePerCent(), 8), ['extend', 10]);
  expect(scoreOf(run(round, 5000), 1)).toBe(360 + 10 * 3);
  expect(round.forest.generation).toBe(1520);
});

test('by land at the end, the score is the land', () => {
  const round = run(holdingOnePerCent({ scoring: 'landAtEnd' }), 1440);
  expect([scoreOf(round, 1), scoreOf(round, 2)]).toEqual([50, 49]);
});
