// One paint's map from cells to pixels. Every cell's edge falls on a whole device pixel.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import type { Camera, Point } from './camera';

export interface View {
  /** The board's size, a cell's side and the area clear of panels, all in CSS pixels. */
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
  /** Whether the forest repeats beyond its edges. */
  repeats: boolean;
  /** The columns and rows in sight. Where the forest repeats they are not wrapped. */
  visible: Bounds;
  /** Returns the left edge of a column or the top of a row, not wrapped, in CSS pixels. */
  xOf(column: number): number;
  yOf(row: number): number;
  /** Returns each visible copy of a rectangle of cells, as the unwrapped position of its corner. */
  copiesOf(area: Bounds): Cell[];
  /** Equal for views that put every cell in the same place. */
  signature: string;
}

/** `once` shows a torus a single time, as an island is. */
export function viewOf(camera: Camera, density: number, once: boolean): View {
  const { grid, width, height, pose, middle, clearArea } = camera;
  const repeats = grid.edges === 'torus' && !once;
  const scale = pose.zoom * density;

  function axis(position: number, middlePx: number, sidePx: number, cells: number) {
    const origin = Math.round(middlePx * density - position * scale);
    const from = Math.floor(-origin / scale);
    const to = Math.ceil((sidePx * density - origin) / scale);
    const [first, end] = repeats ? [from, to] : [Math.max(0, from), Math.min(cells, to)];
    function copies(start: number, length: number): number[] {
      if (!repeats) return [start];
      const starts = [];
      for (let at = start + Math.ceil((first - start - length) / cells) * cells; at < end; at += cells) {
        starts.push(at);
      }
      return starts;
    }
    const edgeOf = (cell: number) => (origin + Math.round(cell * scale)) / density;
    return { origin, first, count: Math.max(0, end - first), edgeOf, copies };
  }

  const across = axis(pose.x, middle[0], width, grid.width);
  const down = axis(pose.y, middle[1], height, grid.height);
  return {
    width,
    height,
    cellSize: pose.zoom,
    clearArea,
    covers: camera.covers,
    density,
    origin: [across.origin, down.origin],
    repeats,
    visible: { left: across.first, top: down.first, width: across.count, height: down.count },
    xOf: across.edgeOf,
    yOf: down.edgeOf,
    copiesOf: (area) =>
      down
        .copies(area.top, area.height)
        .flatMap((y) => across.copies(area.left, area.width).map((x): Cell => [x, y])),
    signature: [across.origin, down.origin, scale, width, height, repeats, grid.width, grid.height].join(),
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
