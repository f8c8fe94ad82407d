// Finds the heart of a colony, for the camera to look at.
import type { Cell } from '@deerwood/shared/life/cells';
import { type Forest, isAlive } from '@deerwood/shared/life/forest';
import { cellAt, offsetBetween } from '@deerwood/shared/life/grid';

const districtSide = 16;
/** A deer counts for as much as this many cells of empty land. */
const deerWeight = 12;

/**
 * A colony may lie in several pieces, whose average is nowhere. So the busiest district is found first.
 * One close to `favoured` counts double, which keeps a following camera from darting to and fro.
 * Returns the middle of the colony's deer and land around that district; undefined if it has none.
 */
export function locateHerd(forest: Forest, colony: number, favoured?: Cell): Cell | undefined {
  const own: { cell: Cell; weight: number }[] = [];
  for (let at = forest.land.indexOf(colony); at >= 0; at = forest.land.indexOf(colony, at + 1)) {
    const cell: Cell = [at % forest.width, Math.floor(at / forest.width)];
    own.push({ cell, weight: isAlive(forest, ...cell) ? deerWeight : 1 });
  }
  const isClose = (offset: Cell) => Math.max(...offset.map(Math.abs)) <= districtSide;

  const districts = new Map<number, number>();
  let busiest: { cell: Cell; total: number } | undefined;
  for (const { cell, weight } of own) {
    const district = Math.floor(cell[1] / districtSide) * forest.width + Math.floor(cell[0] / districtSide);
    const bias = favoured && isClose(offsetBetween(forest, favoured, cell)) ? 2 : 1;
    const total = (districts.get(district) ?? 0) + weight * bias;
    districts.set(district, total);
    if (total > (busiest?.total ?? 0)) busiest = { cell, total };
  }
  if (!busiest) return undefined;

  let [x, y, total] = [0, 0, 0];
  for (const { cell, weight } of own) {
    const offset = offsetBetween(forest, busiest.cell, cell);
    if (isClose(offset)) [x, y, total] = [x + offset[0] * weight, y + offset[1] * weight, total + weight];
  }
  return cellAt(forest, busiest.cell[0] + Math.round(x / total), busiest.cell[1] + Math.round(y / total));
}
