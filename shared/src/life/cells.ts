// Lists of cells, apart from any forest: measuring, moving, turning and drawing them as text.

/** x grows to the right and y downwards. */
export type Cell = readonly [x: number, y: number];

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Post: the smallest rectangle that holds every cell; all zeros when there are none. */
export function boundsOf(cells: readonly Cell[]): Bounds {
  if (cells.length === 0) return { left: 0, top: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** Post: new cells, in the same order. */
export const moved = (cells: readonly Cell[], dx: number, dy: number): Cell[] =>
  cells.map(([x, y]) => [x + dx, y + dy]);

/** Post: the least x and y are 0, and the cells are in reading order. */
export function normalised(cells: readonly Cell[]): Cell[] {
  const { left, top } = boundsOf(cells);
  return moved(cells, -left, -top).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Post: a quarter turn clockwise, normalised. */
export const turned = (cells: readonly Cell[]): Cell[] => normalised(cells.map(([x, y]) => [-y, x]));

/** Post: left and right swapped, normalised. */
export const flipped = (cells: readonly Cell[]): Cell[] => normalised(cells.map(([x, y]) => [-x, y]));

/** Post: the four turns, then their mirror images. A symmetrical shape appears more than once. */
export function orientations(cells: readonly Cell[]): Cell[][] {
  const turns = [normalised(cells)];
  while (turns.length < 4) turns.push(turned(turns.at(-1)!));
  return [...turns, ...turns.map(flipped)];
}

/**
 * Reads a picture written in source code.
 * Pre: rows are parted by white space, and `.` is an empty cell. Post: the other cells, in reading order.
 */
export function cellsOf(picture: string): Cell[] {
  const rows = picture.trim().split(/\s+/);
  return rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === '.' ? [] : [[x, y]])));
}

/** The inverse of `cellsOf`. Post: the smallest rectangle around the cells, with rows parted by a space. */
export function pictureOf(cells: readonly Cell[]): string {
  const { left, top, width, height } = boundsOf(cells);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [x, y] of cells) rows[y - top]![x - left] = 'O';
  return rows.map((row) => row.join('')).join(' ');
}
