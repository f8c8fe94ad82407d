// Paints ground, borders and deer into a picture of the board, touching only the cells whose look has changed.
//
// Without a graphics card each canvas call costs as much as hundreds of pixels, and few cells change in a
// generation. So a cell's whole look is packed into one number, and compared with what was painted there last.
import { isAlive, wasAlive } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import {
  bordersShift,
  createRasterizer,
  glowShift,
  type Materials,
  paintCell,
  paintOutside,
  type Rasterizer,
  stageShift,
} from './cell-rasterizer';
import { fullGrown } from './deer-atlas';
import { glowStepGenerations, type LandSurvey } from './land-survey';
import type { Bitmap } from './pixels';
import type { Scene } from './scene';
import type { View } from './view';

/** `stage` is how far the last generation's births have grown, and its deaths have shrunk. */
export type CellPainter = (scene: Scene, view: View, survey: LandSurvey, stage: number) => void;

/** The look that each visible cell was last painted with, in reading order. */
interface Painting {
  rasterizer: Rasterizer;
  painted: Int32Array;
}

const unpainted = -1;

/** From one call to the next the view may be panned, and must change in no other way. */
export function createCellPainter(picture: Bitmap, materials: Materials): CellPainter {
  let painting: Painting | undefined;
  return (scene, view, survey, stage) => {
    if (painting?.rasterizer.view.signature !== view.signature) {
      const next = {
        rasterizer: createRasterizer(picture, view, materials),
        painted: new Int32Array(view.visible.width * view.visible.height).fill(unpainted),
      };
      if (painting) slide(painting, next);
      if (scene.forest.edges === 'island') paintOutside(next.rasterizer);
      painting = next;
    }
    paintChanges(painting, scene, survey, stage);
  };
}

/** A pan moves every cell by the same whole number of pixels, so those that were fully in sight are kept. */
function slide(from: Painting, to: Painting): void {
  const { pixels, width, height, lefts, tops, view: before } = from.rasterizer;
  const { origin, visible } = to.rasterizer.view;
  const shift = (origin[1] - before.origin[1]) * width + origin[0] - before.origin[0];
  pixels.copyWithin(Math.max(0, shift), Math.max(0, -shift));

  for (let row = 0; row < visible.height; row++) {
    const oldRow = row + visible.top - before.visible.top;
    if (oldRow < 0 || oldRow >= before.visible.height || tops[oldRow]! < 0 || tops[oldRow + 1]! > height)
      continue;
    for (let column = 0; column < visible.width; column++) {
      const old = column + visible.left - before.visible.left;
      if (old < 0 || old >= before.visible.width || lefts[old]! < 0 || lefts[old + 1]! > width) continue;
      to.painted[row * visible.width + column] = from.painted[oldRow * before.visible.width + old]!;
    }
  }
}

function paintChanges(
  { rasterizer, painted }: Painting,
  { forest, colouring }: Scene,
  { land, borders, glow }: LandSurvey,
  stage: number,
): void {
  const { width, height } = forest;
  const { visible } = rasterizer.view;
  for (let row = 0, slot = 0; row < visible.height; row++) {
    const y = wrap(visible.top + row, height);
    for (let column = 0, x = wrap(visible.left, width); column < visible.width; column++, slot++) {
      const at = y * width + x;
      const alive = isAlive(forest, x, y);
      let look = colouring
        ? colouring.styleAt(x, y, alive)
        : land[at]! | (borders[at]! << bordersShift) | ((glow[at]! / glowStepGenerations) << glowShift);
      if (alive) look |= stage << stageShift;
      if (stage < fullGrown && wasAlive(forest, x, y)) look += (fullGrown - stage) << stageShift;
      if (painted[slot] !== look) {
        painted[slot] = look;
        paintCell(rasterizer, column, row, look);
      }
      if (++x === width) x = 0;
    }
  }
}
