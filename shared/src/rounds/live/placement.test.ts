import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, joining, liveRound, placing, play } from '../../../../tests/support/rounds';
import { unpackCells } from '../../game/packed-cells';
import { claimLand, createForest, landAt } from '../../life/forest';
import { offsetBetween } from '../../life/grid';
import { checkPlacement, withinReach } from './placement';
import { supplyOf } from './supply';

function verdict(round, cells, seat = 1) {
  const { value, error } = checkPlacement(round, seat, cells);
  return error ?? unpackCells(value, 100);
}

// Seat 1's home covers 17 to 23 along both axes.
test.each([
  [31, 20, true],
  [32, 20, false],
  [9, 9, true],
  [8, 9, false],
  [31, 31, true],
  [31, 32, false],
])('reach is 8 cells along each axis: (%i, %i) is %s', (x, y, allowed) => {
  expect(verdict(liveRound(), at(x, y))).toEqual(allowed ? [[x, y]] : 'outOfReach');
});

test('reach crosses the edges of a torus, and stops at the shore of an island', () => {
  const [torus, island] = ['torus', 'island'].map((edges) =>
    liveRound({ edges, sizes: [1], homes: [[3, 3]] }),
  );
  expect(verdict(torus, at(92, 42))).toEqual([[92, 42]]);
  expect(verdict(torus, at(-8, -8))).toEqual([[92, 42]]);
  expect(verdict(torus, at(91, 42))).toBe('outOfReach');
  expect(verdict(island, at(99, 3))).toBe('outOfReach');
  expect(verdict(island, at(3, 49))).toBe('outOfReach');
  expect(verdict(island, at(-1, 0, 'OO'))).toBe('offForest');
});

test('reach agrees with measuring the distance to the land', () => {
  const cell = fc.tuple(fc.nat(20), fc.nat(12));
  fc.assert(
    fc.property(fc.constantFrom('torus', 'island'), cell, cell, fc.nat(9), (edges, land, spot, reach) => {
      const forest = createForest({ width: 21, height: 13, edges });
      claimLand(forest, ...land, 1);
      const distance = Math.max(...offsetBetween(forest, land, spot).map(Math.abs));
      expect(withinReach(forest, 1, spot, reach)).toBe(distance <= reach);
    }),
    { numRuns: 1000 },
  );
});

test('reach is from the land held before the placement, and one cell too far refuses it all', () => {
  const round = liveRound();
  expect(verdict(round, at(31, 20, 'OO'))).toBe('outOfReach');
  play(round, placing(1, at(31, 20)));
  expect(verdict(round, at(39, 20))).toEqual([[39, 20]]);
});

test("a rival's land gives no reach, and can be placed on", () => {
  const round = liveRound({
    homes: [
      [20, 20],
      [33, 20],
    ],
  });
  expect(verdict(round, at(33, 20))).toBe('outOfReach');
  play(round, placing(1, verdict(round, at(30, 20))));
  expect(landAt(round.forest, 30, 20)).toBe(1);
});

test('without reach, anywhere will do', () => {
  expect(
    verdict(liveRound({ rules: { reach: null } }), [
      [0, 0],
      [70, 40],
    ]),
  ).toHaveLength(2);
});

test('cells that hold a deer, or are given twice, are skipped and cost nothing', () => {
  const round = play(liveRound(), placing(2, at(20, 20)));
  const cells = verdict(round, [...at(20, 20, 'OOO'), [21, 20], [121, 70]]);
  expect(cells).toEqual(at(21, 20, 'OO'));
  play(round, placing(1, cells));
  expect([supplyOf(round, 1), landAt(round.forest, 20, 20)]).toEqual([18, 2]);
  expect(verdict(round, at(20, 20, 'OOO'))).toBe('occupied');
});

test('the whole supply can be spent, and no more', () => {
  const round = liveRound();
  const row = (length) => at(10, 20, 'O'.repeat(length));
  expect(verdict(round, row(20))).toHaveLength(20);
  expect(verdict(round, row(21))).toBe('shortOfSupply');
  expect(verdict(play(round, placing(2, at(10, 20))), row(21))).toHaveLength(20);
});

test.each([
  [
    'a corner to corner',
    [
      [60, 30],
      [75, 45],
    ],
    true,
  ],
  [
    'one too wide',
    [
      [60, 30],
      [76, 30],
    ],
    false,
  ],
  [
    'one too tall',
    [
      [60, 30],
      [60, 46],
    ],
    false,
  ],
  [
    'across both edges',
    [
      [95, 45],
      [10, 10],
    ],
    true,
  ],
  [
    'too wide across the edge',
    [
      [95, 0],
      [11, 0],
    ],
    false,
  ],
  [
    'too wide on both sides of the first',
    [
      [60, 30],
      [52, 30],
      [68, 30],
    ],
    false,
  ],
])('a colony without land places anywhere within a 16 × 16 square: %s', (_, cells, allowed) => {
  const answer = verdict(play(liveRound(), joining(3, 3)), cells, 3);
  expect(allowed ? answer.length : answer).toBe(allowed ? 2 : 'tooSpreadOut');
});

test('a colony that has lost all its land is not out', () => {
  const round = liveRound({ rules: { homeRadius: 0 } });
  expect(verdict(round, at(70, 40))).toBe('outOfReach');
  expect(verdict(play(round, placing(2, at(20, 20))), at(70, 40))).toEqual([[70, 40]]);
});

test('only those who are playing place, and only until the results', () => {
  expect(verdict(liveRound(), at(20, 20), 9)).toBe('notPlaying');
  expect(verdict(play(liveRound(), ['leave', 1]), at(20, 20))).toBe('notPlaying');
  expect(verdict(play(liveRound(), ['end']), at(20, 20))).toBe('notNow');
});
