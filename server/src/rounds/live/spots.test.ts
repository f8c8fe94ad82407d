import { seededRandom } from '@deerwood/shared/life/random';
import { expect, test } from 'vitest';
import { at, liveRound, placing, play, run } from '../../../../tests/support/rounds';
import { Survey } from './spots';

/** Colony 1's land is 17 to 23 along both axes. One meadow lies to its east, and the next ones to its south. */
const meadows = {
  radius: 3,
  worth: 500,
  moveEvery: 360,
  noticeSeconds: 10,
  layouts: [
    [
      [36, 20],
      [95, 20],
    ],
    [[20, 40]],
  ],
};

function spotsFor(round) {
  const random = seededRandom(1);
  return Array.from({ length: 20 }, () =>
    new Survey({ round, colony: 1, supply: 20, generation: 0, random }).forMeadow(),
  );
}

test('the way to a meadow goes towards the nearest, as far as a whole stamp stays within reach', () => {
  for (const [x] of spotsFor(liveRound({ meadows }))) expect([27, 28]).toContain(x);
});

test('one that the colony holds is passed over, for one across the wrap', () => {
  for (const [x] of spotsFor(play(liveRound({ meadows }), placing(1, at(36, 20)))))
    expect([12, 13]).toContain(x);
});

test('once the next are announced, it leads to those', () => {
  for (const [, y] of spotsFor(run(liveRound({ meadows }), 290))) expect([27, 28]).toContain(y);
});

test('with reach off it leads straight there', () => {
  for (const [x] of spotsFor(liveRound({ meadows, rules: { reach: null } })))
    expect(Math.abs(x - 36)).toBeLessThan(3);
});
