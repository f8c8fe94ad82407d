import { expect, test } from 'vitest';
import { placeMiddleOf } from './rank-badges';

test('a place lies left of its label, and right of a bare emblem at the board’s left edge', () => {
  const middleBeside = (left, named) => placeMiddleOf({ box: { left, width: 20 }, named }, 10, 100);
  expect([middleBeside(103, true), middleBeside(116, false), middleBeside(103, false)]).toEqual([
    113, 110, 129,
  ]);
});
