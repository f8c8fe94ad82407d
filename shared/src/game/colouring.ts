// Which colour each colony wears, so that neighbours never look alike.
import type { Cell } from '../life/cells';
import type { Forest } from '../life/forest';
import { type Grid, offsetBetween } from '../life/grid';
import { colonyIds, wild } from '../life/ledger';
import { seededRandom, shuffled } from '../life/random';
import { areAlike, colourDistance, palette } from './palette';

/** Alike colonies must share this many cell sides before one changes: more than a passing glider leaves. */
const realBorderSides = 40;
/** A new colour must differ from every colony that shares this many. The gap stops a change coming undone. */
const touchingSides = 4;

const everyColour = palette.map((_, colour) => colour);

/** How badly two colours would do side by side. Alike ones outweigh any number of others. */
const clash = (a: number, b: number): number =>
  (a === b ? 60 : areAlike(a, b) ? 20 : 0) + 2 ** (-colourDistance(a, b) / 3);

/** The first of those that cost least. */
function cheapest(options: readonly number[], cost: (option: number) => number): number {
  const costs = options.map(cost);
  return options[costs.indexOf(Math.min(...costs))]!;
}

function leastUsed(options: readonly number[], used: readonly number[]): number[] {
  const uses = options.map((colour) => used.filter((other) => other === colour).length);
  return options.filter((_, i) => uses[i] === Math.min(...uses));
}

const bestBeside = (options: readonly number[], others: readonly number[]): number =>
  cheapest(options, (colour) => others.reduce((sum, other) => sum + clash(colour, other), 0));

/** For a late joiner, one of the least used colours, and of those the least like the rest. */
export const spareColour = (used: readonly number[]): number =>
  bestBeside(leastUsed(everyColour, used), used);

/** The search can get stuck, so it starts from several orders: more for few homes, where each is quick. */
const startsFor = (homes: number): number => (homes <= palette.length ? 12 : 3);

/** A colour for each home, all different while the palette lasts, with alike ones far apart. */
export function assignColours(grid: Grid, homes: readonly Cell[]): number[] {
  // Up to six colonies all end up as neighbours, however far apart they start.
  const falloff = homes.length <= 6 ? 1 : 6;
  const nearness = homes.map((a) =>
    homes.map((b) => (a === b ? 0 : (1 + Math.hypot(...offsetBetween(grid, a, b))) ** -falloff)),
  );
  const first: number[] = [];
  while (first.length < homes.length) first.push(spareColour(first));
  const tries = Array.from({ length: startsFor(homes.length) }, (_, seed) =>
    improve(shuffled(seededRandom(seed), first), nearness),
  );
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).colours;
}

/** Swaps and replaces colours, in place, wherever that lowers the cost of alike ones being near. */
function improve(colours: number[], nearness: number[][]): { colours: number[]; cost: number } {
  const clashes = everyColour.map((a) => everyColour.map((b) => clash(a, b)));
  // A plain loop, because every room on the server waits while a round is set up.
  const costAt = (home: number, colour = colours[home]!) => {
    const near = nearness[home]!;
    const clashWith = clashes[colour]!;
    let cost = 0;
    for (let i = 0; i < colours.length; i++) cost += near[i]! * clashWith[colours[i]!]!;
    return cost;
  };
  const swap = (a: number, b: number) => {
    [colours[a], colours[b]] = [colours[b]!, colours[a]!];
  };

  // Left alone, the search would settle on the few colours that differ most, and twins would soon meet.
  const mostUses = colours.length <= palette.length ? 1 : 1 + Math.ceil(colours.length / palette.length);

  // Each change lowers the total cost, and a few sweeps find nearly all there is to gain.
  for (let sweep = 0; sweep < 6; sweep++) {
    for (let a = 0; a < colours.length; a++) {
      for (let b = 0; b < a; b++) {
        const before = costAt(a) + costAt(b);
        swap(a, b);
        if (costAt(a) + costAt(b) >= before) swap(a, b);
      }
      const free = everyColour.filter(
        (colour) => colours.filter((other) => other === colour).length < mostUses,
      );
      colours[a] = cheapest([colours[a]!, ...free], (colour) => costAt(a, colour));
    }
  }
  return { colours, cost: colours.reduce((sum, _, home) => sum + costAt(home), 0) };
}

/**
 * Finds two alike colonies with a long border, and a colour for one of them, the smaller if it can, that is
 * unlike all its neighbours. So a change ends a clash and starts none, and changes cannot go in circles.
 * Where there is no such colour and the two are the very same, one that no neighbour wears will do.
 */
export function findRecolouring(
  forest: Forest,
  colours: ReadonlyMap<number, number>,
): { colony: number; colour: number } | undefined {
  const borders = measureBorders(forest);
  const { land } = forest.ledger;
  for (const [colony, worn] of [...colours].sort(([a], [b]) => land[a]! - land[b]!)) {
    const coloursAlong = (sides: number) =>
      [...colours].filter(([other]) => (borders.get(pairOf(colony, other)) ?? 0) >= sides).map(([, c]) => c);
    if (!coloursAlong(realBorderSides).some((other) => areAlike(worn, other))) continue;
    const beside = coloursAlong(touchingSides);
    const free = everyColour.filter((colour) => !beside.some((other) => areAlike(colour, other)));
    if (free.length > 0)
      return { colony, colour: bestBeside(leastUsed(free, [...colours.values()]), beside) };
    const unworn = everyColour.filter((colour) => !beside.includes(colour));
    if (coloursAlong(realBorderSides).includes(worn) && unworn.length > 0)
      return { colony, colour: bestBeside(unworn, beside) };
  }
  return undefined;
}

const pairOf = (a: number, b: number): number => Math.min(a, b) * colonyIds + Math.max(a, b);

/** For each pair of colonies that touch, how many cell sides they share. */
function measureBorders({ land, width, height, edges }: Forest): Map<number, number> {
  const borders = new Map<number, number>();
  const meet = (a: number, b: number) => {
    if (a !== wild && b !== wild) borders.set(pairOf(a, b), (borders.get(pairOf(a, b)) ?? 0) + 1);
  };
  const torus = edges === 'torus';
  for (let y = 0, cell = 0; y < height; y++) {
    // Along an island's shore a cell is compared with itself.
    const down = y + 1 < height ? width : torus ? -y * width : 0;
    const wrap = torus ? 1 - width : 0;
    for (let x = 0; x < width; x++, cell++) {
      const here = land[cell]!;
      const right = land[cell + (x + 1 < width ? 1 : wrap)]!;
      const below = land[cell + down]!;
      if (here !== right) meet(here, right);
      if (here !== below) meet(here, below);
    }
  }
  return borders;
}
