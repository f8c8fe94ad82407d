import { claimLand, createForest } from '@deerwood/shared/life/forest';
import { expect, test } from 'vitest';
import { watchMeadows } from './meadow-painter';

const never = -Infinity;
const here = { centre: [5, 5], radius: 2 };
const there = { centre: [15, 5], radius: 2 };

test('a bloom and a capture are seen as they happen, and not after a jump in time', () => {
  const watch = watchMeadows();
  const see = (generation, meadow) => {
    const [{ bloomedAtMs, capturedAtMs }] = watch({ forest: { generation }, meadows: [meadow] }, generation);
    return [bloomedAtMs, capturedAtMs];
  };
  expect(see(100, { ...here, holder: 1 })).toEqual([never, never]);
  expect(see(108, { ...here, holder: 2 })).toEqual([never, 108]);
  expect(see(116, { ...here, holder: 2 })).toEqual([never, 108]);
  expect(see(124, { ...there, holder: 2 })).toEqual([124, never]);
  expect(see(300, { ...there, holder: 1 })).toEqual([never, never]);
  expect(see(292, { ...there, holder: 2 })).toEqual([never, never]);
});

test('a plain patch is held by whoever has most land in it', () => {
  const watch = watchMeadows();
  const scene = { forest: createForest({ width: 20, height: 10 }), meadows: [here] };
  expect(watch(scene, 0)).toMatchObject([{ holder: 0 }]);
  claimLand(scene.forest, 6, 6, 3);
  expect(watch(scene, 50)).toMatchObject([{ holder: 3, capturedAtMs: 50 }]);
});
