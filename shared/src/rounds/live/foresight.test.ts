import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Cell, cellsOf, moved } from '../../life/cells';
import { forestChecksum } from '../../life/checksum';
import { copyForest, createForest, type Forest, placeCells } from '../../life/forest';
import { below, seededRandom } from '../../life/random';
import { previewSpread, runAhead } from './foresight';

const burst = cellsOf('.OO OO. .O.');
const numbered = (forest: Forest, cells: Cell[]) =>
  cells.map(([x, y]) => y * forest.width + x).sort((a, b) => a - b);

function wonInWholeForest(forest: Forest, cells: Cell[], generations: number) {
  const [placed, untouched] = [copyForest(forest), copyForest(forest)];
  placeCells(placed, cells, 1);
  runAhead(placed, generations);
  runAhead(untouched, generations);
  return [...placed.land.keys()].filter((cell) => placed.land[cell] === 1 && untouched.land[cell] !== 1);
}

test('a lone deer wins only the cell that it stood on', () => {
  expect(previewSpread(createForest({ width: 96, height: 54 }), 1, [[-1, 5]], 24)).toEqual([[95, 5]]);
});

test('nothing placed wins nothing', () => {
  expect(previewSpread(createForest({ width: 96, height: 54 }), 1, [], 24)).toEqual([]);
});

test('a pattern given on both sides of the seam is one pattern', () => {
  const forest = createForest({ width: 200, height: 120 });
  const beyond = moved(burst, 199, 119);
  const wrapped = beyond.map(([x, y]): Cell => [x % 200, y % 120]);
  expect(numbered(forest, previewSpread(forest, 1, wrapped, 24))).toEqual(
    wonInWholeForest(forest, beyond, 24),
  );
});

test('a preview is what the whole forest would do, among rivals, at seams and on shores, and changes nothing', () => {
  const shape = fc.record({
    width: fc.integer({ min: 40, max: 160 }),
    height: fc.integer({ min: 40, max: 120 }),
    edges: fc.constantFrom('torus' as const, 'island' as const),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(shape, (options) => {
      const forest = createForest(options);
      const random = seededRandom(options.seed);
      const somewhere = () => moved(burst, below(random, forest.width) - 1, below(random, forest.height) - 1);
      for (let i = 0; i < 12; i++) placeCells(forest, somewhere(), 1 + (i % 2));
      runAhead(forest, 20);
      const [cells, before] = [somewhere(), forestChecksum(forest)];
      expect(numbered(forest, previewSpread(forest, 1, cells, 24))).toEqual(
        wonInWholeForest(forest, cells, 24),
      );
      expect(forestChecksum(forest)).toBe(before);
    }),
  );
});
