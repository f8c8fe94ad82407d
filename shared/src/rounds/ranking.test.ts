import { expect, test } from 'vitest';
import { at, liveRound, placing, play, run } from '../../../tests/support/rounds';
import { leadersShown, rankColonies, withPlaces } from './ranking';

const places = (round) => rankColonies(round).map(({ colony, place }) => [colony.id, place]);

test('equals share a place, and the next place is skipped', () => {
  const rows = [3, 9, 5, 9, 3].map((points) => ({ points }));
  expect(withPlaces(rows, (a, b) => b.points - a.points).map(({ place }) => place)).toEqual([1, 1, 3, 4, 4]);
});

test('score comes first, then land, then a shared place', () => {
  const round = liveRound({ sizes: [1, 1, 1] });
  expect(places(round)).toEqual([
    [1, 1],
    [2, 1],
    [3, 1],
  ]);
  play(round, placing(3, at(70, 26, 'O.'.repeat(10))));
  expect(places(round)).toEqual([
    [3, 1],
    [1, 2],
    [2, 2],
  ]);
  play(run(round, 400), placing(2, at(40, 26, 'O'.repeat(20))));
  expect(places(round)).toEqual([
    [3, 1],
    [2, 2],
    [1, 3],
  ]);
});

test('the wild is never ranked', () => {
  expect(places(run(liveRound({ wild: { percent: 40, cells: [] } }), 20))).toHaveLength(2);
});

test('hiding low ranks always hides last place', () => {
  expect([2, 3, 4, 5, 10, 11, 200].map(leadersShown)).toEqual([1, 2, 2, 3, 3, 5, 5]);
});
