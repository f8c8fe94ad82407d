// The forest as a small bitmap, a pixel to a cell or to a block of cells, for far views and the minimap.
import type { Bounds } from '@deerwood/shared/life/cells';
import { forEachDeer } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import type { Ink } from './inks';
import { blend, createBitmap, createSheet, imageOf } from './pixels';
import type { Scene } from './scene';

/** Returns a function that paints an area of the forest, no larger than it, with `block` cells to a pixel's side. */
export function createOverview() {
  let picture = createBitmap(1, 1);
  let sheet = createSheet(1, 1);

  return (
    { forest, colouring }: Scene,
    inks: readonly Ink[],
    area: Bounds,
    block: number,
  ): HTMLCanvasElement => {
    const [width, height] = [Math.ceil(area.width / block), Math.ceil(area.height / block)];
    if (width !== picture.width || height !== picture.height) {
      [picture, sheet] = [createBitmap(width, height), createSheet(width, height)];
    }
    const { pixels } = picture;
    const inkAt = (x: number, y: number, alive: boolean) =>
      inks[colouring ? colouring.styleAt(x, y, alive) : forest.land[y * forest.width + x]!] ?? inks[0]!;

    const columns = Int32Array.from({ length: width }, (_, i) => wrap(area.left + i * block, forest.width));
    for (let row = 0, at = 0; row < height; row++) {
      const y = wrap(area.top + row * block, forest.height);
      for (let column = 0; column < width; column++, at++) {
        pixels[at] = inkAt(columns[column]!, y, false).flat;
      }
    }

    // Each deer brightens its pixel, so that a lone glider still shows and a crowd shows more.
    const amount = Math.round(256 / block ** 0.8);
    const pixelsAlong = (length: number, first: number) =>
      Int32Array.from({ length }, (_, cell) => wrap(cell - first, length) / block);
    const [columnOf, rowOf] = [pixelsAlong(forest.width, area.left), pixelsAlong(forest.height, area.top)];
    forEachDeer(forest, (x, y) => {
      if (columnOf[x]! >= width || rowOf[y]! >= height) return;
      const at = rowOf[y]! * width + columnOf[x]!;
      const { deer, flat } = inkAt(x, y, true);
      pixels[at] = blend(pixels[at]!, deer || flat, amount);
    });

    sheet.putImageData(imageOf(picture), 0, 0);
    return sheet.canvas;
  };
}
