import { expect, test } from 'vitest';
import { fullGrown } from './deer-atlas';
import { createGrowth } from './growth';

function after({ generations = 1, gapMs = 125, replaced = false }) {
  const growth = createGrowth();
  const forest = { generation: 0 };
  growth.noteForest(forest, 1000 - gapMs);
  forest.generation += generations;
  growth.noteForest(replaced ? { ...forest } : forest, 1000);
  return growth;
}

test('a step eases over the time between generations', () => {
  expect([1000, 1040, 1070, 1100, 9000].map(after({}).stageAt)).toEqual([1, 2, 3, 4, 4]);
});

test.each([{ generations: 4 }, { generations: -1 }, { gapMs: 20 }, { replaced: true }])(
  'nothing eases after %o',
  (change) => {
    expect(after(change).stageAt(1000)).toBe(fullGrown);
  },
);
