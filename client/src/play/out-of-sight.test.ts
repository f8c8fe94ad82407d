import { claimLand, createForest } from '@deerwood/shared/life/forest';
import { expect, test } from 'vitest';
import { createLookout } from './out-of-sight';

const sight = { left: -10, top: 0, width: 30, height: 30 };
const meadow = (x, y, holder = 0) => ({ centre: [x, y], radius: 5, holder });

function claim(forest, colony, left, top, side) {
  for (let i = 0; i < side * side; i++)
    claimLand(forest, left + (i % side), top + Math.floor(i / side), colony);
}

function sightingsAfterLosing(left, top, side) {
  const forest = createForest({ width: 96, height: 54 });
  claim(forest, 1, 0, 0, 50);
  const look = createLookout(1);
  look({ forest }, sight);
  claim(forest, 2, left, top, side);
  forest.generation += 16;
  const during = look({ forest }, sight);
  forest.generation += 16;
  return [during, look({ forest }, sight)];
}

test('land that is lost out of sight is an attack, until no more is lost', () => {
  expect(sightingsAfterLosing(40, 40, 5)).toEqual([[{ kind: 'attack', cell: [40, 40] }], []]);
});

test('a scratch is no attack, and nor is what can be seen', () => {
  expect(sightingsAfterLosing(40, 40, 3)).toEqual([[], []]);
  expect(sightingsAfterLosing(5, 5, 9)).toEqual([[], []]);
});

test('it points to the nearest meadows that are still to be won, across the wrap, and then to the next', () => {
  const forest = createForest({ width: 96, height: 54 });
  const meadows = [meadow(50, 15), meadow(80, 15, 2), meadow(25, 15, 1), meadow(90, 15)];
  expect(createLookout(1)({ forest, meadows }, sight)).toEqual([{ kind: 'meadow', cell: [80, 15] }]);
  const nextMeadows = { announced: [meadow(40, 40)], secondsLeft: 9 };
  expect(createLookout(1)({ forest, meadows, nextMeadows }, sight)).toEqual([
    { kind: 'nextMeadow', cell: [40, 40] },
  ]);
});
