// Where a colony may place deer. The board veils everywhere else.
import type { Forest } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { memoizeLast, type Reach } from './paint-state';

/** Most places need no wrapping, and asking is far quicker than dividing. */
const wrapIfOutside = (at: number, size: number): number => (at >= 0 && at < size ? at : wrap(at, size));

/** Returns 1 for each cell within `distance` of the colony's land along both axes, in reading order. */
export function cellsInReach(
  { land, width, height, edges }: Forest,
  colony: number,
  distance: number,
): Uint8Array {
  const cells = new Uint8Array(land.length);
  const torus = edges === 'torus';
  // Runs are met from the top down, so in each column the next rectangle goes on from where the last one ended.
  const doneDownTo = new Int32Array(width).fill(-distance);
  // A run of land along a row reaches a rectangle. A gap that is reached from its two sides does not end the run.
  for (let start = land.indexOf(colony), end = 0; start >= 0; start = land.indexOf(colony, end)) {
    const y = Math.floor(start / width);
    end = start + 1;
    for (let at = end; at < (y + 1) * width && at <= end + 2 * distance; at++)
      if (land[at] === colony) end = at + 1;
    const [top, bottom] = torus
      ? [y - distance, y + distance + 1]
      : [Math.max(0, y - distance), Math.min(height, y + distance + 1)];
    for (let near = start - y * width - distance; near < end - y * width + distance; near++) {
      if (!torus && (near < 0 || near >= width)) continue;
      const x = wrapIfOutside(near, width);
      for (let row = Math.max(top, doneDownTo[x]!); row < bottom; row++)
        cells[wrapIfOutside(row, height) * width + x] = 1;
      doneDownTo[x] = bottom;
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
