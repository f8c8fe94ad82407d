// Where a colony may place deer. The board veils everywhere else.
import type { Forest } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { memoizeLast, type Reach } from './paint-state';

/** Returns 1 for each cell within `distance` of the colony's land along both axes, in reading order. */
export function cellsInReach(
  { land, width, height, edges }: Forest,
  colony: number,
  distance: number,
): Uint8Array {
  const cells = new Uint8Array(land.length);
  const torus = edges === 'torus';
  // A run of land along a row reaches a rectangle. A gap that is reached from its two sides does not end the run.
  for (let start = land.indexOf(colony), end = 0; start >= 0; start = land.indexOf(colony, end)) {
    const y = Math.floor(start / width);
    end = start + 1;
    for (let at = end; at < (y + 1) * width && at <= end + 2 * distance; at++)
      if (land[at] === colony) end = at + 1;
    const [left, right] = [start - y * width - distance, end - y * width + distance];
    for (let near = y - distance; near <= y + distance; near++) {
      if (!torus && (near < 0 || near >= height)) continue;
      const row = wrap(near, height) * width;
      cells.fill(1, row + Math.max(0, left), row + Math.min(width, right));
      if (torus && left < 0) cells.fill(1, row + Math.max(0, left + width), row + width);
      if (torus && right > width) cells.fill(1, row, row + Math.min(width, right - width));
    }
  }
  return cells;
}

/**
 * A colony without land may place anywhere, so then nothing is veiled. Keep the result between frames.
 * Reach is measured in the forest on show, or else in `from`.
 */
export function reach(
  colony: number,
  distance: number,
  { veil = 1, from }: { veil?: number; from?: Forest } = {},
): Reach {
  const cellsFor = memoizeLast<Uint8Array | undefined>();
  return {
    veil,
    cellsIn: ({ forest, revision }) =>
      cellsFor(`${revision}`, () =>
        forest.ledger.land[colony] ? cellsInReach(from ?? forest, colony, distance) : undefined,
      ),
  };
}
