// Which parts of a forest the next step may skip.
//
// A step writes the next generation over the one before this. Suppose that a tile, and the cells around
// it, look just as they did two generations ago. Then what follows is what followed last time, and that is
// already there, so the tile can sleep. Empty ground, still lifes and blinkers all sleep.
import type { Grid } from './grid';

/** A tile is one word wide and this many rows high. Those at the right and the bottom may be smaller. */
export const tileHeight = 16;

export interface Tiled extends Grid {
  readonly wordsPerRow: number;
  /** A byte for each tile, in reading order: 1 if the coming step must work it out. */
  awake: Uint8Array;
  /** The same for the step after that. */
  awakeNext: Uint8Array;
}

/** Post: how many tiles cover the forest. */
export const tileCount = (wordsPerRow: number, height: number): number =>
  wordsPerRow * Math.ceil(height / tileHeight);

/**
 * Pre: `changed` has a bit for each x at which a cell changed. `atTop` and `atBottom` say whether one did in
 * the tile's first and last row. Tiles wrap on an island too: waking too many is harmless.
 * Post: in `awake`, this tile is woken, and so are the tiles that its changed cells touch.
 */
export function wakeAround(
  { wordsPerRow, width }: Tiled,
  awake: Uint8Array,
  column: number,
  band: number,
  changed: number,
  atTop: boolean,
  atBottom: boolean,
): void {
  const last = column === wordsPerRow - 1;
  const atWest = changed & 1;
  const atEast = (changed >>> (last ? width - 1 : 31)) & 1;
  const west = atWest ? (column === 0 ? wordsPerRow : column) - 1 : column;
  const east = atEast ? (last ? 0 : column + 1) : column;
  for (let near = atTop ? band - 1 : band; near <= (atBottom ? band + 1 : band); near++) {
    const start = near * wordsPerRow;
    const row = start < 0 ? awake.length - wordsPerRow : start === awake.length ? 0 : start;
    awake[row + west] = 1;
    awake[row + column] = 1;
    awake[row + east] = 1;
  }
}

/**
 * An edit did not follow from the generation before it, so both stored generations must be made afresh.
 * Pre: a deer was put on this cell, or taken off it, between two steps.
 * Post: the next two steps skip neither it nor its neighbours.
 */
export function wakeCell(forest: Tiled, x: number, y: number): void {
  const band = (y / tileHeight) | 0;
  const atTop = y % tileHeight === 0;
  const atBottom = (y + 1) % tileHeight === 0 || y + 1 === forest.height;
  wakeAround(forest, forest.awake, x >> 5, band, 1 << x, atTop, atBottom);
  wakeAround(forest, forest.awakeNext, x >> 5, band, 1 << x, atTop, atBottom);
}

/** For a change that may touch any cell, such as a new rule. Post: the next two steps skip nothing. */
export function wakeAll(forest: Tiled): void {
  forest.awake.fill(1);
  forest.awakeNext.fill(1);
}

/**
 * The SIMD kernel skips nothing, but is about seven times as quick, and each tile that changes wakes about one more.
 * Post: how many tiles may change in a step before the kernel is the quicker way.
 */
export const mostChangesWhileQuiet = ({ awake }: Tiled): number => awake.length / 12;

/** Pre: both are planes of this forest, two generations apart. Post: whether many tiles differ between them. */
export function isBusy(forest: Tiled, earlier: Int32Array, later: Int32Array): boolean {
  const { wordsPerRow } = forest;
  const wordsPerBand = wordsPerRow * tileHeight;
  let allowed = mostChangesWhileQuiet(forest);
  for (let band = 0; band < later.length; band += wordsPerBand) {
    const end = Math.min(band + wordsPerBand, later.length);
    for (let column = 0; column < wordsPerRow; column++) {
      let at = band + column;
      while (at < end && earlier[at] === later[at]) at += wordsPerRow;
      if (at < end && --allowed < 0) return true;
    }
  }
  return false;
}
