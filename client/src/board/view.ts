// One paint's map from cells to pixels. Every cell's edge falls on a whole device pixel.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { type Grid, offsetBetween } from '@deerwood/shared/life/grid';
import type { Patch } from '@deerwood/shared/rounds/live/meadows';
import { type Camera, clamp, type Point } from './camera';

export interface View {
  /** The board's size, a cell's side and the part of the frame that is clear of panels, all in CSS pixels. */
  width: number;
  height: number;
  cellSize: number;
  clearArea: Bounds;
  /** Panels that lie over the board, within the clear area too. */
  covers: readonly Bounds[];
  /** Device pixels per CSS pixel. */
  density: number;
  /** Where the corner of cell (0, 0) lies, in whole device pixels. */
  origin: Point;
  /** The part of the board that is painted, in CSS pixels. A torus rolls through it, and is never in it twice. */
  frame: Bounds;
  /** The columns and rows in sight. On a torus they are not wrapped. */
  visible: Bounds;
  /** Returns the left edge of a column or the top of a row, not wrapped, in CSS pixels. */
  xOf(column: number): number;
  yOf(row: number): number;
  /** Returns where a rectangle of cells shows, as unwrapped corners. One that the frame cuts shows on both sides. */
  copiesOf(area: Bounds): Cell[];
  /** Equal for views that put every cell in the same place. */
  signature: string;
  /** Returns the same view at whichever density gives a cell this many device pixels. */
  atScale(scale: number): View;
}

/** Around the middle of the clear area, no larger than the board, and no larger than one lap of a torus. */
export function frameOf({ grid, width, height, pose, middle }: Camera): Bounds {
  function span(middlePx: number, sidePx: number, cells: number): [number, number] {
    const length = grid.edges === 'torus' ? Math.min(sidePx, cells * pose.zoom) : sidePx;
    return [clamp(middlePx - length / 2, 0, sidePx - length), length];
  }
  const [left, across] = span(middle[0], width, grid.width);
  const [top, down] = span(middle[1], height, grid.height);
  return { left, top, width: across, height: down };
}

export const contains = ({ left, top, width, height }: Bounds, [x, y]: Point): boolean =>
  x >= left && x <= left + width && y >= top && y <= top + height;

export function intersection(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const right = Math.min(a.left + a.width, b.left + b.width);
  const bottom = Math.min(a.top + a.height, b.top + b.height);
  return { left, top, width: right - left, height: bottom - top };
}

export function viewOf(camera: Camera, density: number, scale = camera.pose.zoom * density): View {
  const { grid, width, height, pose, middle, clearArea } = camera;
  const wraps = grid.edges === 'torus';

  function axis(position: number, middlePx: number, startPx: number, lengthPx: number, cells: number) {
    const origin = Math.round(middlePx * density - position * scale);
    const [start, length] = [Math.round(startPx * density), Math.round(lengthPx * density)];
    const from = Math.floor((start - origin) / scale);
    const to = Math.ceil((start + length - origin) / scale);
    const [first, end] = wraps ? [from, to] : [Math.max(0, from), Math.min(cells, to)];
    function copies(start: number, length: number): number[] {
      if (!wraps) return [start];
      const starts = [];
      for (let at = start + Math.ceil((first - start - length) / cells) * cells; at < end; at += cells) {
        starts.push(at);
      }
      return starts;
    }
    const edgeOf = (cell: number) => (origin + Math.round(cell * scale)) / density;
    return {
      origin,
      start: start / density,
      length: length / density,
      first,
      count: Math.max(0, end - first),
      edgeOf,
      copies,
    };
  }

  const exact = frameOf(camera);
  const across = axis(pose.x, middle[0], exact.left, exact.width, grid.width);
  const down = axis(pose.y, middle[1], exact.top, exact.height, grid.height);
  const frame = { left: across.start, top: down.start, width: across.length, height: down.length };
  return {
    width,
    height,
    cellSize: pose.zoom,
    clearArea: intersection(clearArea, frame),
    covers: camera.covers,
    density,
    origin: [across.origin, down.origin],
    frame,
    visible: { left: across.first, top: down.first, width: across.count, height: down.count },
    xOf: across.edgeOf,
    yOf: down.edgeOf,
    copiesOf: (area) =>
      down
        .copies(area.top, area.height)
        .flatMap((y) => across.copies(area.left, area.width).map((x): Cell => [x, y])),
    signature: [
      across.origin,
      down.origin,
      scale,
      width,
      height,
      frame.left,
      frame.top,
      density,
      wraps,
      grid.width,
      grid.height,
    ].join(),
    atScale: (other) => viewOf(camera, other / pose.zoom, other),
  };
}

/** Returns a rectangle of unwrapped cells in CSS pixels, grown by a margin, as canvas functions take it. */
export function rectOf(
  view: View,
  { left, top, width, height }: Bounds,
  margin = 0,
): [number, number, number, number] {
  const [x, y] = [view.xOf(left) - margin, view.yOf(top) - margin];
  return [x, y, view.xOf(left + width) + margin - x, view.yOf(top + height) + margin - y];
}

/** Returns the unwrapped cells under a part of the board. */
export function cellsIn(view: View, { left, top, width, height }: Bounds): Bounds {
  const { cellSize } = view;
  return {
    left: Math.floor((left - view.xOf(0)) / cellSize),
    top: Math.floor((top - view.yOf(0)) / cellSize),
    width: Math.ceil(width / cellSize),
    height: Math.ceil(height / cellSize),
  };
}

/** Returns a cell's middle in CSS pixels, on or off the board. On a torus, by the shortest way from the view. */
export function nearestPointOf(view: View & { forest: Grid }, cell: Cell): Point {
  const { left, top, width, height } = cellsIn(view, view.clearArea);
  const middle: Cell = [left + width / 2, top + height / 2];
  const [dx, dy] = offsetBetween(view.forest, middle, cell);
  return [view.xOf(middle[0] + dx + 0.5), view.yOf(middle[1] + dy + 0.5)];
}

/** Returns the middle and the radius of a patch in CSS pixels, for each place where it shows. */
export function discsOf(
  view: View,
  { centre: [x, y], radius }: Patch,
): [x: number, y: number, radius: number][] {
  // A cell to spare all round, for whatever is drawn on its rim.
  const reach = radius + 1;
  return view
    .copiesOf({ left: x - reach, top: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 })
    .map(([left, top]) => [
      view.xOf(left + reach + 0.5),
      view.yOf(top + reach + 0.5),
      (radius + 0.5) * view.cellSize,
    ]);
}
