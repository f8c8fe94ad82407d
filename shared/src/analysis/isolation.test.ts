import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createForest, liveCells, placeCells } from '../life/forest';
import { conway } from '../life/rule';
import { step } from '../life/step';
import { cellOf, spotOf, stepPlane } from './isolation';

test('under any rule, deer do on the plane what they do in the middle of an island', () => {
  const anyRule = fc.record({ birth: fc.nat(255).map((mask) => mask << 1), survival: fc.nat(511) });
  const place = fc.integer({ min: 4, max: 15 });
  const anyCells = fc.array(fc.tuple(place, place), { maxLength: 80, size: 'max' });
  fc.assert(
    fc.property(fc.oneof(fc.constant(conway), anyRule), anyCells, (rule, cells) => {
      const forest = createForest({ width: 20, height: 20, edges: 'island', rule });
      placeCells(forest, cells);
      let spots = liveCells(forest).map(spotOf);
      for (let i = 0; i < 3; i++) {
        step(forest);
        spots = stepPlane(spots, rule);
        expect(spots.map(cellOf)).toEqual(liveCells(forest));
      }
    }),
  );
});
