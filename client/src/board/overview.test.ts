import { createForest, isAlive, landAt, placeDeer } from '@deerwood/shared/life/forest';
import { below, seededRandom } from '@deerwood/shared/life/random';
import { expect, test } from 'vitest';
import { mixInks } from './inks';
import { paintOverview } from './overview';
import { blend, createBitmap } from './pixels';

const colonies = [1, 2].map((id) => ({ id, colour: id, texture: id, emblem: id, name: '' }));

test.each([
  [1, 3],
  [1, 1],
  [3, 3],
  [3, 1],
])(
  'with %i cells to a side and %i kinds of deer, a pixel is its ground, lit by each deer',
  (block, kinds) => {
    const forest = createForest({ width: 69, height: 21 });
    const random = seededRandom(4);
    for (let i = 0; i < 400; i++)
      placeDeer(forest, below(random, 69), below(random, 21), below(random, kinds));
    const inks = mixInks({ colonies }, 'dusk');
    // The area crosses both seams of the torus.
    const area = { left: -9, top: 15, width: 45, height: 12 };
    const picture = createBitmap(area.width / block, area.height / block);
    paintOverview(picture, { forest }, inks, area, block);

    const expected = picture.pixels.map((_, at) => {
      const cells = Array.from({ length: block ** 2 }, (_, i) => [
        (69 + area.left + (at % picture.width) * block + (i % block)) % 69,
        (area.top + Math.floor(at / picture.width) * block + Math.floor(i / block)) % 21,
      ]);
      const inkAt = (cell) => inks[landAt(forest, ...cell)];
      return cells
        .filter((cell) => isAlive(forest, ...cell))
        .reduce(
          (pixel, cell) => blend(pixel, inkAt(cell).deer, Math.round(256 / block ** 0.8)),
          inkAt(cells[0]).flat,
        );
    });
    expect(picture.pixels).toEqual(expected);
  },
);
