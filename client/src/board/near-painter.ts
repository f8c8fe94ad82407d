// Paints a forest whose cells are large enough for trees and borders. A moving camera reuses what is painted already.
//
// A pan slides the picture. A zoom would change every pixel, so until the camera rests the picture keeps its scale,
// and is stretched to fit. Generations go on being painted into it all the while.
import { type CellPainter, createCellPainter, type DecalCoat } from './cell-painter';
import { type DeerAtlas, drawDeerAtlas } from './deer-atlas';
import type { Ink } from './inks';
import { type LandSurvey, surveyLand } from './land-survey';
import { memoizeLast, type Overlay, type PaintState, veilAmountOf } from './paint-state';
import { createSheet, imageOf, pixelOf, putOnSheet } from './pixels';
import { createSlidingBitmap } from './sliding-bitmap';
import type { View } from './view';
import { type Woods, woodsFor } from './woods';

/** Cells of fewer device pixels than this have no room for borders or trees. */
export const smallestNearPx = 3;
export const mostStretch = 2.2;
/** A picture that is painted afresh during a zoom starts this stretched, so that the zoom can go on either way. */
const freshStretch = 1.5;

/** Lays out a frame's meadows and names: those that go into the picture, if there is one, and those that go over it. */
export type Landmarks = (state: PaintState, picture?: View) => { coat?: DecalCoat; overlay: Overlay };

/** Returns the device pixels to a cell at which to paint. A picture that had to shrink would not cover the board. */
export function scaleToPaint(wanted: number, painted: number, moving: boolean): number {
  if (!moving || painted === 0) return wanted;
  const stretch = wanted / painted;
  return stretch >= 1 && stretch <= mostStretch ? painted : Math.max(smallestNearPx, wanted / freshStretch);
}

export function createNearPainter(context: CanvasRenderingContext2D) {
  const surveyFor = memoizeLast<LandSurvey>();
  const atlasFor = memoizeLast<DeerAtlas>();
  const cellPainterFor = memoizeLast<CellPainter>();
  const onlyOnChange = memoizeLast<void>();
  const sheet = createSheet(1, 1);
  let picture = createSlidingBitmap(1, 1);
  let backing = createSlidingBitmap(1, 1);
  let scale = 0;
  let woods: Woods | undefined;

  /** `inksKey` is equal for equal inks. Returns the landmarks that are left to paint. */
  return (
    state: PaintState,
    inks: Ink[],
    inksKey: string,
    stage: number,
    landmarks?: Landmarks,
  ): Overlay | undefined => {
    const { width, height } = context.canvas;
    const { forest, tones, reach, moving } = state;
    if (picture.width !== width || picture.height !== height) {
      picture = createSlidingBitmap(width, height);
      backing = createSlidingBitmap(width, height);
      scale = 0;
    }
    const wanted = state.cellSize * state.density;
    scale = scaleToPaint(wanted, scale, moving);
    // A stretched picture is the same view with fewer pixels, in the top left corner of the bitmap.
    const view = scale === wanted ? state : state.atScale(scale);
    // Woods take long to draw, so finer ones wait until the camera rests.
    if (!woods || !moving) woods = woodsFor(scale);

    const key = [inksKey, scale, state.density, woods.side, width, height, reach?.veil].join();
    const paintCells = cellPainterFor(key, () => {
      const side = Math.floor(scale);
      return createCellPainter(picture, backing, {
        scale,
        density: view.density,
        inks,
        atlas: atlasFor(`${side} ${view.density}`, () => drawDeerAtlas(side, view.density)),
        woods: woods!,
        lineInk: pixelOf(tones.ink),
        veilInk: pixelOf(tones.veil),
        veilAmount: veilAmountOf(state),
        outside: pixelOf(tones.water),
      });
    });
    const survey = surveyFor(`${state.revision}`, (last) => surveyLand(forest, last, state.eased));
    const inReach = reach?.cellsIn(state);
    const { coat, overlay } = landmarks?.(state, view) ?? {};
    // A frame that only moves a ripple or a ghost need not look at the cells.
    onlyOnChange([key, view.signature, state.revision, stage, coat?.revision].join(), () =>
      paintCells(state, view, { survey, stage, inReach }, coat),
    );

    if (scale === wanted) {
      context.putImageData(imageOf(picture), 0, 0);
      return overlay;
    }
    const [across, down] = [(width * scale) / wanted, (height * scale) / wanted];
    putOnSheet(sheet, picture, across, down);
    // Without a graphics card, blending the stretched pixels takes longer than painting them afresh.
    context.imageSmoothingEnabled = false;
    context.drawImage(sheet.canvas, 0, 0, across, down, 0, 0, state.width, state.height);
    context.imageSmoothingEnabled = true;
    return overlay;
  };
}
