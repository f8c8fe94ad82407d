// A random torus, run in the same way in Node, in a page and in a worker.
import { forestChecksum } from '@deerwood/shared/life/checksum';
import { createForest, placeDeer } from '@deerwood/shared/life/forest';
import { below, seededRandom } from '@deerwood/shared/life/random';
import { step } from '@deerwood/shared/life/step';
import { stepLife } from '@deerwood/shared/life/step-life';

export interface Soup {
  side: number;
  /** With 1, only life is worked out. */
  colonies: number;
  generations: number;
  simd: boolean;
}

/** `around` is given the steps to run, so that it can time them. */
export function runSoup(
  { side, colonies, generations, simd }: Soup,
  around = (steps: () => void) => steps(),
) {
  const forest = createForest({ width: side, height: side, simd });
  const random = seededRandom(1);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) if (random() < 0.35) placeDeer(forest, x, y, below(random, colonies));
  const advance = colonies > 1 ? step : stepLife;
  around(() => {
    for (let i = 0; i < generations; i++) advance(forest);
  });
  return forestChecksum(forest);
}
