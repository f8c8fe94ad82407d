import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { liveCells, placeDeer, population } from '../life/forest';
import { labLink, packSetUp, unpackSetUp } from './link';
import { createSetUp, forestOf, randomSetUp, setUpOf } from './set-up';

const glider = createSetUp({ width: 8, height: 5 }, cellsOf('.O. ..O OOO'));
const withCells = (head, bytes) => `${head}.${base64urlnopad.encode(deflateSync(bytes))}`;

test('any set-up comes back from its link, with its land and colours', () => {
  const side = fc.integer({ min: 3, max: 70 });
  const options = fc.record({
    width: side,
    height: side,
    edges: fc.constantFrom('torus', 'island'),
    rule: fc.record({ birth: fc.nat(255).map((mask) => mask * 2), survival: fc.nat(511) }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, fc.integer({ min: 2, max: 200 }), fc.nat(9999), (chosen, halves, generation) => {
      const filled = randomSetUp(chosen, halves / 2);
      const forest = Object.assign(forestOf(filled), { generation });
      placeDeer(forest, 1, 2, 7);
      const coloured = setUpOf(forest, [{ id: 7, colour: 3 }]);
      for (const setUp of [filled, coloured, { ...coloured, fill: filled.fill }]) {
        expect(unpackSetUp(packSetUp(setUp))).toEqual({ ok: true, value: setUp });
      }
    }),
  );
});

test('links of version 1 keep their meaning', () => {
  const rows = new Uint8Array(20);
  [rows[0], rows[4], rows[8]] = [0b010, 0b100, 0b111];
  expect(unpackSetUp(withCells('#v1.8.5.torus.B3S23.0.0.0.0', rows)).value).toEqual(glider);
  const filled = unpackSetUp(withCells('v1.8.5.torus.B3S23.42.0.30.0', new Uint8Array(20))).value;
  expect(liveCells(forestOf(filled)).join(' ')).toMatchInlineSnapshot(
    `"1,0 3,0 7,0 1,1 3,1 5,1 6,1 7,2 3,3 5,3 0,4 1,4 5,4"`,
  );
});

test('the largest random forest has a short link', () => {
  expect(labLink(randomSetUp({ width: 2048, height: 2048, seed: 5 }, 35)).length).toBeLessThan(1500);
});

test('bits beyond the width are no deer', () => {
  const full = unpackSetUp(withCells('v1.3.3.torus.B3S23.0.0.0.0', new Uint8Array(12).fill(255)));
  expect(population(forestOf(full.value))).toBe(9);
});

test.each([
  ['#rules', 'not-a-set-up'],
  ['v2.anything', 'newer'],
  [packSetUp(glider).replace('v1.8', 'v1.2049'), 'too-large'],
  [packSetUp(glider).replace('v1.8', 'v1.2'), 'damaged'],
  [packSetUp(glider).replace('B3', 'B03'), 'damaged'],
  [packSetUp(glider).replace('8.5', '8.6'), 'damaged'],
  [packSetUp(glider).slice(0, -4), 'damaged'],
  [withCells('v1.8.5.torus.B3S23.0.0.0.0', new Uint8Array(20_000_000)), 'damaged'],
])('bad link %# is refused', (link, error) => {
  expect(unpackSetUp(link)).toEqual({ ok: false, error });
});
