// Puts a pattern into a forest, at the place where Golly would put it.
import type { Bounds, Cell } from '../life/cells';
import { createForest, type Forest, placeWildRuns } from '../life/forest';
import type { Grid } from '../life/grid';
import { ok, type Result } from '../result';
import { deerBounds, type Pattern } from './pattern';
import { type PatternRefusal, refuse } from './refusal';

type Size = Pick<Grid, 'width' | 'height'>;

/** Golly's (0, 0) is this cell of a bounded grid. */
export const middleOf = ({ width, height }: Size): Cell => [width >> 1, height >> 1];

/** Whether `deer` is inside a rectangle of this size once it is moved by the offset. */
export const fitsAt = (deer: Bounds, [dx, dy]: Cell, size: Size): boolean =>
  deer.left + dx >= 0 &&
  deer.top + dy >= 0 &&
  deer.left + dx + deer.width <= size.width &&
  deer.top + dy + deer.height <= size.height;

/**
 * The pattern goes to the position that its file gave. If there is none, or deer would be lost there, its
 * rectangle is centred, and failing that its deer are.
 * Pre: the grid's sides are 3 to 4096. Returns a new forest, with the pattern's rule and generation.
 */
export function plant(pattern: Pattern, grid: Grid): Result<Forest, PatternRefusal> {
  const deer = deerBounds(pattern);
  const [x, y] = middleOf(grid);
  const offsets: (Cell | undefined)[] = [
    pattern.corner && [x + pattern.corner[0], y + pattern.corner[1]],
    [x - (pattern.width >> 1), y - (pattern.height >> 1)],
    [x - (deer.width >> 1) - deer.left, y - (deer.height >> 1) - deer.top],
  ];
  const offset = offsets.find((candidate) => candidate && fitsAt(deer, candidate, grid));
  if (!offset) return refuse('does-not-fit', undefined, deer, grid);
  const forest = createForest({
    width: grid.width,
    height: grid.height,
    edges: grid.edges,
    rule: pattern.rule,
  });
  forest.generation = pattern.generation ?? 0;
  placeWildRuns(forest, pattern.runs, ...offset);
  return ok(forest);
}
