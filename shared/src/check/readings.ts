// The ways in which a printout can be read, where its text does not show where a grid ends.
import { smallestSide } from '../life/grid';
import type { FoundGrids } from '../patterns/grids';
import { printoutLimits } from './limits';

/** One grid. Its rows have one length. */
export type Rows = readonly Uint8Array[];

const isEmpty = (row: Uint8Array) => !row.includes(1);

interface Splitting {
  grids: Rows[];
  doubtful: boolean;
}

/** Returns the ways to cut rows into grids, where no title parts them. */
export function splittings(rows: Rows, rowsEndAt: FoundGrids['rowsEndAt']): Splitting[] {
  const width = rows[0]?.length ?? 0;
  const tallest = Math.min(rows.length - smallestSide, printoutLimits.side);
  const heights = Array.from({ length: tallest - smallestSide + 1 }, (_, i) => smallestSide + i);
  const cut = (start: number, height: number, period: number, end: number) =>
    Array.from({ length: Math.ceil((end - start) / period) }, (_, i) =>
      Array.from({ length: height }, (_, y) => rows[start + i * period + y] ?? new Uint8Array(width)),
    );

  // A line between two grids may look like a row: empty where spaces are cells, or else a rule of dashes or stars.
  const isGap = (row: Uint8Array) => row.every((cell) => cell === row[0]);
  const end = rowsEndAt === 'nothing' ? rows.findLastIndex((row) => !isEmpty(row)) + 1 : rows.length - 1;
  const withGaps = heights.flatMap((height) =>
    [0, 1]
      .filter((start) => rowsEndAt === 'nothing' || (rows.length + 1 - start) % (height + 1) <= 1)
      .filter((start) => rows.every((row, y) => (y + 1 - start) % (height + 1) > 0 || isGap(row)))
      .map((start) => cut(start, height, height + 1, end)),
  );
  const touching = heights
    .filter((height) => rowsEndAt !== 'nothing' && rows.length % height === 0)
    .map((height) => cut(0, height, height, rows.length));
  // Two grids could as well be the halves of one tall forest.
  const square = touching.find((grids) => grids.length > 2 && grids[0]!.length === width);
  return [...new Set([square ?? [], ...touching, ...withGaps])]
    .filter((grids) => grids.length > 1)
    .map((grids) => ({ grids, doubtful: grids !== square }));
}

/** No forest keeps a solid line of deer along its top and bottom, so that is a frame drawn with the deer's mark. */
function withoutSolidFrame(grids: readonly Rows[]): Rows[] {
  const isSolid = (row?: Uint8Array) => row?.every(Boolean);
  const [top, bottom] = [0, -1].map((y) => grids.every((rows) => isSolid(rows.at(y))));
  const side = top && bottom && grids.every((rows) => rows.every((row) => row[0] && row.at(-1))) ? 1 : 0;
  const inner = grids.map((rows) =>
    rows.slice(top ? 1 : 0, bottom ? -1 : undefined).map((row) => row.subarray(side, row.length - side)),
  );
  return Math.min(inner[0]!.length, inner[0]![0]?.length ?? 0) < smallestSide ? [...grids] : inner;
}

/** Returns the ways to tell the forest from what is around it. A margin of spaces may be padding, or be cut off. */
export function* framings(drawn: readonly Rows[], { rowsEndAt, marks }: FoundGrids): Iterable<Rows[]> {
  const grids = withoutSolidFrame(drawn);
  const [height, width] = [grids[0]!.length, grids[0]![0]!.length];
  if (!rowsEndAt) {
    yield grids;
    // A rule of dashes above or below each grid looks just like an empty row.
    const mayBeRuled = /[-_]/.test(marks.dead) && height !== width && height > smallestSide;
    for (const y of mayBeRuled ? [0, height - 1] : [])
      if (grids.every((rows) => isEmpty(rows[y]!))) yield grids.map((rows) => rows.filter((_, i) => i !== y));
    return;
  }
  const deer = { left: width, top: height, right: 0, bottom: 0 };
  for (const rows of grids) {
    rows.forEach((row, y) => {
      if (isEmpty(row)) return;
      deer.left = Math.min(deer.left, row.indexOf(1));
      deer.right = Math.max(deer.right, row.lastIndexOf(1) + 1);
      deer.top = Math.min(deer.top, y);
      deer.bottom = Math.max(deer.bottom, y + 1);
    });
  }
  const unique = (numbers: number[]) => [...new Set(numbers)];
  const isOpen = rowsEndAt === 'nothing';
  const lefts = unique([0, Math.min(1, deer.left), deer.left]);
  const rights = unique(
    isOpen ? [width, width + 1, width + 2] : [width, Math.max(width - 1, deer.right), deer.right],
  );
  const tops = unique(isOpen ? [0, Math.min(1, deer.top)] : [0]);
  // An empty line most often follows each grid.
  const bottoms = unique(
    (isOpen ? [1, 0, 2, height] : [0]).map((cut) => Math.max(height - cut, deer.bottom)),
  );

  for (const left of lefts) {
    for (const top of tops) {
      for (const bottom of bottoms) {
        for (const right of rights) {
          if (Math.min(right - left, bottom - top) < smallestSide) continue;
          const cut = (row: Uint8Array) => new Uint8Array(right - left).map((_, x) => row[left + x] ?? 0);
          yield grids.map((rows) => rows.slice(top, bottom).map(cut));
        }
      }
    }
  }
}
