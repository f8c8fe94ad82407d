import { describe, expect, test } from 'vitest';
import { cellsOf, moved } from '../../life/cells';
import { isAlive, liveCells, population } from '../../life/forest';
import { conway, createRule } from '../../life/rule';
import { stepLife } from '../../life/step-life';
import { createSetUp, forestOf } from '../../set-up/set-up';
import { createTwins, firstTwinSeed, stepTwins } from './chaos';
import {
  densityRows,
  densityTrials,
  isAliveAt,
  isChangingAt,
  lowestLasting,
  publishedPercent,
  thinningOut,
  trialCount,
} from './density';
import { fireTrials, lightFire, percentBurnt, spreadFire, tippingPoint } from './fire';
import { compareSeeds, drawNumbers, loopLength, usualRecipe } from './random-numbers';
import { randomForest, runToEnd, spreadOf } from './trials';

const endingOf = (picture) =>
  runToEnd(
    forestOf(createSetUp({ width: 40, height: 40, edges: 'island' }, moved(cellsOf(picture), 16, 16))),
  );

describe('density', () => {
  test.each([
    ['a lone deer', 'O', 0, 0],
    ['a block', 'OO OO', 4, 4],
    ['a blinker, whose ends die and are born again', 'OOO', 1, 3],
  ])('the survivors of %s', (_, picture, survivors, deer) => {
    expect(endingOf(picture)).toMatchObject({ survivors, population: deer });
  });

  test('being alive and changing are told apart', () => {
    const diehard = endingOf('......O. OO...... .O...OOO');
    expect([129, 130].map((at) => [isAliveAt(diehard, at), isChangingAt(diehard, at)])).toEqual([
      [true, true],
      [false, false],
    ]);
    expect([isAliveAt(endingOf('OOO'), 600), isChangingAt(endingOf('OOO'), 600)]).toEqual([true, false]);
  });

  test('each trial agrees with simply running its forest', () => {
    const plan = { side: 16, seeds: 2 };
    const trials = [...densityTrials(plan)];
    expect(trials).toHaveLength(trialCount(plan));
    for (const trial of trials) {
      const forest = randomForest({ ...plan, ...trial });
      let survivors = liveCells(forest);
      while (forest.generation < 1500) {
        stepLife(forest);
        survivors = survivors.filter((cell) => isAlive(forest, ...cell));
        if (forest.generation === 30) expect(isAliveAt(trial, 30)).toBe(population(forest) > 0);
      }
      expect(trial.survivors).toBe(survivors.length);
    }
  });

  test('a density lasts when half of its forests do', () => {
    const trials = [
      [1, 'O'],
      [1, 'O'],
      [2, 'O'],
      [2, 'OO OO'],
    ].map(([percent, picture]) => ({ percent, edges: 'torus', ...endingOf(picture) }));
    const rows = densityRows(trials, 'torus', 600);
    expect([lowestLasting(rows, 'alive'), lowestLasting(rows, 'changing')]).toEqual([2, undefined]);
    expect(densityRows(trials, 'island', 600)).toEqual([]);
  });

  test('large forests settle near the published density', () => {
    const ends = [1, 2, 3].map((seed) => [...thinningOut(seed)].at(-1).percent);
    expect(Math.abs((ends[0] + ends[1] + ends[2]) / 3 - publishedPercent)).toBeLessThan(0.05);
  });

  test('a spread is the least, the middle and the most', () => {
    expect(spreadOf([10, 2, 9, 1])).toEqual({ least: 1, median: 5.5, most: 10 });
  });
});

describe('chaos', () => {
  const differingAfter = (difference, generations) => {
    const twins = createTwins(difference, firstTwinSeed);
    for (let i = 0; i < generations; i++) stepTwins(twins);
    return twins.differing;
  };

  test('one deer makes a difference that grows, by one cell a generation at most in each direction', () => {
    const differing = differingAfter({ kind: 'deer' }, 100);
    expect(differing[0]).toBe(1);
    expect(differing[100]).toBeGreaterThan(100);
    expect(differing.every((count, generation) => count <= (2 * generation + 1) ** 2)).toBe(true);
  });

  test('other edges or rules start alike and part, and the same rule never does', () => {
    for (const difference of [
      { kind: 'edges' },
      { kind: 'rules', rules: [conway, createRule([3, 6], [2, 3])] },
    ]) {
      expect(differingAfter(difference, 1).map(Boolean)).toEqual([false, true]);
    }
    expect(differingAfter({ kind: 'rules', rules: [conway, conway] }, 50).at(-1)).toBe(0);
  });
});

describe('fire', () => {
  test('a certain fire spreads as a diamond, and burns everything', () => {
    const fire = lightFire(100, 1);
    const fronts = [];
    while (fire.burning.length > 0) {
      fronts.push(fire.burning.length);
      spreadFire(fire);
    }
    expect(fronts.slice(0, 4)).toEqual([1, 4, 8, 12]);
    expect([fronts.length, percentBurnt(fire)]).toEqual([61, 100]);
  });

  test('with no chance one tree burns, and the tipping point is near the one half of bond percolation', () => {
    const trials = [...fireTrials()];
    expect(new Set(trials.filter(({ percent }) => percent === 0).map(({ burnt }) => burnt))).toEqual(
      new Set([100 / 61 ** 2]),
    );
    expect([50, 55]).toContain(tippingPoint(trials));
  });
});

describe('the small generator', () => {
  test('shows its arithmetic', () => {
    expect(drawNumbers(usualRecipe, 7, 2)).toEqual([
      { from: 7, product: 147, sum: 184, number: 84 },
      { from: 84, product: 1764, sum: 1801, number: 1 },
    ]);
  });

  test.each([
    [usualRecipe, 100],
    [{ times: 1, plus: 25 }, 4],
    [{ times: 10, plus: 3 }, 1],
  ])('%o loops after %i', (recipe, length) => {
    expect(loopLength(recipe, 7)).toBe(length);
  });
});

test.each([
  [usualRecipe, 7, 7, 'same-seed'],
  [usualRecipe, 7, 8, 'different'],
  [{ times: 10, plus: 37 }, 7, 17, 'same-numbers'],
  [{ times: 1, plus: 0 }, 40, 50, 'same-forest'],
])('under %j the seeds %i and %i are: %s', (recipe, one, other, likeness) => {
  expect(compareSeeds(recipe, one, other, 36)).toBe(likeness);
});
