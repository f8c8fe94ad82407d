import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, moved, turned } from '../life/cells';
import { createForest, liveCells, placeCells, scatterDeer } from '../life/forest';
import { seededRandom } from '../life/random';
import { createRule } from '../life/rule';
import { stepLife } from '../life/step-life';
import { library, libraryPattern } from '../patterns/library';
import { parsePattern } from '../patterns/parse-pattern';
import { cellsIn } from '../patterns/pattern';
import { compactCensus, takeCensus } from './census';

function forestOf(cells, options = {}) {
  const forest = createForest({ width: 64, height: 48, ...options });
  placeCells(forest, cells);
  return forest;
}
function run(forest, generations) {
  for (let i = 0; i < generations; i++) stepLife(forest);
  return forest;
}
const counts = (forest) =>
  Object.fromEntries(takeCensus(forest).map(({ name, objects }) => [name, objects.length]));

test('the R-pentomino leaves its published census at generation 1103', () => {
  const forest = forestOf(moved(libraryPattern('r-pentomino').cells, 320, 320), { width: 640, height: 640 });
  expect(counts(run(forest, 1103))).toEqual({
    Block: 8,
    Glider: 6,
    Beehive: 4,
    Blinker: 4,
    Boat: 1,
    Loaf: 1,
    Ship: 1,
  });
});

test.each(library.filter(({ group }) => group !== 'methuselah' && group !== 'gun'))(
  '$name is one object in every phase, across the corner of a torus',
  ({ cells, name, group, period = 1 }) => {
    const forest = forestOf(moved(cells, -1, -1));
    for (let phase = 0; phase < period; phase++, stepLife(forest)) {
      expect(takeCensus(forest)).toMatchObject([{ name, kind: group, period, objects: [expect.anything()] }]);
    }
  },
);

test.each(
  `xs4_33 xp2_7 xs6_696 xq4_153 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac xp2_7e xs12_g8o653z11 xp2_318c
   xs6_25a4 xs14_g88m952z121 xs8_69ic xs7_178c xq4_6frc xs8_25ak8 xs6_39c xs8_35ac xs14_69bqic xs8_3pm xs9_31ego
   xs10_g8o652z01 xs14_g88b96z123 xs9_4aar xs9_25ako xs8_178k8 xp3_co9nas0san9oczgoldlo0oldlogz1047210127401
   xp15_4r4z4r4`.split(/\s+/),
)('%s gets its own code back, and a common name', (apgcode) => {
  const census = takeCensus(forestOf(cellsIn(parsePattern(apgcode).value)));
  expect(census).toMatchObject([{ apgcode, name: expect.not.stringMatching(/\d/) }]);
});

test.each([
  ['two blocks a cell apart', 'OO.OO OO.OO', { Block: 2 }],
  ['a traffic light', '..OOO . O.....O O.....O O.....O . ..OOO', { Blinker: 4 }],
  ['a glider leaving a block', 'OO OO . ....O .....O ...OOO', { Block: 1, Glider: 1 }],
  [
    'a block beside a pentadecathlon',
    '..O....O OO.OOOO.OO ..O....O . . . . . . OO OO',
    { Block: 1, Pentadecathlon: 1 },
  ],
  ['a blinker about to hit a block', 'O..OO O..OO O', { 'Still changing': 1 }],
  ['a block near an R-pentomino', '.OO.......OO OO........OO .O', { Block: 1, 'Still changing': 1 }],
])('%s', (_, picture, expected) => {
  expect(counts(forestOf(cellsOf(picture)))).toEqual(expected);
});

test('the edges count: a shore kills a blinker, and a torus holds a ring', () => {
  expect(counts(forestOf(cellsOf('.....OOO'), { edges: 'island' }))).toEqual({ 'Still changing': 1 });
  const rings = forestOf(cellsOf('OOOOOO . OOOOOO .'), { width: 6, height: 4 });
  expect(counts(rings)).toEqual({ 'Still life of 12 deer that needs the forest’s edges': 1 });
});

test("objects are followed under the forest's own rule", () => {
  const seeds = forestOf(cellsOf('O. .O'), { rule: createRule([2], []) });
  expect(takeCensus(seeds)).toMatchObject([{ apgcode: 'xp2_12', name: 'Oscillator of period 2' }]);
});

test('in any forest every deer is counted once, and a settled one has nothing still changing', () => {
  const sides = fc.integer({ min: 3, max: 40 });
  const options = fc.record({
    width: sides,
    height: sides,
    edges: fc.constantFrom('torus', 'island'),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, fc.constantFrom(0, 30, 2000), (chosen, generations) => {
      const forest = createForest(chosen);
      scatterDeer(forest, 0.35, seededRandom(chosen.seed));
      const deer = liveCells(run(forest, generations));
      const census = takeCensus(forest);
      const counted = census.flatMap(({ objects }) => objects.flat());
      expect(counted.sort((a, b) => a[1] - b[1] || a[0] - b[0])).toEqual(deer);
      if (`${liveCells(run(forest, 6))}` === `${deer}`) {
        expect(census.map(({ kind }) => kind)).not.toContain('changing');
      }
    }),
    { numRuns: 200 },
  );
});

test.each(library.filter(({ group }) => group === 'gun'))(
  '$name has its period in every phase, apart from its gliders and a bystander',
  ({ cells, name, period }) => {
    const tub = moved(cellsOf('.O. O.O .O.'), -8, 12);
    const forest = forestOf(moved([...cells, ...tub], 80, 80), { width: 200, height: 200, edges: 'island' });
    // Coprime with both periods, so that each phase of the shorter is seen, and a sample of the longer.
    const stride = period > 30 ? 7 : 1;
    for (let generation = 0; generation < 2 * period; generation += stride, run(forest, stride)) {
      expect(takeCensus(forest).filter(({ name }) => name !== 'Glider')).toMatchObject([
        { kind: 'gun', name, period, objects: [expect.anything()] },
        { name: 'Tub' },
      ]);
    }
  },
);

test('guns are counted one by one, turned any way and across a seam, and a broken one is no gun', () => {
  const { cells } = libraryPattern('gosper-glider-gun');
  const two = [...moved(cells, -10, -4), ...moved(turned(cells), 80, 50)];
  expect(counts(forestOf(two, { width: 160, height: 120 }))).toEqual({ 'Gosper glider gun': 2 });
  expect(takeCensus(forestOf(cells.slice(1))).map(({ kind }) => kind)).not.toContain('gun');
});

test('progress rises from 0 to 1', () => {
  const forest = createForest({ width: 96, height: 96 });
  scatterDeer(forest, 0.1, seededRandom(1));
  const progress = Array.from(compactCensus(forest), (done) => Number(done.toFixed(6)));
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1) > 0.9, progress.at(-1) <= 1]).toEqual([0, true, true]);
});
