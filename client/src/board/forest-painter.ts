// Paints the forest itself, near or far, and keeps whatever the next paint can use again.
import { type Ink, inksKeyOf, mixInks } from './inks';
import { createNearPainter, type Landmarks, smallestNearPx } from './near-painter';
import { createOverview, type Overview } from './overview';
import { memoizeLast, type Overlay, type PaintState, veilAmountOf } from './paint-state';
import { pixelOf } from './pixels';
import { rectOf } from './view';

const cornerRadiusPx = 14;

export function createForestPainter(context: CanvasRenderingContext2D) {
  const inksFor = memoizeLast<Ink[]>();
  const overviewFor = memoizeLast<Overview>();
  const paintNear = createNearPainter(context);
  const paintOverview = createOverview();

  function paintFar(state: PaintState, inks: Ink[], key: string): void {
    const { forest, visible } = state;
    context.clearRect(0, 0, state.width, state.height);
    context.fillStyle = state.tones.water;
    if (forest.edges === 'island') context.fillRect(0, 0, state.width, state.height);
    const along = (first: number, count: number, side: number) =>
      (count < side ? [first, count] : [0, side]) as [number, number];
    const [left, width] = along(visible.left, visible.width, forest.width);
    const [top, height] = along(visible.top, visible.height, forest.height);
    if (width === 0 || height === 0) return;
    const area = { left, top, width, height };
    const block = Math.ceil(1 / (state.cellSize * state.density));
    const overview = overviewFor(JSON.stringify([key, area, block, state.revision]), () => {
      const inReach = state.reach?.cellsIn(state);
      const veil = inReach && { inReach, ink: pixelOf(state.tones.veil), amount: veilAmountOf(state) };
      return paintOverview(state, inks, area, block, veil);
    });
    context.imageSmoothingEnabled = false;
    for (const [x, y] of state.copiesOf(area))
      context.drawImage(...overview, ...rectOf(state, { ...area, left: x, top: y }));
    context.imageSmoothingEnabled = true;
  }

  /** `stage` is how far the last generation's births and deaths have eased. Returns the landmarks that are left to paint. */
  return (state: PaintState, stage: number, landmarks?: Landmarks): Overlay | undefined => {
    const inksKey = inksKeyOf(state, state.theme);
    const inks = inksFor(inksKey, () => mixInks(state, state.theme));
    const key = inksKey + state.forest.edges;
    const isFar = state.plain || state.cellSize * state.density < smallestNearPx;
    if (isFar) paintFar(state, inks, key);
    const overlay = isFar ? landmarks?.(state).overlay : paintNear(state, inks, key, stage, landmarks);
    if (state.forest.edges === 'island') paintShore(context, state);
    return overlay;
  };
}

/** An island gets a beach and shallows. */
function paintShore(context: CanvasRenderingContext2D, state: PaintState): void {
  const whole = { left: 0, top: 0, width: state.forest.width, height: state.forest.height };
  const beach = Math.min(14, Math.max(5, state.cellSize / 2));
  for (const [margin, colour] of [
    [2.4 * beach, state.tones.shallows],
    [beach, state.tones.sand],
  ] as const) {
    context.beginPath();
    context.roundRect(...rectOf(state, whole, margin), margin);
    context.rect(...rectOf(state, whole));
    context.fillStyle = colour;
    context.fill('evenodd');
  }
}

/** Wipes whatever was painted outside the frame. A torus that is shown whole gets rounded corners. */
export function trimToFrame(context: CanvasRenderingContext2D, state: PaintState): void {
  const { left, top, width, height } = state.frame;
  const [right, bottom] = [left + width, top + height];
  context.clearRect(0, 0, left, state.height);
  context.clearRect(0, 0, state.width, top);
  context.clearRect(right, 0, state.width, state.height);
  context.clearRect(0, bottom, state.width, state.height);

  const { forest, visible } = state;
  if (forest.edges === 'island' || visible.width < forest.width || visible.height < forest.height) return;
  const radius = Math.min(cornerRadiusPx, width / 40);
  context.save();
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = '#000';
  for (const x of [left, right]) {
    for (const y of [top, bottom]) {
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(x, y === top ? y + radius : y - radius);
      context.arcTo(x, y, x === left ? right : left, y, radius);
      context.fill();
    }
  }
  context.restore();
}
