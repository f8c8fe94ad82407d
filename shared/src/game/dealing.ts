// Deals looks to seats and homes to colonies, so that neighbours can be told apart.
import type { Cell } from '../life/cells';
import { type Grid, offsetBetween } from '../life/grid';
import {
  commonShapeCount,
  emblemFor,
  type Look,
  nthEmblem,
  plateCount,
  shapeOfEmblem,
  textureCount,
} from './looks';
import { areAlike, colourDistance, palette } from './palette';

const upTo = (count: number): number[] => [...Array(count).keys()];

/** The option whose costs are lowest, compared one after another. The first wins a tie. */
function cheapest(options: readonly number[], ...costs: ((option: number) => number)[]): number {
  let left = options;
  for (const cost of costs) {
    const each = left.map(cost);
    const least = Math.min(...each);
    left = left.filter((_, i) => each[i] === least);
  }
  return left[0]!;
}

/** How badly two colours would do side by side. Alike ones outweigh any number of others. */
const colourClash = (a: number, b: number): number =>
  (a === b ? 60 : areAlike(a, b) ? 20 : 0) + 2 ** (-colourDistance(a, b) / 3);

/**
 * The wish, as far as it is free. No colour is worn twice until all are worn, nor is a texture, and alike colours
 * get different textures. An emblem that is taken is put on a plate. Without a wish: the least like those taken.
 */
export function nearestFreeLook(wish: Look | undefined, taken: readonly Look[]): Look {
  const wearers = (wears: (look: Look) => boolean) => taken.filter(wears).length;
  const colour = cheapest(
    upTo(palette.length),
    (option) => wearers(({ colour }) => colour === option),
    (option) => Number(option !== wish?.colour),
    (option) => wearers(({ colour }) => areAlike(colour, option)),
    (option) =>
      wish
        ? colourDistance(option, wish.colour)
        : taken.reduce((sum, { colour }) => sum + colourClash(colour, option), 0),
  );
  const texture = cheapest(
    upTo(textureCount),
    (option) => wearers((look) => look.texture === option && look.colour === colour),
    (option) => wearers((look) => look.texture === option && areAlike(look.colour, colour)),
    (option) => Number(taken.some((look) => look.texture === option)),
    (option) => Number(option !== wish?.texture),
    (option) => wearers((look) => look.texture === option),
  );
  const wished = wish
    ? [wish.emblem, ...upTo(plateCount).map((plate) => emblemFor(shapeOfEmblem(wish.emblem), plate))]
    : [];
  const emblem = cheapest([...wished, ...upTo(commonShapeCount * plateCount).map(nthEmblem)], (option) =>
    wearers((look) => look.emblem === option),
  );
  return { colour, texture, emblem };
}

/** So few colonies all end up as neighbours, however far apart they start. */
const mostAllNeighbours = 6;
/** Each swap lowers the total cost, and this many sweeps find nearly all there is to gain. */
const sweeps = 6;
const sameTextureClash = 12;

/** Returns the homes in the order of the looks, with alike colours and equal textures far apart. Shuffle the looks first. */
export function dealHomes(grid: Grid, homes: readonly Cell[], looks: readonly Look[]): Cell[] {
  if (homes.length <= mostAllNeighbours) return [...homes];
  const nearness = homes.map((a) => homes.map((b) => (1 + Math.hypot(...offsetBetween(grid, a, b))) ** -6));
  const clashes = looks.map((a) =>
    looks.map((b) =>
      a === b ? 0 : colourClash(a.colour, b.colour) + (a.texture === b.texture ? sameTextureClash : 0),
    ),
  );
  const homeOf = upTo(homes.length);
  // A plain loop, because every room on the server waits while a round is set up.
  function costOf(colony: number): number {
    const [near, clash] = [nearness[homeOf[colony]!]!, clashes[colony]!];
    let cost = 0;
    for (let other = 0; other < homeOf.length; other++) cost += near[homeOf[other]!]! * clash[other]!;
    return cost;
  }
  function swap(a: number, b: number): void {
    [homeOf[a], homeOf[b]] = [homeOf[b]!, homeOf[a]!];
  }

  for (let sweep = 0; sweep < sweeps; sweep++) {
    for (let a = 0; a < homeOf.length; a++) {
      for (let b = 0; b < a; b++) {
        const before = costOf(a) + costOf(b);
        swap(a, b);
        if (costOf(a) + costOf(b) >= before) swap(a, b);
      }
    }
  }
  return homeOf.map((home) => homes[home]!);
}
