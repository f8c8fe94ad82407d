// Set-ups made from other things: a pattern, or a set-up of another size.
import { claimLand, createForest, isAlive, landAt, placeDeer } from '../life/forest';
import { type Grid, smallestSide } from '../life/grid';
import { deerBounds, type Pattern } from '../patterns/pattern';
import { plant } from '../patterns/plant';
import type { Refusal } from '../patterns/refusal';
import { ok, type Result } from '../result';
import { forestOf, largestLabSide, lastGeneration, randomSetUp, type SetUp, setUpOf } from './set-up';

export type Size = Pick<Grid, 'width' | 'height'>;

const marginCells = 12;
const labSide = (side: number) => Math.max(smallestSide, Math.min(largestLabSide, side));

/**
 * A pattern that is a whole forest keeps its size and edges, and so does any other's rectangle if `exact`.
 * The rest go in a forest like the present one, made larger if they need it.
 */
export function setUpOfPattern(pattern: Pattern, like: SetUp, exact = false): Result<SetUp, Refusal> {
  const deer = deerBounds(pattern);
  const side = (along: keyof Size) => {
    if (pattern.edges || exact) return labSide(pattern[along]);
    return deer[along] <= like[along] ? like[along] : labSide(deer[along] + 2 * marginCells);
  };
  const planted = plant(pattern, {
    width: side('width'),
    height: side('height'),
    edges: pattern.edges ?? like.edges,
  });
  if (!planted.ok) return planted;
  const { generation } = planted.value;
  return ok({
    ...setUpOf(planted.value),
    rule: pattern.rule ?? like.rule,
    seed: like.seed,
    generation: generation < lastGeneration ? generation : 0,
  });
}

/** Post: the middle stays the middle. A random fill that nobody has edited is made afresh, to the new size. */
export function resized(setUp: SetUp, { width, height }: Size): SetUp {
  const { fill, deer } = setUp;
  if (fill?.deer.every((word, i) => word === deer[i]))
    return randomSetUp({ ...setUp, width, height }, fill.percent);
  const from = forestOf(setUp);
  const to = Object.assign(createForest({ ...setUp, width, height }), { generation: setUp.generation });
  const [dx, dy] = [(width >> 1) - (from.width >> 1), (height >> 1) - (from.height >> 1)];
  for (let y = Math.max(0, -dy); y < Math.min(from.height, height - dy); y++) {
    for (let x = Math.max(0, -dx); x < Math.min(from.width, width - dx); x++) {
      (isAlive(from, x, y) ? placeDeer : claimLand)(to, x + dx, y + dy, landAt(from, x, y));
    }
  }
  return setUpOf(to, setUp.colonies);
}
