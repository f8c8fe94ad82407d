// Paints the pixels of one cell: woods, grid, borders, deer and the veil beyond a player's reach.
import { lowestBit } from '@deerwood/shared/life/bits';
import { wrap } from '@deerwood/shared/life/grid';
import { clamp } from './camera';
import type { DeerAtlas } from './deer-atlas';
import type { Ink } from './inks';
import { directions } from './land-survey';
import { type Bitmap, blend, type Pixel } from './pixels';
import { markShift, type Textures, texturesFor } from './textures';
import type { View } from './view';
import type { Woods } from './woods';

/** A cell's look holds its ink in the lowest byte, then a byte of borders, two bits of glow and the deer's stage. */
export const bordersShift = 8;
export const glowShift = 16;
export const stageShift = 18;
const stageBits = 7 << stageShift;
/** Above those: whether it is out of reach, and whether the line around the reach runs along a side. */
export const veilBits = { veiled: 1 << 21, lineAtLeft: 1 << 22, lineAtTop: 1 << 23 };
export const unpainted = -1;
const smallestGridPx = 10;

export interface Materials {
  /** Device pixels to a cell, and to a CSS pixel. */
  scale: number;
  density: number;
  inks: readonly Ink[];
  woods: Woods;
  atlas: DeerAtlas;
  /** For the grid, and the line around the reach. */
  lineInk: Pixel;
  veilInk: Pixel;
  /** Of 256. */
  veilAmount: number;
  /** What lies beyond an island's shore. */
  outside: Pixel;
}

export class Rasterizer {
  readonly picture: Bitmap;
  /** Where each visible column and row begins, in device pixels. */
  lefts = new Int32Array();
  tops = new Int32Array();
  private readonly backing: Bitmap;
  private readonly materials: Materials;
  private readonly textures: Textures;
  /** Which column and row of the woods lies under each column and row of pixels. */
  private readonly tileColumns: Int32Array;
  private readonly tileRows: Int32Array;
  /** The same for a texture, which is never stretched. */
  private readonly markColumns: Int32Array;
  private readonly markRows: Int32Array;
  private readonly borderPx: number;
  private readonly gridAmount: number;
  private readonly veiledInks: Ink[] = [];
  private readonly veil = (colour: Pixel) => blend(colour, this.materials.veilInk, this.materials.veilAmount);

  constructor(picture: Bitmap, backing: Bitmap, materials: Materials) {
    const { scale, density } = materials;
    const cellSize = scale / density;
    this.picture = picture;
    this.backing = backing;
    this.materials = materials;
    this.textures = texturesFor(scale, density);
    this.tileColumns = new Int32Array(picture.width);
    this.tileRows = new Int32Array(picture.height);
    this.markColumns = new Int32Array(picture.width);
    this.markRows = new Int32Array(picture.height);
    this.borderPx = Math.max(1, Math.round(Math.min(scale / 9, 2 * density)));
    this.gridAmount =
      cellSize < smallestGridPx ? 0 : Math.round(Math.min(15, cellSize * 0.6) * Math.sqrt(density));
  }

  /** Call before painting, and whenever the view has moved. */
  aim({ visible, origin: [x, y] }: View): void {
    const { scale, woods } = this.materials;
    this.lefts = edgesOf(visible.left, visible.width, x, scale);
    this.tops = edgesOf(visible.top, visible.height, y, scale);
    layTile(this.tileColumns, x, woods.pixelsPerCell / scale, woods.side, 1);
    layTile(this.tileRows, y, woods.pixelsPerCell / scale, woods.side, woods.side);
    layTile(this.markColumns, x, 1, this.textures.side, 1);
    layTile(this.markRows, y, 1, this.textures.side, this.textures.side);
  }

  /** Fills the strips above, below, left and right of the visible cells. */
  paintOutside(): void {
    const { lefts, tops } = this;
    const { pixels, width, height } = this.picture;
    const [left, right] = [clamp(lefts[0]!, 0, width), clamp(lefts.at(-1)!, 0, width)];
    for (let y = 0; y < height; y++) {
      const crossesForest = y >= tops[0]! && y < tops.at(-1)!;
      pixels.fill(this.materials.outside, y * width, y * width + (crossesForest ? left : width));
      pixels.fill(this.materials.outside, y * width + right, (y + 1) * width);
    }
  }

  paintCell(column: number, row: number, look: number, oldLook: number): void {
    const { lineInk, density } = this.materials;
    const ink = this.inkOf(look);
    const left = this.lefts[column]!;
    const right = this.lefts[column + 1]!;
    const top = this.tops[row]!;
    const bottom = this.tops[row + 1]!;
    const stage = (look & stageBits) >> stageShift;
    const lined = look & (veilBits.lineAtLeft | veilBits.lineAtTop);

    // A newborn can go straight on to ground that is bare, and otherwise as it was.
    if (oldLook !== (look & ~stageBits) || stage === 0 || lined) {
      this.paintGround(left, top, right, bottom, ink, ((look >> glowShift) & 3) * 256);
      if (this.gridAmount > 0) {
        const gridInk = look & veilBits.veiled ? this.veil(lineInk) : lineInk;
        this.wash(left, top, right, top + 1, gridInk, this.gridAmount);
        this.wash(left, top + 1, left + 1, bottom, gridInk, this.gridAmount);
      }
      if (ink.border) this.paintBorders(left, top, right, bottom, ink, (look >> bordersShift) & 255);
    }
    if (stage > 0 && ink.deer) this.paintDeer(left, top, stage, ink.deer);

    if (!lined) return;
    const linePx = Math.ceil(density);
    if (look & veilBits.lineAtLeft)
      this.wash(left, top, Math.min(left + linePx, right), bottom, lineInk, 128);
    if (look & veilBits.lineAtTop) this.wash(left, top, right, Math.min(top + linePx, bottom), lineInk, 128);
  }

  swapWithBacking(column: number, row: number): void {
    const { pixels, width, height } = this.picture;
    const others = this.backing.pixels;
    const start = Math.max(this.lefts[column]!, 0);
    const end = Math.min(this.lefts[column + 1]!, width);
    const last = Math.min(this.tops[row + 1]!, height);
    for (let y = Math.max(this.tops[row]!, 0); y < last; y++) {
      for (let at = y * width + start; at < y * width + end; at++) {
        const pixel = pixels[at]!;
        pixels[at] = others[at]!;
        others[at] = pixel;
      }
    }
  }

  /** Out of reach a cell is painted in inks that are veiled already, which saves going over its pixels twice. */
  private inkOf(look: number): Ink {
    const { inks } = this.materials;
    const ink = inks[look & 255] ?? inks[0]!;
    if (!(look & veilBits.veiled)) return ink;
    this.veiledInks[look & 255] ??= {
      ...ink,
      ground: ink.ground.map(this.veil),
      deer: ink.deer && this.veil(ink.deer),
      border: ink.border && this.veil(ink.border),
    };
    return this.veiledInks[look & 255]!;
  }

  private paintGround(
    left: number,
    top: number,
    right: number,
    bottom: number,
    ink: Ink,
    glowAt: number,
  ): void {
    const { tileColumns, tileRows, markColumns, markRows } = this;
    const { pixels, width, height } = this.picture;
    const { shades } = this.materials.woods;
    const { ground } = ink;
    const marks = this.textures.tiles[ink.texture]!;
    const last = Math.min(bottom, height);
    // One number holds the texture's marks for 32 pixels of a row.
    for (let start = Math.max(left, 0); start < right && start < width; start += 32) {
      const end = Math.min(right, width, start + 32);
      const markColumn = markColumns[start]!;
      for (let y = Math.max(top, 0); y < last; y++) {
        const tileRow = tileRows[y]!;
        const rowStart = y * width;
        for (let x = start, run = marks[markRows[y]! + markColumn]!; x < end; x++, run >>= 1)
          pixels[rowStart + x] =
            ground[glowAt | shades[tileRow + tileColumns[x]!]! | ((run & 1) << markShift)]!;
      }
    }
  }

  private paintBorders(
    left: number,
    top: number,
    right: number,
    bottom: number,
    ink: Ink,
    sides: number,
  ): void {
    const thickness = ink.yours ? Math.ceil(this.borderPx * 1.4) : this.borderPx;
    for (let rest = sides; rest !== 0; rest &= rest - 1) {
      // Towards a side this is a strip along that side, and towards a corner it is a small square.
      const { dx, dy } = directions[lowestBit(rest)]!;
      const x = dx > 0 ? right - thickness : left;
      const y = dy > 0 ? bottom - thickness : top;
      this.wash(x, y, dx < 0 ? left + thickness : right, dy < 0 ? top + thickness : bottom, ink.border, 256);
    }
  }

  private wash(
    left: number,
    top: number,
    right: number,
    bottom: number,
    colour: Pixel,
    amount: number,
  ): void {
    const { pixels, width, height } = this.picture;
    const start = Math.max(left, 0);
    const end = Math.min(right, width);
    for (let y = Math.max(top, 0); y < bottom && y < height; y++) {
      for (let at = y * width + start; at < y * width + end; at++)
        pixels[at] = amount === 256 ? colour : blend(pixels[at]!, colour, amount);
    }
  }

  private paintDeer(left: number, top: number, stage: number, colour: Pixel): void {
    const { pixels, width, height } = this.picture;
    const { side, masks } = this.materials.atlas;
    const start = Math.max(left, 0);
    const end = Math.min(left + side, width);
    for (let y = Math.max(top, 0); y < top + side && y < height; y++) {
      const maskRow = ((stage - 1) * side + y - top) * side - left;
      for (let x = start, at = y * width + start; x < end; x++, at++) {
        const opacity = masks[maskRow + x]!;
        if (opacity === 255) pixels[at] = colour;
        else if (opacity > 0) pixels[at] = blend(pixels[at]!, colour, opacity + 1);
      }
    }
  }
}

function edgesOf(first: number, count: number, origin: number, scale: number) {
  const edges = new Int32Array(count + 1);
  for (let i = 0; i <= count; i++) edges[i] = origin + Math.round((first + i) * scale);
  return edges;
}

/** Notes where in a repeating tile each pixel falls, when the tile starts at `origin` and passes at `pace`. */
function layTile(places: Int32Array, origin: number, pace: number, side: number, stride: number): void {
  const first = Math.floor(-origin * pace);
  const lapStart = first - wrap(first, side);
  for (let at = 0; at < places.length; at++)
    places[at] = stride * (((Math.floor((at - origin) * pace) - lapStart) | 0) % side);
}
