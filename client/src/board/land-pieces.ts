// Finds the pieces of each colony's land that are in sight, and how deep inside its piece each place lies.
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { type Forest, landAt } from '@deerwood/shared/life/forest';
import { wrap } from '@deerwood/shared/life/grid';
import { wild } from '@deerwood/shared/life/ledger';
import type { View } from './view';

const sampleStepPx = 9;
/** A larger board has larger names, which need no finer a survey. */
const mostSamplesAcross = 150;

export interface Piece {
  colony: number;
  /** In square CSS pixels. */
  area: number;
  deepest: number;
  /** Returns the unwrapped cells at least half as deep as the deepest, best first. */
  places(): Cell[];
  /** Returns how far a cell is from other land or the edge of the area; 0 if it is not in this piece. */
  depthAt(cell: Cell): number;
}

/** Land is sampled every few pixels, so the cost follows the size of the board and not of the forest. */
export function findPieces(forest: Forest, view: View, area: Bounds): Piece[] {
  const step = Math.ceil(Math.max(sampleStepPx, area.width / mostSamplesAcross) / view.cellSize);
  const samplesAlong = (start: number, length: number, origin: number) => {
    const first = Math.ceil((start - origin) / view.cellSize / step);
    const end = Math.floor((start + length - origin) / view.cellSize / step);
    return Array.from({ length: end - first }, (_, i) => (first + i) * step);
  };
  const xs = samplesAlong(area.left, area.width, view.xOf(0));
  const ys = samplesAlong(area.top, area.height, view.yOf(0));
  const columns = xs.length;
  const owners = new Uint8Array(columns * ys.length);
  const wrapped = xs.map((x) => wrap(x, forest.width));
  for (let row = 0, at = 0; row < ys.length; row++) {
    const y = wrap(ys[row]!, forest.height);
    for (let column = 0; column < columns; column++) owners[at++] = landAt(forest, wrapped[column]!, y);
  }

  const depths = measureDepths(owners, columns);

  const pieces: Piece[] = [];
  const pieceAt = new Int32Array(owners.length).fill(-1);
  for (let start = 0; start < owners.length; start++) {
    if (owners[start] === wild || pieceAt[start] !== -1) continue;
    const number = pieces.length;
    const samples = flood(owners, columns, start, pieceAt, number);
    const deepest = samples.reduce((most, at) => Math.max(most, depths[at]!), 0);
    let places: Cell[] | undefined;
    pieces.push({
      colony: owners[start]!,
      area: samples.length * (step * view.cellSize) ** 2,
      deepest,
      places() {
        if (places) return places;
        const deep = samples
          .filter((at) => depths[at]! >= deepest / 2)
          .sort((a, b) => depths[b]! - depths[a]! || a - b);
        // Of equally deep places the middle one comes first, so that a label is centred on a square home.
        const middle = deep[deep.findLastIndex((at) => depths[at] === deepest) >> 1]!;
        places = [middle, ...deep].map((at) => [xs[at % columns]!, ys[Math.floor(at / columns)]!]);
        return places;
      },
      depthAt([x, y]) {
        const column = Math.round((x - xs[0]!) / step);
        const at = Math.round((y - ys[0]!) / step) * columns + column;
        return column >= 0 && column < columns && pieceAt[at] === number ? depths[at]! : 0;
      },
    });
  }
  return pieces;
}

/** Returns the samples joined to `start` by land of one owner, each marked with `number` in `pieceAt`. */
function flood(
  owners: Uint8Array,
  columns: number,
  start: number,
  pieceAt: Int32Array,
  number: number,
): number[] {
  const samples: number[] = [];
  const join = (at: number) => {
    if (owners[at] !== owners[start] || pieceAt[at] === number) return;
    pieceAt[at] = number;
    samples.push(at);
  };
  join(start);
  for (const at of samples) {
    if (at % columns > 0) join(at - 1);
    if (at % columns < columns - 1) join(at + 1);
    if (at >= columns) join(at - columns);
    if (at + columns < owners.length) join(at + columns);
  }
  return samples;
}

/** One sweep from each of two opposite corners. A step down counts double, because labels are wide. */
function measureDepths(owners: Uint8Array, columns: number): Uint16Array {
  const depths = new Uint16Array(owners.length).fill(0xffff);
  for (const way of [1, -1]) {
    for (let i = 0; i < owners.length; i++) {
      const at = way > 0 ? i : owners.length - 1 - i;
      const beside = i % columns > 0 && owners[at - way] === owners[at] ? depths[at - way]! : 0;
      const above =
        i >= columns && owners[at - way * columns] === owners[at] ? depths[at - way * columns]! : 0;
      depths[at] = Math.min(depths[at]!, beside + 1, above + 2);
    }
  }

  return depths;
}
