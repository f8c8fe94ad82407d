// The wild deer that a Live round starts with.

import { packCells, unpackCells } from '@deerwood/shared/game/packed-cells';
import { boundsOf, type Cell, moved } from '@deerwood/shared/life/cells';
import { cellAt, type Grid, offsetBetween } from '@deerwood/shared/life/grid';
import { libraryPattern } from '@deerwood/shared/patterns/library';
import type { OwnForest } from '@deerwood/shared/protocol/requests';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import type { LiveSetup } from '@deerwood/shared/rounds/live/schema';

const margin = 3;

/** Copies of a pattern, one for each home if they fit, each as far as can be from the homes and from the others. */
function spreadBetween(homes: readonly Cell[], grid: Grid, pattern: readonly Cell[]): Cell[] {
  const { width, height } = boundsOf(pattern);
  const clearing = 2 * liveRules.clearingRadius + 1;
  const gapTo = (spot: Cell, centre: Cell, otherWidth: number, otherHeight: number) => {
    const [dx, dy] = offsetBetween(grid, spot, centre);
    return Math.max(Math.abs(dx) - (width + otherWidth) / 2, Math.abs(dy) - (height + otherHeight) / 2);
  };

  const stride = Math.ceil(grid.width / 96);
  const spots: { centre: Cell; gap: number }[] = [];
  for (let y = 0; y < grid.height; y += stride) {
    for (let x = 0; x < grid.width; x += stride) {
      const toShore = Math.min(
        Math.min(x, grid.width - x) - width / 2,
        Math.min(y, grid.height - y) - height / 2,
      );
      const gaps = homes.map((home) => gapTo([x, y], home, clearing, clearing));
      spots.push({ centre: [x, y], gap: Math.min(...gaps, grid.edges === 'island' ? toShore : Infinity) });
    }
  }

  const cells: Cell[] = [];
  for (let copies = 0; copies < homes.length; copies++) {
    const { centre, gap } = spots.reduce((best, spot) => (spot.gap > best.gap ? spot : best));
    if (gap < margin && copies > 0) break;
    cells.push(...moved(pattern, centre[0] - (width >> 1), centre[1] - (height >> 1)));
    for (const spot of spots) spot.gap = Math.min(spot.gap, gapTo(spot.centre, centre, width, height));
  }
  return cells.map(([x, y]) => cellAt(grid, x, y)).filter((cell) => !!cell);
}

/** Pre: the grid is at least as large as the room's own forest. */
export function wildFor(
  choice: Settings['forest'],
  own: OwnForest | null,
  grid: Grid,
  homes: readonly Cell[],
): LiveSetup['wild'] {
  let cells: Cell[] = [];
  if (choice.kind === 'pattern') cells = spreadBetween(homes, grid, libraryPattern(choice.id).cells);
  if (own)
    cells = moved(
      unpackCells(own.cells, own.width),
      (grid.width - own.width) >> 1,
      (grid.height - own.height) >> 1,
    );
  return { percent: choice.kind === 'wild' ? choice.percent : 0, cells: packCells(cells, grid.width) };
}
