// A seeded round to paint: every three seconds each colony places an R-pentomino near its own land.

import { layOutHomes } from '@deerwood/shared/game/homes';
import { lookOf } from '@deerwood/shared/game/looks';
import { cellsOf, moved, orientations } from '@deerwood/shared/life/cells';
import { claimLand, createForest, type ForestOptions, placeCells } from '@deerwood/shared/life/forest';
import { below, pick, seededRandom } from '@deerwood/shared/life/random';
import { step } from '@deerwood/shared/life/step';

const stamps = orientations(cellsOf('.OO OO. .O.'));
const generationsPerStamp = 24;

export function createPaintedRound(options: ForestOptions, count: number) {
  const forest = createForest(options);
  const random = seededRandom(forest.seed);
  const homes = layOutHomes(forest, count);
  const colonies = homes.map((_, i) => ({
    id: i + 1,
    ...lookOf({ id: i + 1, colour: i }),
    name: `Colony ${i + 1}`,
  }));
  for (const [i, [x, y]] of homes.entries()) {
    for (let cell = 0; cell < 49; cell++)
      claimLand(forest, x - 3 + (cell % 7), y - 3 + Math.floor(cell / 7), i + 1);
  }

  function advance(generations = 1): void {
    for (let i = 0; i < generations; i++) {
      for (const { id } of colonies) {
        if ((forest.generation + id) % generationsPerStamp !== 0) continue;
        const land = [...forest.land.keys()].filter((at) => forest.land[at] === id);
        const at = land.length > 0 ? pick(random, land) : below(random, forest.land.length);
        const [x, y] = [at % forest.width, Math.floor(at / forest.width)];
        placeCells(
          forest,
          moved(pick(random, stamps), x + below(random, 9) - 5, y + below(random, 9) - 5),
          id,
        );
      }
      step(forest);
    }
  }
  return { forest, colonies, advance };
}
