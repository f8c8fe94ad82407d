// Each colony's emblem and name on its land, for the collage, from pictures drawn once.

import { palette } from '@deerwood/shared/game/palette';
import { t } from '@deerwood/shared/i18n';
import type { Bounds } from '@deerwood/shared/life/cells';
import { emblemOf, ontoPlate } from '../ui/shapes';
import { clamp, type Point } from './camera';
import { type CollagePainter, type Sprite, spriteOn } from './collage';
import { type Label, layOutLabels, overlap, piecesToLabel } from './label-layout';
import type { Piece } from './land-pieces';
import { fontOf, memoizeLast, type PaintState } from './paint-state';
import { createSheet } from './pixels';
import { badgeRoom } from './rank-badges';
import type { ShownColony } from './scene';
import { discsOf } from './view';

const fadeInMs = 260;
/** Land changes slowly, so labels are looked over only this often. */
const layoutGenerations = 16;

function drawLabel(
  { id, colour, emblem, name }: ShownColony,
  named: boolean,
  baseSizePx: number,
  state: PaintState,
) {
  const { tones, density } = state;
  const yours = id === state.you;
  const size = Math.round(baseSizePx * (yours ? 1.2 : 1) * density);
  const words = yours ? t('You') : name;
  const height = Math.round(size * (named ? 1.7 : 1.4));
  const sheet = createSheet(height, height);
  sheet.font = fontOf(size);
  if (named) sheet.canvas.width = Math.ceil(Math.min(sheet.measureText(words).width, 11 * size) + 2.4 * size);
  const { width } = sheet.canvas;

  sheet.roundRect(density, density, width - 2 * density, height - 2 * density, height);
  sheet.fillStyle = yours ? tones.gold : `${tones.paper}dd`;
  sheet.fill();
  if (yours) {
    sheet.strokeStyle = tones.ink;
    sheet.lineWidth = 2 * density;
    sheet.stroke();
  }
  sheet.font = fontOf(size);
  sheet.fillStyle = yours ? tones.onGold : tones.ink;
  if (named) sheet.fillText(words, 1.75 * size, Math.round(height / 2 + 0.35 * size), 11 * size);

  const side = 0.9 * size;
  if (!yours) sheet.fillStyle = palette[colour % palette.length]![state.theme];
  sheet.setTransform(
    side / 24,
    0,
    0,
    side / 24,
    named ? 0.55 * size : (width - side) / 2,
    (height - side) / 2,
  );
  const { shape, plate } = emblemOf(emblem);
  if (plate) {
    sheet.fill(new Path2D(plate));
    sheet.transform(...ontoPlate);
    sheet.fillStyle = yours ? tones.gold : tones.paper;
  }
  sheet.fill(new Path2D(shape));
  return spriteOn(sheet);
}

const meadowBoxes = (state: PaintState): Bounds[] =>
  (state.meadows ?? [])
    .flatMap((meadow) => discsOf(state, meadow))
    .map(([x, y, radius]) => ({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius }));

/** Whether two views differ by no more than a quarter, in place and size together. */
const isNear = (a: Bounds, b: Bounds): boolean =>
  Math.abs(a.left - b.left) + Math.abs(a.width - b.width) <= a.width / 4 &&
  Math.abs(a.top - b.top) + Math.abs(a.height - b.height) <= a.height / 4;

export function createLabelPainter(
  pointerNow: () => Point | undefined,
  redraw: () => void,
  signal: AbortSignal,
): CollagePainter {
  // A label drawn before its font arrived is drawn again. A name may need a part of the font that comes later.
  let fontsLoaded = 0;
  const noteFont = () => {
    fontsLoaded++;
    redraw();
  };
  document.fonts.load(fontOf(16)).then(noteFont, noteFont);
  document.fonts.addEventListener('loadingdone', noteFont, { signal });

  const picturesFor = memoizeLast<Map<number, Record<'named' | 'emblem', Sprite>>>();
  const piecesFor = memoizeLast<Piece[]>();
  /** The view in which the pieces were found. */
  let surveyed: PaintState | undefined;
  const layoutFor = memoizeLast<(Label & { sinceMs: number })[]>();

  /** A label fades under the pointer, to show the deer beneath. Returns whether one is still fading in. */
  return (collage, state) => {
    const { forest, density, nowMs, you } = state;
    const colonies =
      state.colouring || state.unlabelled
        ? []
        : (state.colonies ?? []).filter(({ id, name }) => name || id === you);
    // Few names can afford to be large, which a back row needs.
    const roominess = !state.forAudience ? 1 : colonies.length <= 12 ? 1.5 : colonies.length <= 36 ? 1.25 : 1;
    const size = Math.round(clamp(roominess * Math.min(state.width / 82, state.height / 49), 12, 28));
    const looks = JSON.stringify([
      size,
      density,
      state.theme,
      you,
      fontsLoaded,
      colonies.map(({ id, colour, emblem, name }) => [id, colour, emblem, name]),
    ]);
    if (colonies.length === 0) return false;
    const pictures = picturesFor(
      looks,
      () =>
        new Map(
          colonies.map((colony) => [
            colony.id,
            { named: drawLabel(colony, true, size, state), emblem: drawLabel(colony, false, size, state) },
          ]),
        ),
    );

    const placesShown = colonies.some(({ place }) => place !== undefined);
    const holders = colonies.filter(({ id }) => forest.ledger.land[id]! > 0).length;
    const age = Math.floor(forest.generation / layoutGenerations);
    // Finding the pieces is most of the work, so a moving camera keeps them until it has gone some way.
    if (!surveyed || !state.moving || !isNear(surveyed.visible, state.visible)) surveyed = state;
    const land = JSON.stringify([looks, surveyed.signature, surveyed.clearArea, holders, age]);
    const pieces = piecesFor(land, () => piecesToLabel(forest, state));
    const labels = layoutFor(
      JSON.stringify([land, state.signature, state.covers, placesShown, state.meadows?.[0]?.centre]),
      (earlier = []) => {
        const requests = [...pictures].map(([colony, { named }]) => ({
          colony,
          width: (named.width + (placesShown ? badgeRoom * named.height : 0)) / density,
          height: named.height / density,
          essential: colony === you,
          alwaysNamed: state.forAudience,
        }));
        return layOutLabels(forest, state, requests, earlier, meadowBoxes(state), pieces).map((label) => ({
          ...label,
          // A label that a moving camera pushes from place to place would never finish fading in.
          sinceMs:
            earlier.find((old) => (state.moving ? old.colony === label.colony : old.anchor === label.anchor))
              ?.sinceMs ?? nowMs,
        }));
      },
    );

    state.labels = labels;
    const fading = !state.reducedMotion && labels.some(({ sinceMs }) => nowMs - sinceMs < fadeInMs);
    const pointer = pointerNow();
    const underPointer = pointer && { left: pointer[0], top: pointer[1], width: 0, height: 0 };
    for (const { colony, named, box, sinceMs } of labels) {
      const sprite = pictures.get(colony)![named ? 'named' : 'emblem'];
      const { width, height } = sprite;
      const most = underPointer && overlap(box, underPointer, 2 * state.cellSize) ? 0.2 : 1;
      const opacity = Math.min(most, fading ? (nowMs - sinceMs) / fadeInMs : 1);
      const left = (box.left + box.width) * density - (named ? width : (box.width * density + width) / 2);
      const top = (box.top + box.height / 2) * density - height / 2;
      collage.stick(sprite, Math.round(left), Math.round(top), opacity);
    }
    return fading;
  };
}
