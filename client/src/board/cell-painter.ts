// Paints ground, borders and deer into a picture of the board, touching only the cells whose look has changed.
//
// Without a graphics card each canvas call costs as much as hundreds of pixels, and few cells change in a
// generation. So a cell's whole look is packed into one number, and compared with what was painted there last.
import { deerInRow } from '@deerwood/shared/life/deer-map';
import { type Forest, wasAlive } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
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
import { glowStepGenerations, type LandSurvey } from './land-survey';
import type { Scene } from './scene';
import type { SlidingBitmap } from './sliding-bitmap';
import type { View } from './view';

interface Moment {
  survey: LandSurvey;
  /** How far the last generation's births have grown, and its deaths have shrunk. */
  stage: number;
  /** 1 for each cell that is within reach. The others are veiled. */
  inReach?: Uint8Array;
}

export type CellPainter = (scene: Scene, view: View, moment: Moment) => void;

/** Each view must give a cell as many device pixels as the materials were made for. */
export function createCellPainter(picture: SlidingBitmap, materials: Materials): CellPainter {
  const rasterizer = new Rasterizer(picture, materials);
  let last: View | undefined;
  /** The look that each visible cell was last painted with, in reading order. It swaps with the spare at each move. */
  let painted = new Int32Array();
  let spare = new Int32Array();

  return (scene, view, moment) => {
    if (last?.signature !== view.signature) {
      const count = view.visible.width * view.visible.height;
      if (spare.length < count) spare = new Int32Array(count);
      spare.fill(unpainted);
      if (last) {
        keepWholeCells(rasterizer, last, painted, view, spare);
        picture.slide(view.origin[0] - last.origin[0], view.origin[1] - last.origin[1]);
      }
      [last, painted, spare] = [view, spare, painted];
      rasterizer.aim(view);
      if (scene.forest.edges === 'island') rasterizer.paintOutside();
    }
    for (let row = 0; row < view.visible.height; row++)
      paintRow(rasterizer, painted, scene, view, moment, row);
  };
}

/** A pan moves every cell by the same whole number of pixels, so those that were fully in sight are kept. */
function keepWholeCells(
  { lefts, tops, picture }: Rasterizer,
  { visible: from }: View,
  fromLooks: Int32Array,
  { visible: to }: View,
  toLooks: Int32Array,
): void {
  const first = Math.max(to.left, from.left + Number(lefts[0]! < 0));
  const end = Math.min(to.left + to.width, from.left + from.width - Number(lefts.at(-1)! > picture.width));
  for (let row = 0; row < to.height && first < end; row++) {
    const old = row + to.top - from.top;
    if (old < 0 || old >= from.height || tops[old]! < 0 || tops[old + 1]! > picture.height) continue;
    const start = old * from.width - from.left;
    toLooks.set(fromLooks.subarray(start + first, start + end), row * to.width + first - to.left);
  }
}

function paintRow(
  rasterizer: Rasterizer,
  painted: Int32Array,
  { forest, colouring }: Scene,
  { visible }: View,
  { survey: { land, borders, glow }, stage, inReach }: Moment,
  row: number,
): void {
  const { width } = forest;
  const y = wrap(visible.top + row, forest.height);
  const columns = visible.width;
  const deer = deerInRow(forest, y);
  for (let column = 0, x = wrap(visible.left, width); column < columns; column++) {
    const at = y * width + x;
    const alive = (deer[x >> 5]! >>> x) & 1;
    let look = colouring
      ? colouring.styleAt(x, y, alive === 1)
      : land[at]! | (borders[at]! << bordersShift) | (glowStepAt[glow[at]!]! << glowShift);
    look |= (alive * stage) << stageShift;
    if (stage < fullGrown && wasAlive(forest, x, y)) look += (fullGrown - stage) << stageShift;
    if (inReach) look |= veilAt(inReach, forest, x, y);
    const slot = row * columns + column;
    if (painted[slot] !== look) {
      rasterizer.paintCell(column, row, look, painted[slot]!);
      painted[slot] = look;
    }
    if (++x === width) x = 0;
  }
}

/** A table is quicker than a division for each cell. */
const glowStepAt = Uint8Array.from({ length: 256 }, (_, generations) => generations / glowStepGenerations);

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
