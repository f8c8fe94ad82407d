import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { deerMapOf, earlierMapOf } from '../life/deer-map';
import { createForest, isAlive, liveCells, placeCells } from '../life/forest';
import { createRule } from '../life/rule';
import { step } from '../life/step';
import { centredSetUp, forestOf, randomSetUp, setUpOf } from '../set-up/set-up';
import { createCheckpoints } from './checkpoints';
import { createTallies, mostTallies, sheetOfTallies } from './tallies';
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
      tally: {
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
        const travel = () => timeline.travel({ to, ages }, () => !hurried);
        let moment = travel();
        while (moment?.generation !== to && !abandoned) moment = travel();
        if (!moment) continue;
        const { reached, settled, graph, ...found } = moment;
        const expected = run[moment.generation - setUp.generation];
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
  const bytesAt = (to) => Buffer.from(timeline.travel({ to }).deer.buffer);
  const forwards = visits.map(bytesAt);
  expect(visits.toReversed().map((to) => bytesAt(to).equals(forwards.pop()))).not.toContain(false);
  expect(200 * setUp.deer.byteLength).toBeGreaterThan(10 * memory);
  expect(timeline.bytes()).toBeLessThan(memory + 2 ** 16);
});

test('a very long run stays within its memory', () => {
  const timeline = createTimeline(shape('.O. ..O OOO'), 10_000);
  const { graph } = timeline.travel({ to: 300_001 });
  expect(timeline.bytes()).toBeLessThanOrEqual(10_000 + mostTallies * 24);
  expect(graph.generation.length).toBeLessThanOrEqual(513);
  expect([graph.generation[0], graph.generation.at(-1)]).toEqual([0, 300_001]);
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
  expect(timeline.travel({ to: 50, running: true })).toMatchObject({ generation, settled: { kind } });
  expect(timeline.travel({ to: 60, running: true }).generation).toBe(60);
});

test('the numbers go to a spreadsheet once each, however often they were visited', () => {
  const timeline = createTimeline(shape('OOO'));
  for (const to of [2, 0, 1]) timeline.travel({ to });
  const headings = { generation: 'g', deer: 'd', born: 'b', lonely: 'l', overcrowded: 'o', originals: 'f' };
  expect(sheetOfTallies(timeline.table(), headings)).toEqual([
    [...'gdblof'],
    [0, 3, 0, 0, 0, 3],
    [1, 3, 2, 2, 0, 1],
    [2, 3, 2, 2, 0, 1],
  ]);
});

test('full tallies keep every second row, and always the latest', () => {
  const tallyOf = (n) => ({ generation: n, deer: 2 * n, born: 0, lonely: 0, overcrowded: 0, originals: 0 });
  const tallies = createTallies(tallyOf(5), 4);
  for (let n = 6; n <= 15; n++) tallies.add(tallyOf(n));
  expect([...tallies.table(Infinity).generation]).toEqual([5, 9, 13, 15]);
  expect([...tallies.table(2).deer]).toEqual([10, 26, 30]);
});
