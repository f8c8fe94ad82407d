// The patterns that bots know.
import { stampIds } from '@deerwood/shared/game/stamps';
import { boundsOf, type Cell, moved, orientations } from '@deerwood/shared/life/cells';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';

/** Each pattern in all eight orientations, with its middle at (0, 0). */
export const shapesOf = (...ids: PatternId[]): Cell[][] =>
  ids
    .flatMap((id) => orientations(libraryPattern(id).cells))
    .map((cells) => {
      const { width, height } = boundsOf(cells);
      return moved(cells, -(width >> 1), -(height >> 1));
    });

export const trayShapes = shapesOf(...stampIds);
export const spreadingShapes = shapesOf('r-pentomino', 'pi-heptomino', 'acorn');

export const affordable = (shapes: readonly Cell[][], deer: number): Cell[][] =>
  shapes.filter((shape) => shape.length <= deer);

/** No shape has a deer further than this from its middle. */
export const shapeRadius = 3;
