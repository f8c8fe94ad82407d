import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, moved } from './cells';
import { forestChecksum } from './checksum';
import { copyForest, createForest, liveCells, placeCells, removeDeer, scatterDeer } from './forest';
import { below, pick, seededRandom } from './random';
import { conway, createRule } from './rule';
import { step } from './step';
import { stepLife } from './step-life';
import { wakeAll } from './tiles';

const awakeTiles = (forest) => forest.awake.filter(Boolean).length;

test('still lifes and blinkers sleep, and a glider keeps only its own tiles awake', () => {
  const forest = createForest({ width: 320, height: 320 });
  placeCells(forest, moved(cellsOf('OO...OOO OO......'), 31, 15));
  for (let i = 0; i < 3; i++) step(forest);
  expect(awakeTiles(forest)).toBe(0);
  expect(forest.ledger.lonely[0]).toBe(2);
  placeCells(forest, moved(cellsOf('.O. ..O OOO'), 100, 100));
  for (let i = 0; i < 300; i++) {
    step(forest);
    expect([1, 2, 3, 4]).toContain(awakeTiles(forest));
  }
});

test('a busy forest that has died down goes back to sleep', () => {
  const forest = createForest({ width: 320, height: 320 });
  scatterDeer(forest, 1, seededRandom(1));
  for (let i = 0; i < 300; i++) stepLife(forest);
  expect(awakeTiles(forest)).toBe(0);
});

test('a forest is busy while many tiles change, with or without the kernel', () => {
  for (const simd of [true, false]) {
    const forest = createForest({ width: 320, height: 320, simd });
    const busyAfter = (steps) => {
      for (let i = 0; i < steps; i++) stepLife(forest);
      return forest.busy;
    };
    const placeInTiles = (picture, y) => {
      for (let x = 8; x < 320; x += 32) placeCells(forest, moved(cellsOf(picture), x, y));
    };
    for (let y = 4; y < 160; y += 16) placeInTiles('OOO', y);
    expect(busyAfter(70)).toBe(false);
    placeInTiles('.O. ..O OOO', 200);
    expect(busyAfter(8)).toBe(false);
    for (const y of [232, 264]) placeInTiles('.O. ..O OOO', y);
    expect(busyAfter(1)).toBe(true);
    expect(busyAfter(70)).toBe(true);
  }
});

// With every tile awake and no SIMD, the engine is the plain loop that step.test.ts holds to the naive one.
test('skipping tiles changes nothing, whatever is done between steps', () => {
  const shapes = ['O', 'OO OO', 'OOO', '.OOO OOO.', 'OO.. O... ...O ..OO', '.O. ..O OOO', 'OOO O.. .O.'];
  const rules = [conway, conway, createRule([3, 6], [2, 3]), createRule([3], [0, 2, 3]), createRule([2], [])];
  const anyOptions = fc.record({
    width: fc.oneof(fc.integer({ min: 3, max: 200 }), fc.constantFrom(32, 33, 64, 65, 97, 192)),
    height: fc.oneof(fc.integer({ min: 3, max: 100 }), fc.constantFrom(16, 17, 32, 33, 49, 96)),
    edges: fc.constantFrom('torus', 'island'),
    simd: fc.boolean(),
    seed: fc.nat(),
  });
  const stateOf = (forest) =>
    [forestChecksum(forest), ...Object.values(forest.ledger).map((column) => column.slice(0, 4))].join(' ');

  fc.assert(
    fc.property(anyOptions, (options) => {
      const random = seededRandom(options.seed);
      const nearSeam = (side, tile) => tile * below(random, side / tile + 1) + below(random, 6) - 4;
      const [plain, subject] = [createForest({ ...options, simd: false }), createForest(options)];
      const forests = [plain, subject];
      plain.generation = subject.generation = 200;

      for (let i = 0; i < 120; i++) {
        const deed = below(random, 60);
        if (deed < 6) {
          const shape = cellsOf(pick(random, shapes));
          const cells = moved(shape, nearSeam(options.width, 32), nearSeam(options.height, 16));
          const colony = below(random, 4);
          for (const forest of forests) placeCells(forest, cells, colony);
        } else if (deed < 10) {
          const cell = pick(random, [[0, 0], ...liveCells(plain)]);
          for (const forest of forests) removeDeer(forest, ...cell);
        } else if (deed === 10) {
          plain.rule = forests[1].rule = pick(random, rules);
        } else if (deed < 13) {
          forests[1] = copyForest(forests[1]);
        }
        wakeAll(plain);
        forests.forEach(deed === 13 ? stepLife : step);
        expect(stateOf(forests[1])).toBe(stateOf(plain));
      }
    }),
    { numRuns: 200 },
  );
});
