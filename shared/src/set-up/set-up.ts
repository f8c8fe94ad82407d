// A set-up: a forest as immutable plain data, and the ways to make one. Links and the Lab both use it.
import { boundsOf, type Cell, moved } from '../life/cells';
import { type DeerMap, deerMapOf, replaceContents } from '../life/deer-map';
import {
  claimLand,
  createForest,
  type Forest,
  type ForestOptions,
  isAlive,
  landAt,
  placeCells,
  placeDeer,
  scatterDeer,
} from '../life/forest';
import { type Grid, smallestSide } from '../life/grid';
import { seededRandom } from '../life/random';
import type { Rule } from '../life/rule';
import { deerBounds, type Pattern, patternOfForest } from '../patterns/pattern';
import { plant } from '../patterns/plant';
import type { PatternRefusal } from '../patterns/refusal';
import { ok, type Result } from '../result';

export const largestLabSide = 2048;
export const lastGeneration = 999_999_999;
export const largestSeed = 2 ** 32 - 1;

export interface ColonyColour {
  id: number;
  /** A place in the palette. */
  colour: number;
}

export interface SetUp extends Grid {
  readonly rule: Rule;
  /** Makes the random fill, and settles ties between colonies. */
  readonly seed: number;
  readonly generation: number;
  readonly deer: DeerMap;
  /** A moment of a round has both of these: a colony for each cell, in reading order, and their colours. */
  readonly land?: Uint8Array;
  readonly colonies?: readonly ColonyColour[];
  /** The random fill that it began as. A link holds only the differences from that, and so stays short. */
  readonly fill?: { readonly percent: number; readonly deer: DeerMap };
}

/** The result shares nothing with the forest. The land is kept only if there are colonies to colour it. */
export function setUpOf(forest: Forest, colonies: readonly ColonyColour[] = []): SetUp {
  const { width, height, edges, rule, seed, generation } = forest;
  const setUp = { width, height, edges, rule, seed, generation, deer: deerMapOf(forest) };
  if (colonies.length === 0) return setUp;
  return {
    ...setUp,
    land: forest.land.slice(),
    colonies: colonies.map(({ id, colour }) => ({ id, colour })),
  };
}

export function forestOf(setUp: SetUp): Forest {
  const forest = createForest(setUp);
  replaceContents(forest, setUp);
  return forest;
}

/** Puts a deer on each of these cells. Without any, returns an empty forest. */
export function createSetUp(options: ForestOptions, cells: readonly Cell[] = []): SetUp {
  const forest = createForest(options);
  placeCells(forest, cells);
  return setUpOf(forest);
}

/** Returns the same shape, in the middle of the forest. */
export function centredSetUp(options: ForestOptions, cells: readonly Cell[]): SetUp {
  const { left, top, width, height } = boundsOf(cells);
  const [dx, dy] = [((options.width - width) >> 1) - left, ((options.height - height) >> 1) - top];
  return createSetUp(options, moved(cells, dx, dy));
}

/** Pre: `percent` is 1 to 100. Each cell has that chance of a deer. The same seed gives the same forest. */
export function randomSetUp(options: ForestOptions, percent: number): SetUp {
  const forest = createForest(options);
  scatterDeer(forest, percent / 100, seededRandom(forest.seed));
  const setUp = setUpOf(forest);
  return { ...setUp, fill: { percent, deer: setUp.deer } };
}

export type Size = Pick<Grid, 'width' | 'height'>;

const marginCells = 12;
const labSide = (side: number) => Math.max(smallestSide, Math.min(largestLabSide, side));

/**
 * A pattern that is a whole forest keeps its size and edges, and so does any other's rectangle if `exact`.
 * The rest go in a forest like the present one, made larger if they need it.
 */
export function setUpOfPattern(pattern: Pattern, like: SetUp, exact = false): Result<SetUp, PatternRefusal> {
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

/**
 * The middle stays the middle, unless shifting it saves the deer from being cut off.
 * A random fill that nobody has edited is made afresh, to the new size.
 */
export function resized(setUp: SetUp, { width, height }: Size): SetUp {
  const { fill, deer } = setUp;
  if (fill?.deer.every((word, i) => word === deer[i]))
    return randomSetUp({ ...setUp, width, height }, fill.percent);
  const from = forestOf(setUp);
  const to = Object.assign(createForest({ ...setUp, width, height }), { generation: setUp.generation });
  const herd = deerBounds(patternOfForest(from));
  const shift = (along: keyof Size, first: number) => {
    const centred = (to[along] >> 1) - (from[along] >> 1);
    const spare = to[along] - herd[along];
    return spare < 0 || herd[along] === 0 ? centred : Math.max(-first, Math.min(spare - first, centred));
  };
  const [dx, dy] = [shift('width', herd.left), shift('height', herd.top)];
  for (let y = Math.max(0, -dy); y < Math.min(from.height, height - dy); y++) {
    for (let x = Math.max(0, -dx); x < Math.min(from.width, width - dx); x++) {
      (isAlive(from, x, y) ? placeDeer : claimLand)(to, x + dx, y + dy, landAt(from, x, y));
    }
  }
  return setUpOf(to, setUp.colonies);
}
