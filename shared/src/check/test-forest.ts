// Forests to test a program on, in which every common mistake shows within a few generations.
import type { Cell } from '../life/cells';
import type { Edges } from '../life/grid';
import { seededRandom } from '../life/random';
import { conway } from '../life/rule';
import { hiddenBugs } from './bugs';
import { deerIn, rightPrintout } from './printout';

/** Square, since on any other grid a program with rows and columns swapped would only crash. */
export const testSize = { width: 10, height: 10 };
/** How many generations to print after the first. */
export const testSteps = 4;
const density = 0.38;

/** Returns the deer of a forest that no common mistake survives, with either kind of edge. Each seed has its own. */
export function testForest(seed: number): Cell[] {
  const random = seededRandom(seed);
  for (;;) {
    const cells = Uint8Array.from({ length: testSize.width * testSize.height }, () =>
      Number(random() < density),
    );
    const deer = deerIn(testSize, cells);
    const showsAll = (edges: Edges) =>
      hiddenBugs(rightPrintout({ ...testSize, edges }, conway, deer, testSteps), conway, edges).length === 0;
    if (showsAll('island') && showsAll('torus')) return deer;
  }
}
