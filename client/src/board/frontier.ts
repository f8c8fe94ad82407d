// Finds where a colony is pushing outwards, for the camera to look at.
import type { Cell } from '@deerwood/shared/life/cells';
import { type Forest, isAlive, landAt, wasAlive } from '@deerwood/shared/life/forest';
import { cellAt, offsetBetween } from '@deerwood/shared/life/grid';

const districtSide = 16;
/** What a cell of land counts for, and how many times that if a deer has just been born on it. */
const weights = { inland: 1, border: 8, newborn: 10 };

// biome-ignore format: the four sides of a cell
const sides: readonly Cell[] = [[0, -1], [-1, 0], [1, 0], [0, 1]];

function weightOf(forest: Forest, colony: number, [x, y]: Cell): number {
  const onBorder = sides.some(([dx, dy]) => {
    const beside = cellAt(forest, x + dx, y + dy);
    return beside && landAt(forest, ...beside) !== colony;
  });
  const newborn = isAlive(forest, x, y) && !wasAlive(forest, x, y);
  return (onBorder ? weights.border : weights.inland) * (newborn ? weights.newborn : 1);
}

/**
 * A colony may have several fronts, whose average is nowhere. So the busiest district is found first.
 * One close to `favoured` counts double, which keeps a following camera from darting to and fro.
 * Returns the middle of the action around that district; undefined for a colony without land.
 */
export function locateFrontier(forest: Forest, colony: number, favoured?: Cell): Cell | undefined {
  const own: { cell: Cell; weight: number }[] = [];
  for (let at = forest.land.indexOf(colony); at >= 0; at = forest.land.indexOf(colony, at + 1)) {
    const cell: Cell = [at % forest.width, Math.floor(at / forest.width)];
    own.push({ cell, weight: weightOf(forest, colony, cell) });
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
