// The chaos experiment: two forests that start alike but for one thing, and the cells in which they come to differ.
import type { Cell } from '../../life/cells';
import { type Forest, forEachDeer, isAlive, placeDeer, removeDeer } from '../../life/forest';
import type { Rule } from '../../life/rule';
import { stepLife } from '../../life/step-life';
import { randomForest } from './trials';

export type Difference = { kind: 'deer' } | { kind: 'edges' } | { kind: 'rules'; rules: [Rule, Rule] };

export interface Twins {
  forests: [Forest, Forest];
  /** How many cells differed, in each generation so far. */
  differing: number[];
}

export const twinFill = { side: 64, percent: 30 };
export const firstTwinSeed = 1;
/** The cell that holds a deer in the first forest only. */
const oddCell: Cell = [twinFill.side / 2, twinFill.side / 2];

function countDiffering(forests: readonly [Forest, Forest]): number {
  let count = 0;
  for (const [one, other] of [forests, forests.toReversed()]) {
    forEachDeer(one!, (x, y) => {
      if (!isAlive(other!, x, y)) count++;
    });
  }
  return count;
}

export function createTwins(difference: Difference, seed: number): Twins {
  const rules = difference.kind === 'rules' ? difference.rules : [];
  const forests: Twins['forests'] = [
    randomForest({ ...twinFill, seed, rule: rules[0] }),
    randomForest({
      ...twinFill,
      seed,
      rule: rules[1],
      edges: difference.kind === 'edges' ? 'island' : 'torus',
    }),
  ];
  if (difference.kind === 'deer') {
    placeDeer(forests[0], ...oddCell);
    removeDeer(forests[1], ...oddCell);
  }
  return { forests, differing: [countDiffering(forests)] };
}

export function stepTwins({ forests, differing }: Twins): void {
  for (const forest of forests) stepLife(forest);
  differing.push(countDiffering(forests));
}
