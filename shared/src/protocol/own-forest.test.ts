import { expect, test } from 'vitest';
import { unpackCells } from '../game/packed-cells';
import { cellsOf } from '../life/cells';
import { createForest, placeCells, scatterDeer } from '../life/forest';
import { seededRandom } from '../life/random';
import { ownForestOf } from './own-forest';

test('only a forest that fits becomes the forest of a room', () => {
  const cells = cellsOf('.O. ..O OOO');
  const small = createForest({ width: 4, height: 3 });
  placeCells(small, cells);
  expect(unpackCells(ownForestOf(small).value.cells, 4)).toEqual(cells);

  expect(ownForestOf(createForest({ width: 513, height: 3 })).error).toBe('too-large');
  const full = createForest({ width: 200, height: 151 });
  scatterDeer(full, 1, seededRandom(1));
  expect(ownForestOf(full).error).toBe('too-many-deer');
});
