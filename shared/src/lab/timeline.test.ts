import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { deerMapOf, earlierMapOf } from '../life/deer-map';
import { createForest, isAlive, liveCells, placeCells } from '../life/forest';
import { createRule } from '../life/rule';
import { step } from '../life/step';
import { centredSetUp, forestOf, randomSetUp, setUpOf } from '../set-up/set-up';
import { createCheckpoints } from './checkpoints';
import { rowsOf } from './run-stats';
import { checkpointBytes, createTimeline, oldestAge } from './timeline';

const shape = (picture, side = 12) => centredSetUp({ width: side, height: side }, cellsOf(picture));
const total = (column) => column.reduce((sum, count) => sum + count);

/** Every generation of a plain run, with ages and originals counted cell by cell. */
function plainRun(setUp, generations) {
  const forest = forestOf(setUp);
  const { width, ledger } = forest;
  let ages = new Uint8Array(forest.land.length);
  let originals = liveCells(forest);
  const run = [];
  while (run.length <= generations) {
    const before = liveCells(forest);
    run.push({
      generation: forest.generation,
      deer: deerMapOf(forest),
      earlier: earlierMapOf(forest),
      land: setUp.land && forest.land.slice(),
      ages,
      stats: {
        generation: forest.generation,
        deer: before.length,
        born: total(ledger.born),
        lonely: total(ledger.lonely),
        overcrowded: total(ledger.overcrowded),
        originals: originals.length,
      },
    });
    step(forest);
    const older = new Uint8Array(ages.length);
    for (const [x, y] of before) {
      if (isAlive(forest, x, y)) older[y * width + x] = Math.min(oldestAge, ages[y * width + x] + 1);
    }
    ages = older;
    originals = originals.filter((cell) => isAlive(forest, ...cell));
  }
  return run;
}

function inColonies(setUp) {
  const forest = Object.assign(createForest(setUp), { generation: 1001 });
  for (const cell of liveCells(forestOf(setUp))) placeCells(forest, [cell], 1 + (cell[0] % 3));
  return setUpOf(
    forest,
    [1, 2, 3].map((id) => ({ id, colour: id })),
  );
}

test('every visit, in any order and however often interrupted, finds exactly what a plain run had there', () => {
  const options = fc.record({
    width: fc.integer({ min: 20, max: 45 }),
    height: fc.integer({ min: 10, max: 24 }),
    edges: fc.constantFrom('torus', 'island'),
    rule: fc.constantFrom(undefined, createRule([3, 6], [2, 3])),
    seed: fc.nat(),
  });
  const visit = fc.record({
    at: fc.nat(200),
    ages: fc.boolean(),
    hurried: fc.boolean(),
    abandoned: fc.boolean(),
  });
  const property = fc.property(
    options,
    fc.boolean(),
    fc.array(visit, { minLength: 10 }),
    (chosen, coloured, visits) => {
      const plain = randomSetUp(chosen, 35);
      const setUp = coloured ? inColonies(plain) : plain;
      const run = plainRun(setUp, 200);
      const timeline = createTimeline(setUp, 1000);
      for (const { at, ages, hurried, abandoned } of visits) {
        const to = setUp.generation + at;
        const seek = () => timeline.seek({ to, ages }, () => !hurried);
        let snapshot = seek();
        while (snapshot?.generation !== to && !abandoned) snapshot = seek();
        if (!snapshot) continue;
        const { reached, settled, ...found } = snapshot;
        const expected = run[snapshot.generation - setUp.generation];
        expect(found).toEqual({ ...expected, ages: ages ? expected.ages : undefined });
      }
    },
  );
  fc.assert(property, { numRuns: 30 });
});

test('the largest forest steps back exactly, after a run that would not fit in its memory', () => {
  const setUp = randomSetUp({ width: 2048, height: 2048, seed: 3 }, 30);
  const memory = checkpointBytes / 8;
  const timeline = createTimeline(setUp, memory);
  const visits = [1, 45, 198, 199, 200];
  const bytesAt = (to) => Buffer.from(timeline.seek({ to }).deer.buffer);
  const forwards = visits.map(bytesAt);
  expect(visits.toReversed().map((to) => bytesAt(to).equals(forwards.pop()))).not.toContain(false);
  expect(200 * setUp.deer.byteLength).toBeGreaterThan(10 * memory);
  expect(timeline.bytes()).toBeLessThan(memory + 2 ** 16);
});

test('checkpoints stay close together near the present, and spread over the past', () => {
  const checkpoints = createCheckpoints({ generation: 0 }, 48);
  for (let generation = 16; generation <= 100_000; generation += 16) checkpoints.add({ generation });
  expect(checkpoints.count()).toBe(48);
  for (const back of [1, 10, 100, 1000, 10_000, 90_000]) {
    const wanted = 100_000 - back;
    expect(wanted - checkpoints.atOrBefore(wanted).generation).toBeLessThanOrEqual(16 + back / 2);
  }
});

test.each([
  ['OO', 1, 'extinct'],
  ['OO O.', 2, 'still'],
  ['OOO', 50, 'repeating'],
])('running %s stops at generation %i, %s', (picture, generation, kind) => {
  const timeline = createTimeline(shape(picture));
  expect(timeline.seek({ to: 50, running: true })).toMatchObject({ generation, settled: { kind } });
  expect(timeline.seek({ to: 60, running: true }).generation).toBe(60);
});

test('the numbers go to a spreadsheet once each, however often they were visited', () => {
  const timeline = createTimeline(shape('OOO'));
  for (const to of [2, 0, 1]) timeline.seek({ to });
  expect(rowsOf(timeline.table(2))).toEqual([
    [0, 3, 0, 0, 0, 3],
    [1, 3, 2, 2, 0, 1],
    [2, 3, 2, 2, 0, 1],
  ]);
});
