import { expect, test } from 'vitest';
import { at, joining, liveRound, placing, play, run } from '../../../../tests/support/rounds';
import { createForest } from '../../life/forest';
import { loadRound, roundChecksum, saveRound, scoreOf } from '../round';
import { capturesSince, cellsOfPatch, meadowsOf, nextMeadowMove } from './meadows';
import { meadowScoreOf } from './scoring';

/** One meadow, worth 10% of the forest, which is at (35, 20) and (35, 40) by turns. */
const meadows = {
  radius: 5,
  worth: 500,
  moveEvery: 360,
  noticeSeconds: 10,
  layouts: [[[35, 20]], [[35, 40]]],
};
const withMeadow = (options = {}) => liveRound({ meadows, ...options });
/** Deer that die at once, and leave that many cells of land. */
const claiming = (seat, y, cells) => placing(seat, at(33, y, 'O.'.repeat(cells)));
const holders = (round) => meadowsOf(round).map(({ holder }) => holder);

test('a meadow is round, wraps around a torus and stops at a shore', () => {
  const corner = { centre: [0, 0] as const, radius: 2 };
  const cellsOn = (edges) => cellsOfPatch(createForest({ width: 20, height: 20, edges }), corner);
  expect(cellsOn('torus')).toHaveLength(21);
  expect(cellsOn('torus')).toContainEqual([18, 19]);
  expect(cellsOn('island')).toHaveLength(8);
});

test('most land takes it, and a tie leaves it where it was', () => {
  const round = withMeadow();
  const after = (...events) => holders(run(play(round, ...events), 8));
  expect(after()).toEqual([0]);
  expect(after(claiming(1, 18, 1), claiming(2, 22, 1))).toEqual([0]);
  expect(after(claiming(2, 22, 2))).toEqual([2]);
  expect(after(claiming(1, 18, 2))).toEqual([2]);
  expect(after(claiming(1, 18, 3))).toEqual([1]);
});

test('a capture is seen once, with who lost it', () => {
  const round = run(play(withMeadow(), claiming(1, 18, 1)), 8);
  const first = capturesSince(round, 0);
  expect(capturesSince(run(round, 8), 8)).toEqual([]);
  run(play(round, claiming(2, 22, 2)), 8);
  expect(capturesSince(round, 16)).toMatchObject([{ holder: 2, formerHolder: 1, since: 24 }]);
  expect(first).toEqual([{ centre: [35, 20], radius: 5, holder: 1, formerHolder: 0, since: 8 }]);
});

test('it pays its worth at each scoring, times the multiplier, on top of land', () => {
  const [round, plain] = [withMeadow(), liveRound()].map((each) => run(play(each, claiming(1, 18, 1)), 1440));
  // From generation 8 to 360, from 720 to 960 double, and from there to 1,080 triple.
  expect(meadowScoreOf(round, 1)).toBe(10 * (44 + 2 * 30 + 3 * 15));
  expect(scoreOf(round, 1)).toBe(scoreOf(plain, 1) + meadowScoreOf(round, 1));
  expect(scoreOf(round, 2)).toBe(scoreOf(plain, 2));
});

test('by land at the end, a meadow adds its worth in cells for the part of the round that it was held', () => {
  const round = run(play(withMeadow({ rules: { scoring: 'landAtEnd' } }), claiming(1, 18, 1)), 1440);
  expect(scoreOf(round, 1)).toBe(50 + Math.round((500 * (44 + 45)) / 180));
});

test.each([4, 8, 32])('the next are announced ten seconds ahead, at a speed of %i too', (speed) => {
  const round = play(run(withMeadow(), 359 - 10 * speed), ['speed', speed]);
  expect(nextMeadowMove(round)).toMatchObject({ secondsLeft: 11, announced: [] });
  expect(nextMeadowMove(run(round, 1))).toEqual({
    generationsLeft: 10 * speed,
    secondsLeft: 10,
    announced: [{ centre: [35, 40], radius: 5 }],
  });
  expect(meadowsOf(run(round, 10 * speed))).toMatchObject([{ centre: [35, 40], since: 360 }]);
});

test('the last stay until the end, unless time is added', () => {
  const round = run(withMeadow(), 1430);
  expect(nextMeadowMove(round)).toBeUndefined();
  const longer = play(loadRound(saveRound(round)), ['extend', 30]);
  expect(meadowsOf(run(round, 10))).toMatchObject([{ centre: [35, 40] }]);
  expect(nextMeadowMove(longer)).toMatchObject({ generationsLeft: 10 });
  expect(meadowsOf(run(longer, 10))).toMatchObject([{ centre: [35, 20] }]);
});

test('a latecomer can take one, and a team is paid once', () => {
  const late = run(play(run(withMeadow(), 8), joining(3, 3), claiming(3, 20, 1)), 16);
  const team = run(play(withMeadow({ sizes: [2, 1] }), claiming(1, 18, 1), claiming(2, 22, 1)), 16);
  expect([meadowScoreOf(late, 3), meadowScoreOf(team, 1)]).toEqual([10, 10]);
});

test('a saved round goes on the same, in steps of any size', () => {
  const round = run(play(withMeadow(), placing(1, at(30, 20, '.OO OO. .O.'))), 100);
  const loaded = loadRound(saveRound(round));
  for (let i = 0; i < 200; i++) run(loaded, 3);
  expect(roundChecksum(loaded)).toBe(roundChecksum(run(round, 600)));
  expect(loaded.meadows).toEqual(round.meadows);
  expect(meadowScoreOf(loaded, 1)).toBeGreaterThan(0);
});

test('a round without them has none, and nothing to announce', () => {
  const round = run(liveRound(), 350);
  expect([meadowsOf(round), nextMeadowMove(round), meadowScoreOf(round, 1)]).toEqual([[], undefined, 0]);
});
