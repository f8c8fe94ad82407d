import { expect, test } from 'vitest';
import { at, liveRound, placing, play, run } from '../../../tests/support/rounds';
import { leadersAmong, pointsFor, pointsForPlace, rankColonies, withPlaces } from './ranking';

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
  const shown = (places) =>
    leadersAmong(
      places.map((place) => ({ place })),
      () => true,
    ).length;
  const inOrder = (count) => Array.from({ length: count }, (_, i) => i + 1);
  expect([1, 2, 3, 4, 5, 10, 11, 200].map(inOrder).map(shown)).toEqual([1, 1, 2, 2, 3, 3, 5, 5]);
  expect(shown([1, 2, 2, 2, 2, 2])).toBe(1);
  expect(shown([1, 2, 3, 4, 5, 5, 7, 8, 9, 10, 11, 12])).toBe(6);
  expect(shown(Array(30).fill(1))).toBe(0);
  expect(shown([...Array(29).fill(1), 30])).toBe(0);
  expect(shown([1, ...Array(27).fill(2), 29, 30])).toBe(1);
});

test('points fall evenly from 100 to 20, and every place is worth more than the next', () => {
  expect([1, 2, 3, 4, 5].map((place) => pointsForPlace(place, 5))).toEqual([100, 80, 60, 40, 20]);
  expect(pointsForPlace(1, 1)).toBe(100);
  expect(new Set(Array.from({ length: 64 }, (_, i) => pointsForPlace(i + 1, 64))).size).toBe(64);
});

test('those who tried and scored nothing count as last, however many they are', () => {
  const ranks = [
    { place: 1, tookPart: true, scored: true },
    ...Array(29).fill({ place: 2, tookPart: true, scored: false }),
  ];
  expect(ranks.slice(0, 2).map((rank) => pointsFor(rank, ranks))).toEqual([100, 20]);
});
