// The forests on which the engine is measured, and the time that it takes over them.
import { boundsOf, type Cell, moved } from '@deerwood/shared/life/cells';
import {
  copyForest,
  createForest,
  type Forest,
  placeCells,
  placeDeer,
  population,
} from '@deerwood/shared/life/forest';
import { below, seededRandom } from '@deerwood/shared/life/random';
import { step } from '@deerwood/shared/life/step';
import { cpuMs } from './timing';

/** Measured over this many generations, unless a row says otherwise. */
export const generations = 1000;

/** A torus on which 35% of the cells hold deer of 30 colonies, in 6 × 5 blocks or mixed at random. */
export function youngForest(width: number, height: number, colonies: 'blocks' | 'mixed' = 'blocks'): Forest {
  const forest = createForest({ width, height });
  const [life, colour] = [seededRandom(1), seededRandom(2)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const block = Math.floor((x * 6) / width) + 6 * Math.floor((y * 5) / height);
      if (life() < 0.35) placeDeer(forest, x, y, 1 + (colonies === 'mixed' ? below(colour, 30) : block));
    }
  }
  return forest;
}

/** The same forest, 5,000 generations later. */
export function aged(young: Forest): Forest {
  const forest = copyForest(young);
  for (let i = 0; i < 5000; i++) step(forest);
  return forest;
}

/** The cells in the middle of an empty island, all of one colony. */
export function onIsland(cells: readonly Cell[], side: number): Forest {
  const island = createForest({ width: side, height: side, edges: 'island' });
  const { width, height } = boundsOf(cells);
  placeCells(island, moved(cells, (side - width) >> 1, (side - height) >> 1));
  return island;
}

/** The same forest, stepped as in a page. */
export const withoutSimd = (forest: Forest): Forest => copyForest({ ...forest, simd: false });

export interface Run {
  /** CPU time for one generation. */
  ms: number;
  population: number;
}

/** Small forests are run several times over, so that each measurement lasts at least a tenth of a second. */
export function runEngine(start: Forest, advance: (forest: Forest) => void, count = generations): Run {
  for (let ms = 0, runs = 1; ; runs++) {
    const forest = copyForest(start);
    ms += cpuMs(() => {
      for (let i = 0; i < count; i++) advance(forest);
    });
    if (ms >= 100) return { ms: ms / runs / count, population: population(forest) };
  }
}
