// The forest as a small bitmap, a pixel to a cell or to a block of cells, for far views and the minimap.
import { lowestBit } from '@deerwood/shared/life/bits';
import type { Bounds } from '@deerwood/shared/life/cells';
import { deerInRow } from '@deerwood/shared/life/deer-map';
import { wrap } from '@deerwood/shared/life/grid';
import { wild } from '@deerwood/shared/life/ledger';
import type { Ink } from './inks';
import { type Bitmap, blend, createSheet, type Pixel, putOnSheet } from './pixels';
import type { Scene } from './scene';

/** The arguments with which `drawImage` picks a part of a canvas. */
export type Overview = [canvas: HTMLCanvasElement, left: 0, top: 0, width: number, height: number];

interface Veil {
  inReach: Uint8Array;
  ink: Pixel;
  amount: number;
}

/** Returns a function that paints an area of the forest, no larger than it, with `block` cells to a pixel's side. */
export function createOverview() {
  // A zoom asks for a new size in every frame, so these two are kept, and only ever grow.
  let store = new Int32Array();
  const sheet = createSheet(1, 1);

  return (scene: Scene, inks: readonly Ink[], area: Bounds, block: number, veil?: Veil): Overview => {
    const [width, height] = [Math.ceil(area.width / block), Math.ceil(area.height / block)];
    if (store.length < width * height) store = new Int32Array(2 ** Math.ceil(Math.log2(width * height)));
    const picture = { width, height, pixels: store.subarray(0, width * height) };
    paintOverview(picture, scene, inks, area, block, veil);
    putOnSheet(sheet, picture);
    return [sheet.canvas, 0, 0, width, height];
  };
}

export function paintOverview(
  { pixels, width, height }: Bitmap,
  scene: Scene,
  inks: readonly Ink[],
  area: Bounds,
  block: number,
  veil?: Veil,
): void {
  const { forest, colouring } = scene;
  const flats = new Int32Array(256).map((_, i) => (inks[i] ?? inks[0]!).flat);
  const deer = flats.map((flat, i) => (inks[i] ?? inks[0]!).deer || flat);
  const columns = new Int32Array(width).map((_, i) => wrap(area.left + i * block, forest.width));
  const columnOf = new Int32Array(forest.width).map((_, x) => wrap(x - area.left, forest.width) / block);
  const oneGround = colouring
    ? flats.every((flat) => flat === flats[0])
    : forest.ledger.land[wild] === forest.land.length;
  // Each deer brightens its pixel, so that a lone glider still shows and a crowd shows more.
  const amount = Math.round(256 / block ** 0.8);

  for (let row = 0; row < height; row++) {
    const line = pixels.subarray(row * width, (row + 1) * width);
    const y = wrap(area.top + row * block, forest.height);
    if (oneGround) line.fill(flats[0]!);
    else paintGround(line, scene, flats, columns, y);
    for (let below = 0; below < block && row * block + below < forest.height; below++)
      paintDeer(line, scene, deer, columnOf, (y + below) % forest.height, amount);
    for (let column = 0; veil && column < width; column++) {
      if (!veil.inReach[y * forest.width + columns[column]!])
        line[column] = blend(line[column]!, veil.ink, veil.amount);
    }
  }
}

function paintGround(
  line: Int32Array,
  { forest, colouring }: Scene,
  colours: Int32Array,
  columns: Int32Array,
  y: number,
): void {
  const { land, width } = forest;
  for (let column = 0; column < line.length; column++) {
    const x = columns[column]!;
    line[column] = colours[colouring ? colouring.styleAt(x, y, false) : land[y * width + x]!]!;
  }
}

function paintDeer(
  line: Int32Array,
  { forest, colouring }: Scene,
  colours: Int32Array,
  columnOf: Int32Array,
  y: number,
  amount: number,
): void {
  const { land, width, ledger } = forest;
  const allWild = ledger.land[wild] === land.length;
  const words = deerInRow(forest, y);
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]!; bits !== 0; bits &= bits - 1) {
      const x = 32 * word + lowestBit(bits);
      const column = columnOf[x]!;
      if (column >= line.length) continue;
      const ink = colouring ? colouring.styleAt(x, y, true) : allWild ? wild : land[y * width + x]!;
      line[column] = blend(line[column]!, colours[ink]!, amount);
    }
  }
}
