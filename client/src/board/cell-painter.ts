// Paints ground, borders and deer into a picture of the board, touching only the cells whose look has changed.
//
// Without a graphics card each canvas call costs as much as hundreds of pixels, and few cells change in a
// generation. So a cell's whole look is packed into one number, and compared with what was painted there last.
// Most changes are a deer that comes and goes on the same ground. Such a cell is painted both ways once, and the way
// that is not on show waits in a second bitmap, the backing.
import { lowestBit } from '@deerwood/shared/life/bits';
import type { Bounds } from '@deerwood/shared/life/cells';
import { type DeerMap, wordsInMap } from '@deerwood/shared/life/deer-map';
import { type Forest, isAlive, wasAlive } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { wild } from '@deerwood/shared/life/ledger';
import {
  bordersShift,
  glowShift,
  type Materials,
  Rasterizer,
  stageShift,
  unpainted,
  veilBits,
} from './cell-rasterizer';
import { fullGrown } from './deer-atlas';
import { glowStepAt, shownBorders } from './land-survey';
import type { Scene } from './scene';
import type { SlidingBitmap } from './sliding-bitmap';
import { type Moment, watchForStaleCells } from './stale-cells';
import { intersection, type View } from './view';

/** The decals of one frame: see decals.ts. */
export interface DecalCoat {
  /** Rises whenever one comes or goes. */
  revision: number;
  /** Marks the cells under those that came or went as unpainted and stale. Returns the number of each visible cell's stack of decals, or 0. */
  prepare(forest: Forest, painted: Int32Array, stale: DeerMap | undefined): Uint16Array;
  paintOver(rasterizer: Rasterizer, column: number, row: number, stack: number): void;
}

export type CellPainter = (scene: Scene, view: View, moment: Moment, coat?: DecalCoat) => void;

/** Added to a painted look while the backing holds the same cell with its deer gone, or with it back again. */
const backed = 1 << 24;

/** The backing is as large as the picture. Each view must give a cell as many device pixels as the materials were made for. */
export function createCellPainter(
  picture: SlidingBitmap,
  backing: SlidingBitmap,
  materials: Materials,
): CellPainter {
  const rasterizer = new Rasterizer(picture, backing, materials);
  const findStale = watchForStaleCells();
  let last: View | undefined;
  /** The look that each visible cell was last painted with, in reading order. It swaps with the spare at each move. */
  let painted = new Int32Array();
  let spare = new Int32Array();

  return (scene, view, moment, coat) => {
    const { visible } = view;
    let kept = visible;
    if (last?.signature !== view.signature) {
      const count = visible.width * visible.height;
      if (spare.length < count) spare = new Int32Array(count);
      spare.fill(unpainted);
      kept = last
        ? keepWholeCells(rasterizer, last.visible, painted, visible, spare)
        : { ...visible, height: 0 };
      const [x, y] = (last ?? view).origin;
      for (const bitmap of [picture, backing]) bitmap.slide(view.origin[0] - x, view.origin[1] - y);
      [last, painted, spare] = [view, spare, painted];
      rasterizer.aim(view);
      if (scene.forest.edges === 'island') rasterizer.paintOutside();
    }
    paintChanges(rasterizer, painted, scene, visible, moment, kept, findStale(scene, moment), coat);
  };
}

/** A pan moves every cell by the same whole number of pixels, so those that were fully in sight are kept. Returns them. */
function keepWholeCells(
  { lefts, tops, picture }: Rasterizer,
  from: Bounds,
  fromLooks: Int32Array,
  to: Bounds,
  toLooks: Int32Array,
): Bounds {
  const [cutLeft, cutTop] = [Number(lefts[0]! < 0), Number(tops[0]! < 0)];
  const kept = intersection(to, {
    left: from.left + cutLeft,
    top: from.top + cutTop,
    width: from.width - cutLeft - Number(lefts.at(-1)! > picture.width),
    height: from.height - cutTop - Number(tops.at(-1)! > picture.height),
  });
  for (let y = kept.top; y < kept.top + kept.height && kept.width > 0; y++) {
    const start = (y - from.top) * from.width + kept.left - from.left;
    toLooks.set(fromLooks.subarray(start, start + kept.width), (y - to.top) * to.width + kept.left - to.left);
  }
  return kept;
}

/** Of the cells that are `kept`, only the `stale` ones are looked at. */
function paintChanges(
  rasterizer: Rasterizer,
  painted: Int32Array,
  { forest, colouring }: Scene,
  visible: Bounds,
  { survey: { land, borders, glow }, stage, inReach }: Moment,
  kept: Bounds,
  stale: DeerMap | undefined,
  coat: DecalCoat | undefined,
): void {
  const covered = coat?.prepare(forest, painted, stale);
  const { width, height } = forest;
  const wordsPerRow = wordsInMap(width, 1);
  const firstKept = kept.left - visible.left;
  for (let row = 0; row < visible.height; row++) {
    const y = wrap(visible.top + row, height);
    const isKept = visible.top + row >= kept.top && visible.top + row < kept.top + kept.height;
    const endKept = stale && isKept ? firstKept + kept.width : 0;
    for (
      let column = 0, x = wrap(visible.left, width), hop = 1;
      column < visible.width;
      column += hop, x += hop
    ) {
      if (x === width) x = 0;
      if (column >= firstKept && column < endKept) {
        // Hop to the next stale cell, but no further than the end of the word, the forest or what is kept.
        const ahead = stale![y * wordsPerRow + (x >> 5)]! >> x;
        hop = Math.min(ahead === 0 ? 32 - (x & 31) : lowestBit(ahead), width - x, endKept - column);
        if (hop > 0) continue;
      }
      hop = 1;
      const at = y * width + x;
      const alive = isAlive(forest, x, y);
      const sides = land[at] === wild ? 0 : shownBorders[borders[at]!]!;
      let look = colouring
        ? colouring.styleAt(x, y, alive)
        : land[at]! | (sides << bordersShift) | (glowStepAt[glow[at]!]! << glowShift);
      if (alive) look |= stage << stageShift;
      if (stage < fullGrown && wasAlive(forest, x, y)) look += (fullGrown - stage) << stageShift;
      if (inReach) look |= veilAt(inReach, forest, x, y);
      const slot = row * visible.width + column;
      const old = painted[slot]!;
      const change = (old & ~backed) ^ look;
      if (change === 0) continue;
      const flips = change === fullGrown << stageShift;
      painted[slot] = flips ? look | backed : look;
      if (flips) rasterizer.swapWithBacking(column, row);
      if (flips && old & backed) continue;
      const stack = covered ? covered[slot]! : 0;
      rasterizer.paintCell(column, row, look, stack === 0 && !flips ? old & ~backed : unpainted);
      if (stack !== 0) coat!.paintOver(rasterizer, column, row, stack);
    }
  }
}

function veilAt(inReach: Uint8Array, { width, height, edges }: Forest, x: number, y: number): number {
  const at = y * width + x;
  const torus = edges === 'torus';
  const west = x > 0 ? at - 1 : torus ? at + width - 1 : at;
  const north = y > 0 ? at - width : torus ? at + (height - 1) * width : at;
  return (
    (inReach[at] ? 0 : veilBits.veiled) |
    (inReach[west] === inReach[at] ? 0 : veilBits.lineAtLeft) |
    (inReach[north] === inReach[at] ? 0 : veilBits.lineAtTop)
  );
}
