// Paints the pixels of one cell: woods, grid, borders and deer.
import { wrap } from '@deerwood/shared/life/grid';
import { clamp } from './camera';
import type { DeerAtlas } from './deer-atlas';
import type { Ink } from './inks';
import { directions } from './land-survey';
import { type Bitmap, blend, type Pixel } from './pixels';
import { type Textures, texturesFor } from './textures';
import type { View } from './view';
import type { Woods } from './woods';

/** A cell's look holds its ink in the lowest byte, then a byte of borders, two bits of glow and the deer's stage. */
export const [bordersShift, glowShift, stageShift] = [8, 16, 18];
const smallestGridPx = 10;

export interface Materials {
  inks: readonly Ink[];
  woods: Woods;
  atlas: DeerAtlas;
  gridInk: Pixel;
  /** What lies beyond an island's shore. */
  outside: Pixel;
}

export interface Rasterizer extends Bitmap, Materials {
  view: View;
  /** Where each visible column and row begins, in device pixels. */
  lefts: Int32Array;
  tops: Int32Array;
  /** Which column and row of the woods lies under each column and row of pixels. */
  tileColumns: Int32Array;
  tileRows: Int32Array;
  textures: Textures;
  /** The same for a texture, which is never stretched. */
  markColumns: Int32Array;
  markRows: Int32Array;
  borderPx: number;
  gridAmount: number;
}

export function createRasterizer(picture: Bitmap, view: View, materials: Materials): Rasterizer {
  const { visible, density } = view;
  const edges = (first: number, count: number, edgeOf: (cell: number) => number) =>
    Int32Array.from({ length: count + 1 }, (_, i) => Math.round(edgeOf(first + i) * density));
  const scale = view.cellSize * density;
  const { pixelsPerCell, side } = materials.woods;
  const inTile = (length: number, origin: number, stride: number) =>
    Int32Array.from(
      { length },
      (_, at) => stride * wrap(Math.floor(((at - origin) * pixelsPerCell) / scale), side),
    );
  const textures = texturesFor(scale, density);
  const inTexture = (length: number, origin: number, stride: number) =>
    Int32Array.from({ length }, (_, at) => stride * wrap(at - origin, textures.side));
  return {
    view,
    textures,
    markColumns: inTexture(picture.width, view.origin[0], 1),
    markRows: inTexture(picture.height, view.origin[1], textures.side),
    ...picture,
    ...materials,
    lefts: edges(visible.left, visible.width, view.xOf),
    tops: edges(visible.top, visible.height, view.yOf),
    tileColumns: inTile(picture.width, view.origin[0], 1),
    tileRows: inTile(picture.height, view.origin[1], side),
    borderPx: Math.max(1, Math.round(Math.min(scale / 9, 2 * density))),
    gridAmount:
      view.cellSize < smallestGridPx ? 0 : Math.round(Math.min(15, view.cellSize * 0.6) * Math.sqrt(density)),
  };
}

/** Fills the strips above, below, left and right of the visible cells. */
export function paintOutside({ pixels, width, height, lefts, tops, outside }: Rasterizer): void {
  const [left, right] = [clamp(lefts[0]!, 0, width), clamp(lefts.at(-1)!, 0, width)];
  for (let y = 0; y < height; y++) {
    const crossesForest = y >= tops[0]! && y < tops.at(-1)!;
    pixels.fill(outside, y * width, y * width + (crossesForest ? left : width));
    pixels.fill(outside, y * width + right, (y + 1) * width);
  }
}

export function paintCell(rasterizer: Rasterizer, column: number, row: number, look: number): void {
  const ink = rasterizer.inks[look & 255] ?? rasterizer.inks[0]!;
  const left = rasterizer.lefts[column]!;
  const right = rasterizer.lefts[column + 1]!;
  const top = rasterizer.tops[row]!;
  const bottom = rasterizer.tops[row + 1]!;
  paintGround(rasterizer, left, top, right, bottom, ink, ((look >> glowShift) & 3) * 256);

  if (rasterizer.gridAmount > 0) {
    wash(rasterizer, left, top, right, top + 1, rasterizer.gridInk, rasterizer.gridAmount);
    wash(rasterizer, left, top + 1, left + 1, bottom, rasterizer.gridInk, rasterizer.gridAmount);
  }

  const thickness = ink.yours ? Math.ceil(rasterizer.borderPx * 1.4) : rasterizer.borderPx;
  const borders = ink.border ? (look >> bordersShift) & 255 : 0;
  for (let side = 0; borders >> side; side++) {
    if (!((borders >> side) & 1)) continue;
    // Towards a side this is a strip along that side, and towards a corner it is a small square.
    const { dx, dy } = directions[side]!;
    const x = dx > 0 ? right - thickness : left;
    const y = dy > 0 ? bottom - thickness : top;
    wash(
      rasterizer,
      x,
      y,
      dx < 0 ? left + thickness : right,
      dy < 0 ? top + thickness : bottom,
      ink.border,
      256,
    );
  }

  if (look >> stageShift && ink.deer) paintDeer(rasterizer, left, top, look >> stageShift, ink.deer);
}

function paintGround(
  rasterizer: Rasterizer,
  left: number,
  top: number,
  right: number,
  bottom: number,
  { ground, texture }: Ink,
  glowAt: number,
): void {
  const { pixels, width, height, tileColumns, tileRows, markColumns, markRows } = rasterizer;
  const { shades } = rasterizer.woods;
  const marks = rasterizer.textures.tiles[texture]!;
  const end = Math.min(right, width);
  for (let y = Math.max(top, 0); y < bottom && y < height; y++) {
    const tileRow = tileRows[y]!;
    const markRow = markRows[y]!;
    const rowStart = y * width;
    for (let x = Math.max(left, 0); x < end; x++)
      pixels[rowStart + x] =
        ground[glowAt + shades[tileRow + tileColumns[x]!]! + marks[markRow + markColumns[x]!]!]!;
  }
}

function wash(
  { pixels, width, height }: Rasterizer,
  left: number,
  top: number,
  right: number,
  bottom: number,
  colour: Pixel,
  amount: number,
): void {
  for (let y = Math.max(top, 0); y < bottom && y < height; y++) {
    for (let x = Math.max(left, 0); x < right && x < width; x++) {
      pixels[y * width + x] = blend(pixels[y * width + x]!, colour, amount);
    }
  }
}

function paintDeer(
  { pixels, width, height, atlas }: Rasterizer,
  left: number,
  top: number,
  stage: number,
  colour: Pixel,
): void {
  const { side, masks } = atlas;
  for (let y = Math.max(top, 0); y < top + side && y < height; y++) {
    const maskRow = ((stage - 1) * side + y - top) * side - left;
    for (let x = Math.max(left, 0); x < left + side && x < width; x++) {
      const opacity = masks[maskRow + x]!;
      if (opacity > 0) pixels[y * width + x] = blend(pixels[y * width + x]!, colour, opacity + 1);
    }
  }
}
