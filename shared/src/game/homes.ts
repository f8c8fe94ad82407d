// Where each colony starts: as far from the others as the forest allows.

import type { Cell } from '../life/cells';
import { type Grid, offsetBetween } from '../life/grid';
import { limits } from '../limits';

/** How far the centre of a home keeps from an island's shore, where there is room. */
const shoreMarginCells = 10;
/**
 * The gap from the outermost homes to the shore, as a share of the gap between homes. A shore never attacks, so with
 * equal areas (0.5) homes by the shore score more than those inland.
 */
const shoreGapShare = 0.4;
/** The ends of a row are better still on a small island. Both numbers are fitted to the scores of equal bots. */
const rowEndGapShare = (homes: number): number => shoreGapShare - 0.36 / homes;

/** Returns the centre of each home. The count is 1 to 200, and small beside the forest's area. */
export function layOutHomes(grid: Grid, count: number): Cell[] {
  return grid.edges === 'torus' ? widestLattice(grid, count) : staggeredRows(grid, count);
}

/**
 * The points (i·p/N, i·k/N) mod 1 look the same from each of them, so no home is better than another,
 * and the spacing can be measured from the first alone.
 */
function widestLattice(grid: Grid, count: number): Cell[] {
  const pointAt = (i: number, p: number, k: number): Cell => [
    (((i * p) % count) * grid.width) / count,
    (((i * k) % count) * grid.height) / count,
  ];
  let best = { p: 0, k: 0, spacing: 0 };
  // Mirror images are equally wide, so half of each range is enough.
  for (let p = 0; p <= count / 2; p++) {
    for (let k = 0; k <= count / 2; k++) {
      let spacing = Infinity;
      for (let i = 1; i <= count / 2 && spacing > best.spacing; i++) {
        const [dx, dy] = offsetBetween(grid, [0, 0], pointAt(i, p, k));
        spacing = Math.min(spacing, dx * dx + dy * dy);
      }
      if (spacing > best.spacing) best = { p, k, spacing };
    }
  }
  const points = Array.from({ length: count }, (_, i) => pointAt(i, best.p, best.k));
  // Centred, so that the seam runs between homes when the whole forest is shown.
  const shiftX = (grid.width - Math.max(...points.map(([x]) => x))) / 2;
  const shiftY = (grid.height - Math.max(...points.map(([, y]) => y))) / 2;
  return points.map(([x, y]) => [Math.floor(x + shiftX), Math.floor(y + shiftY)]);
}

/** Longer and shorter rows alternate. A longer row gets more height, so that its homes have as much room. */
function staggeredRows({ width, height }: Grid, count: number): Cell[] {
  const across = { cells: width, gap: rowEndGapShare(count) };
  const down = { cells: height, gap: shoreGapShare };
  const spacingWith = (rows: number) =>
    Math.min(stepAlong(across, Math.ceil(count / rows)), stepAlong(down, rows));
  let rows = 1;
  for (let tried = 2; tried <= count; tried++) if (spacingWith(tried) > spacingWith(rows)) rows = tried;

  return Array.from({ length: rows }, (_, row) => {
    const before = Math.round((row * count) / rows);
    const inRow = Math.round(((row + 1) * count) / rows) - before;
    const y = placeAlong(down, rows, ((before + inRow / 2) * rows) / count - 0.5);
    return Array.from({ length: inRow }, (_, column): Cell => [placeAlong(across, inRow, column), y]);
  }).flat();
}

interface Side {
  cells: number;
  /** From the outermost homes to the shore, as a share of the gap between homes. */
  gap: number;
}

const marginOf = ({ cells }: Side): number => Math.min(shoreMarginCells, cells / 4);

/** The distance between `count` homes along one side, leaving the margin at both ends. */
function stepAlong(side: Side, count: number): number {
  const inland = side.cells - 1 - 2 * marginOf(side);
  return count === 1 ? side.cells : Math.min(side.cells / (count - 1 + 2 * side.gap), inland / (count - 1));
}

function placeAlong(side: Side, count: number, index: number): number {
  const place = (side.cells - 1) / 2 + (index - (count - 1) / 2) * stepAlong(side, count);
  return Math.round(Math.min(Math.max(place, marginOf(side)), side.cells - 1 - marginOf(side)));
}

/** Trying every cell would take a large forest longer than a tick. */
const mostSpotsAcross = 32;

/** The spot that is furthest from the homes there are, for someone who comes before the forest has run. */
export function emptiestSpot(grid: Grid, homes: readonly Cell[]): Cell {
  const spotsAlong = (cells: number) => {
    const margin = grid.edges === 'island' ? marginOf({ cells, gap: 0 }) : 0;
    const span = cells - 2 * margin;
    return Array.from({ length: mostSpotsAcross }, (_, i) =>
      Math.floor(margin + (i * span) / mostSpotsAcross),
    );
  };
  let best = { spot: [0, 0] as Cell, room: -1 };
  for (const y of spotsAlong(grid.height)) {
    for (const x of spotsAlong(grid.width)) {
      let room = Infinity;
      for (let i = 0; i < homes.length && room > best.room; i++) {
        const [dx, dy] = offsetBetween(grid, [x, y], homes[i]!);
        room = Math.min(room, dx * dx + dy * dy);
      }
      if (room > best.room) best = { spot: [x, y], room };
    }
  }
  return best.spot;
}

const cellsPerPlayer = 1200;

/** 16:9, with about 1,200 cells for each player, at least 96 × 54 and at most 512 × 512. */
export function forestSizeFor(players: number): { width: number; height: number } {
  const area = players * cellsPerPlayer;
  const scale = Math.max(6, Math.round(Math.sqrt(area / (16 * 9))));
  if (16 * scale <= limits.forestSide) return { width: 16 * scale, height: 9 * scale };
  return {
    width: limits.forestSide,
    height: Math.min(limits.forestSide, Math.round(area / limits.forestSide)),
  };
}
