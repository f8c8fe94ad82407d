// Decals: sprites that are blended into the forest's picture, and again only over those cells that are painted anew.
//
// Without a graphics card, copying a class's names and meadows over each frame costs as much as painting its deer.
import type { Bounds } from '@deerwood/shared/life/cells';
import { wrap } from '@deerwood/shared/life/grid';
import type { DecalCoat } from './cell-painter';
import { unpainted } from './cell-rasterizer';
import { mark } from './land-survey';
import { type Bitmap, blend } from './pixels';
import { intersection, type View } from './view';

export interface Decal {
  /** Equal for the same sprite at the same place in the forest, wherever the camera has panned to. */
  key: string;
  bitmap: Bitmap;
  /** In the picture's pixels. */
  left: number;
  top: number;
}

/** The decals on one cell, from the bottom up. */
type Stack = Decal[];

/** Returns the unwrapped cells under a decal. A cell begins at the pixel nearest to its edge. */
function cellsUnder({ bitmap, left, top }: Decal, { origin: [x, y], cellSize, density }: View): Bounds {
  // The nudge settles which way an edge that lies between two pixels goes. A cell too many does no harm.
  const cellOf = (pixel: number, nudge: number) => Math.floor((pixel + 0.5 + nudge) / (cellSize * density));
  const [column, row] = [cellOf(left - x, -0.01), cellOf(top - y, -0.01)];
  return {
    left: column,
    top: row,
    width: cellOf(left + bitmap.width - 1 - x, 0.01) + 1 - column,
    height: cellOf(top + bitmap.height - 1 - y, 0.01) + 1 - row,
  };
}

/** Blends in the part of a decal that lies within a rectangle of the picture. */
function blendPart(picture: Bitmap, decal: Decal, left: number, top: number, right: number, bottom: number) {
  const { pixels, width, height } = picture;
  const { bitmap } = decal;
  const source = bitmap.pixels;
  const start = Math.max(left, decal.left, 0);
  const end = Math.min(right, decal.left + bitmap.width, width);
  const last = Math.min(bottom, decal.top + bitmap.height, height);
  for (let y = Math.max(top, decal.top, 0); y < last; y++) {
    let from = (y - decal.top) * bitmap.width + start - decal.left;
    for (let at = y * width + start; at < y * width + end; at++, from++) {
      const pixel = source[from]!;
      const opacity = pixel >>> 24;
      if (opacity > 0) pixels[at] = blend(pixels[at]!, pixel, opacity + 1);
    }
  }
}

/** The function is given all the decals of a picture, from the bottom up. The coat that it returns must be painted. */
export function createDecals(): (decals: readonly Decal[], view: View) => DecalCoat {
  let shown = new Map<string, Bounds>();
  let revision = 0;
  let covered = new Uint16Array();
  let stacks: Stack[] = [];
  /** What `covered` was last worked out for. */
  let charted = '';

  return (decals, view) => {
    const { visible } = view;
    const earlier = shown;
    const now = new Map<string, Bounds>();
    const spoiled: Bounds[] = [];
    for (const decal of decals) now.set(decal.key, cellsUnder(decal, view));
    for (const [key, cells] of now) if (!earlier.has(key)) spoiled.push(cells);
    for (const [key, cells] of earlier) if (!now.has(key)) spoiled.push(cells);
    shown = now;
    if (spoiled.length > 0) revision++;

    return {
      revision,
      prepare({ width, height }, painted, stale) {
        for (const cells of spoiled) {
          const { left, top, width: across, height: down } = intersection(cells, visible);
          for (let y = top; y < top + down; y++) {
            for (let x = left; x < left + across; x++) {
              painted[(y - visible.top) * visible.width + x - visible.left] = unpainted;
              if (stale) mark(stale, width, wrap(y, height) * width + wrap(x, width));
            }
          }
        }
        if (charted === `${revision} ${view.signature}`) return covered;
        charted = `${revision} ${view.signature}`;
        if (covered.length < painted.length) covered = new Uint16Array(painted.length);
        covered.fill(0);
        stacks = [[]];
        for (const decal of decals) chart(covered, stacks, visible, now.get(decal.key)!, decal);
        return covered;
      },
      paintOver({ picture, lefts, tops }, column, row, stack) {
        for (const decal of stacks[stack]!)
          blendPart(picture, decal, lefts[column]!, tops[row]!, lefts[column + 1]!, tops[row + 1]!);
      },
    };
  };
}

/** Adds a decal to the stack of each cell under it. Cells that had the same stack still do. */
function chart(covered: Uint16Array, stacks: Stack[], visible: Bounds, cells: Bounds, decal: Decal): void {
  const { left, top, width, height } = intersection(cells, visible);
  const alone = stacks.push([decal]) - 1;
  const onTopOf = new Map<number, number>();
  for (let y = top; y < top + height; y++) {
    const start = (y - visible.top) * visible.width + left - visible.left;
    for (let slot = start; slot < start + width; slot++) {
      const under = covered[slot]!;
      if (under !== 0 && !onTopOf.has(under)) onTopOf.set(under, stacks.push([...stacks[under]!, decal]) - 1);
      covered[slot] = under === 0 ? alone : onTopOf.get(under)!;
    }
  }
}
