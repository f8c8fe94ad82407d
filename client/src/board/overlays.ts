// Ready-made things to paint over the forest. Cells may lie beyond an edge: they wrap as the forest does.
import { palette } from '@deerwood/shared/game/palette';
import { type Bounds, boundsOf, type Cell } from '@deerwood/shared/life/cells';
import { cellAt, offsetBetween, wrap } from '@deerwood/shared/life/grid';
import { clamp } from './camera';
import { drawDeer } from './deer-atlas';
import { fontOf, type Overlay, type PaintState } from './paint-state';
import { rectOf } from './view';

type Context = CanvasRenderingContext2D;
/** A place in the palette, or any CSS colour. */
type Paint = number | string;

const rippleMs = 700;
const smallestTextCellPx = 9;
/** A ghost of more deer than this is drawn as squares, which is far quicker. */
const mostGhostDeer = 400;

const cssOf = (paint: Paint | undefined, state: PaintState): string =>
  typeof paint === 'number' ? palette[paint % palette.length]![state.theme] : (paint ?? state.tones.ink);

const areaOf = ([left, top]: Cell): Bounds => ({ left, top, width: 1, height: 1 });

const rectsOf = (state: PaintState, area: Bounds, margin = 0) =>
  state.copiesOf(area).map(([left, top]) => rectOf(state, { ...area, left, top }, margin));

/** Strokes the current path over a line of the opposite tone, so that it shows on any land. */
function strokeClearly(
  context: Context,
  state: PaintState,
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  context.strokeStyle = `${state.tones.paper}aa`;
  context.lineWidth = width + 2;
  context.setLineDash([]);
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dash);
  context.stroke();
}

interface Caption {
  words: string;
  /** On gold, not in the outline's colour. */
  gold?: boolean;
}

/** Writes captions under a rectangle, or over it if there is no room, and never off the board. */
function paintCaptions(
  context: Context,
  state: PaintState,
  captions: readonly Caption[],
  colour: string,
  [x, y, across, down]: [number, number, number, number],
): void {
  const [height, stride] = [26, 29];
  const { frame, clearArea, tones } = state;
  const [below, all] = [y + down + 7, captions.length * stride];
  const first = below + all < clearArea.top + clearArea.height ? below : y - 4 - all;
  context.font = fontOf(13);
  for (const [i, { words, gold }] of captions.entries()) {
    const width = Math.min(context.measureText(words).width + 22, frame.width - 8);
    const left = clamp(x + (across - width) / 2, frame.left + 4, frame.left + frame.width - width - 4);
    context.beginPath();
    context.roundRect(left, first + i * stride, width, height, height);
    context.fillStyle = gold ? tones.gold : tones.paper;
    context.fill();
    context.fillStyle = gold ? tones.onGold : colour;
    context.fillText(words, left + 11, first + i * stride + 17.5, width - 22);
  }
}

interface OutlineOptions {
  colour?: Paint;
  dashed?: boolean;
  caption?: string;
  /** Comes before the caption. */
  headline?: Caption;
}

/** A rectangle of cells: a plot, a selection, a shape that was found. */
export const outline =
  (area: Bounds, { colour, dashed, caption, headline }: OutlineOptions = {}): Overlay =>
  (context, state) => {
    const rects = rectsOf(state, area, 2);
    for (const rect of rects) {
      context.beginPath();
      context.roundRect(...rect, 4);
      strokeClearly(context, state, cssOf(colour, state), 2, dashed ? [6, 5] : []);
    }
    // Of a rectangle that the frame cuts, the part that is nearest the middle is captioned.
    const { left, top, width, height } = state.frame;
    const offCentre = ([x, y, across, down]: (typeof rects)[number]) =>
      Math.hypot(2 * (x - left) + across - width, 2 * (y - top) + down - height);
    const [nearest] = rects.sort((a, b) => offCentre(a) - offCentre(b));
    const captions = [...(headline ? [headline] : []), ...(caption ? [{ words: caption }] : [])];
    if (nearest) paintCaptions(context, state, captions, cssOf(colour, state), nearest);
  };

/** The cell that the keyboard is on. */
export const cursor =
  (cell: Cell): Overlay =>
  (context, state) => {
    context.beginPath();
    for (const rect of rectsOf(state, areaOf(cell), 1)) context.roundRect(...rect, 3);
    strokeClearly(context, state, state.theme === 'dusk' ? state.tones.gold : state.tones.ink, 3);
  };

/** Faintly tinted cells, such as where a pattern would spread. */
export const preview =
  (cells: readonly Cell[], { colour, opacity = 0.22 }: { colour?: Paint; opacity?: number } = {}): Overlay =>
  (context, state) => {
    context.fillStyle = cssOf(colour, state);
    context.globalAlpha = opacity;
    const gap = state.cellSize > 8 ? -1 : 0;
    for (const cell of cells) {
      if (!cellAt(state.forest, ...cell)) continue;
      for (const rect of rectsOf(state, areaOf(cell), gap)) context.fillRect(...rect);
    }
    context.globalAlpha = 1;
  };

export type GhostState = 'allowed' | 'refused' | 'pending' | 'teammate';

/** Deer that are not there yet. A refused ghost is crossed out as well as red. */
export const ghost =
  (
    cells: readonly Cell[],
    {
      state: look = 'allowed',
      colour,
      ...captions
    }: { state?: GhostState } & Omit<OutlineOptions, 'dashed'> = {},
  ): Overlay =>
  (context, state) => {
    const first = cells[0];
    if (!first) return;
    const ink = look === 'refused' ? state.tones.refused : cssOf(colour, state);
    const firm = look === 'allowed' || look === 'refused';
    const detailed = cells.length <= mostGhostDeer;
    preview(
      cells,
      detailed ? { colour: state.tones.paper, opacity: firm ? 0.55 : 0.25 } : { colour: ink, opacity: 0.7 },
    )(context, state);
    context.fillStyle = ink;
    context.globalAlpha = firm ? 1 : 0.6;
    for (const cell of detailed ? cells : []) {
      for (const [x, y] of rectsOf(state, areaOf(cell)))
        drawDeer(context, x, y, state.cellSize, state.density);
    }
    context.globalAlpha = 1;
    if (look === 'pending') return;

    // Cells that were wrapped one by one are gathered again, if that makes a smaller box around them.
    const gathered = boundsOf(cells.map((cell) => offsetBetween(state.forest, first, cell)));
    const plain = boundsOf(cells);
    const area =
      gathered.width * gathered.height < plain.width * plain.height
        ? { ...gathered, left: gathered.left + first[0], top: gathered.top + first[1] }
        : plain;
    if (look === 'refused') {
      context.beginPath();
      for (const [x, y, across, down] of rectsOf(state, area)) {
        context.moveTo(x, y + down);
        context.lineTo(x + across, y);
      }
      strokeClearly(context, state, ink, 2);
    }
    outline(area, { colour: ink, dashed: true, ...captions })(context, state);
  };

/** Rings that spread from a cell, once, from when they are first painted. Keep the same overlay until then. */
export function ripple(cell: Cell, { colour, rings = 1 }: { colour?: Paint; rings?: number } = {}): Overlay {
  let startMs: number | undefined;
  return (context, state) => {
    startMs ??= state.nowMs;
    const age = (state.nowMs - startMs) / rippleMs;
    if (age >= rings) return false;
    const spread = state.reducedMotion ? 0.5 : 1 - (1 - (age % 1)) ** 3;
    context.globalAlpha = state.reducedMotion ? 1 : 1 - (age % 1);
    for (const [x, y, side] of rectsOf(state, areaOf(cell))) {
      context.beginPath();
      context.arc(x + side / 2, y + side / 2, (0.2 + spread) * Math.max(30, 3.5 * side), 0, 2 * Math.PI);
      strokeClearly(context, state, cssOf(colour, state), 3);
    }
    return true;
  };
}

/** "Look here": three rings, one after another. */
export const ping = (cell: Cell, colour?: Paint): Overlay => ripple(cell, { colour, rings: 3 });

/** A character or two in each cell, such as its neighbour count, when cells are large enough to read. */
export const cellText =
  (
    textAt: (x: number, y: number) => string | undefined,
    colourAt?: (x: number, y: number) => Paint | undefined,
  ): Overlay =>
  (context, state) => {
    const { visible, forest, cellSize } = state;
    if (cellSize < smallestTextCellPx) return;
    context.font = fontOf(Math.max(9, Math.round(cellSize * 0.55)));
    context.textAlign = 'center';
    for (let row = visible.top; row < visible.top + visible.height; row++) {
      for (let column = visible.left; column < visible.left + visible.width; column++) {
        const [x, y] = [wrap(column, forest.width), wrap(row, forest.height)];
        const words = textAt(x, y);
        if (!words) continue;
        context.fillStyle = cssOf(colourAt?.(x, y), state);
        context.fillText(words, state.xOf(column + 0.5), state.yOf(row + 0.72));
      }
    }
  };
