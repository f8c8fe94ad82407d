// Where a round's meadows bloom: one for each home, halfway to a neighbour, so that no home is better placed.
import { forestSizeFor } from '@deerwood/shared/game/homes';
import type { Cell } from '@deerwood/shared/life/cells';
import { cellAt, type Grid, offsetBetween } from '@deerwood/shared/life/grid';
import { type Random, seededRandom, shuffled } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import type { LiveSetup, MeadowSetup } from '@deerwood/shared/rounds/live/schema';

/** For new rounds. docs/developers/balance.md has the measurements behind them. */
const meadowRules = {
  staySeconds: 45,
  noticeSeconds: 10,
  /** Both are parts of an equal share of the forest, so a team's meadow is larger and pays more than a player's. */
  area: 1 / 15,
  worth: 3 / 4,
};

export function planMeadows({ grid, homes, lineUp, seed, speed, rules }: LiveSetup): MeadowSetup {
  const usual = forestSizeFor(lineUp.flatMap(({ seats }) => seats).length);
  const share = (usual.width * usual.height) / homes.length;
  const radius = Math.min(limits.meadowRadius, Math.round(Math.sqrt((share * meadowRules.area) / Math.PI)));
  // The round is cut into equal stays, so that the last meadows do not bloom just before the end.
  const stays = Math.max(1, Math.round(rules.generations / speed / meadowRules.staySeconds));
  return {
    radius,
    worth: Math.round(share * meadowRules.worth),
    moveEvery: rules.scoreEvery * Math.ceil(rules.generations / stays / rules.scoreEvery),
    noticeSeconds: meadowRules.noticeSeconds,
    layouts:
      grid.edges === 'torus' ? onTorus(grid, homes) : onIsland({ grid, homes, radius }, seededRandom(seed)),
  };
}

const lengthOf = ([x, y]: Cell): number => Math.sqrt(x * x + y * y);
const distance = (grid: Grid, a: Cell, b: Cell): number => lengthOf(offsetBetween(grid, a, b));

/** The homes are a lattice, so the same shift from each looks the same from each. It has three halfway shifts. */
function onTorus(grid: Grid, homes: readonly Cell[]): Cell[][] {
  const [firstX, firstY] = homes[0]!;
  const laps = [-1, 0, 1];
  const [, nearest, ...others] = homes
    .flatMap(([x, y]) =>
      laps.flatMap((i) => laps.map((j): Cell => [x + i * grid.width - firstX, y + j * grid.height - firstY])),
    )
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  const [ax, ay] = nearest!;
  // With this one it spans the area that each home has. One in line with it spans none, but for rounding.
  const areaEach = (grid.width * grid.height) / homes.length;
  const [bx, by] = others.find(([x, y]) => Math.abs(ax * y - ay * x) > areaEach / 2)!;
  const sign = ax * bx + ay * by > 0 ? -1 : 1;
  const neighbours: Cell[] = [
    [ax, ay],
    [bx, by],
    [ax + sign * bx, ay + sign * by],
  ];
  return neighbours.map(([dx, dy]) =>
    homes.map(([x, y]) => cellAt(grid, x + Math.round(dx / 2), y + Math.round(dy / 2))!),
  );
}

const islandLayouts = 4;
/** Homes are neighbours up to this many times the distance from either to its nearest. */
const neighbourRange = 1.6;

interface Island {
  grid: Grid;
  homes: readonly Cell[];
  radius: number;
}

/** A neighbour, by its place among the homes, and where a meadow could lie between the two. */
interface Choice {
  partner: number;
  spots: Cell[];
}

function onIsland(island: Island, random: Random): Cell[][] {
  const { grid, homes } = island;
  const nearest = homes.map((home) =>
    Math.min(...homes.map((other) => distance(grid, home, other) || Infinity)),
  );
  const choices = homes.map((home, i) =>
    homes.flatMap((other, partner) => {
      const range = neighbourRange * Math.max(nearest[i]!, nearest[partner]!);
      const spots =
        other !== home && distance(grid, home, other) <= range ? spotsBetween(island, home, other) : [];
      return spots.length > 0 ? [{ partner, spots }] : [];
    }),
  );
  const layouts: Cell[][] = [];
  while (layouts.length < islandLayouts)
    layouts.push(shareOut(island, choices, layouts.at(-1) ?? [], random));
  return layouts;
}

/**
 * Each home shares one meadow with a neighbour that it picks, and one with a neighbour that picks it. That cannot be
 * done with an odd number in a line or in full rows, so there one home, drawn by lot, has a meadow to itself.
 */
function shareOut(
  island: Island,
  everyChoice: readonly Choice[][],
  before: readonly Cell[],
  random: Random,
): Cell[] {
  const { grid, homes, radius } = island;
  const apart = 2 * radius + 1;
  const roomAmong = (taken: readonly Cell[], spot: Cell) =>
    Math.min(apart, ...taken.map((other) => distance(grid, spot, other)));
  const freshFirst = (a: Cell, b: Cell) => roomAmong(before, b) - roomAmong(before, a);
  const choices = everyChoice.map((own) =>
    shuffled(random, own).sort((a, b) => freshFirst(a.spots[0]!, b.spots[0]!)),
  );
  const loners = shuffled(random, [...homes.keys()]);

  // Each turn of the loop takes away a choice or makes a loner, and with every home a loner it ends.
  for (let open = choices, alone: number[] = []; ; ) {
    const options = open.map((own, i) =>
      alone.includes(i) ? [{ partner: i, spots: shuffled(random, spotsBeside(island, homes[i]!)) }] : own,
    );
    const pickedBy = matchAll(options.map((own) => own.map(({ partner }) => partner)));
    if (!pickedBy) {
      const next = loners.shift();
      alone = next === undefined ? [...homes.keys()] : [next];
      open = choices;
      continue;
    }
    const layout: Cell[] = [];
    const crowded = pickedBy.findIndex((i, partner) => {
      const { spots } = options[i]!.find((choice) => choice.partner === partner)!;
      // Two that pick each other need two spots, and one in the very middle would leave no room beside it.
      const usable = spots.slice(pickedBy[i] === partner && spots.length > 2 ? 1 : 0).sort(freshFirst);
      const spot = usable.find((each) => roomAmong(layout, each) === apart);
      layout.push(spot ?? spots[0]!);
      return !spot && i !== partner;
    });
    if (crowded < 0) return layout;
    open = open.map((own, i) =>
      i === pickedBy[crowded] ? own.filter(({ partner }) => partner !== crowded) : own,
    );
  }
}

/** Whether a meadow there is clear of the shore, and plainly nearer to these homes than to any other. */
function belongsTo({ grid, homes, radius }: Island, owners: readonly Cell[], spot: Cell): boolean {
  const [x, y] = spot;
  const clear = distance(grid, spot, owners[0]!) + radius / 2;
  return (
    Math.min(x, y, grid.width - 1 - x, grid.height - 1 - y) >= radius &&
    homes.every((home) => owners.includes(home) || distance(grid, spot, home) > clear)
  );
}

/** Spots that are equally far from both, the nearest first. */
function spotsBetween(island: Island, a: Cell, b: Cell): Cell[] {
  const [dx, dy] = offsetBetween(island.grid, a, b);
  const stride = (island.radius + 1) / lengthOf([dx, dy]);
  return [0, 1, -1, 2, -2]
    .map(
      (steps): Cell => [
        Math.round(a[0] + dx / 2 - dy * steps * stride),
        Math.round(a[1] + dy / 2 + dx * steps * stride),
      ],
    )
    .filter((spot) => belongsTo(island, [a, b], spot));
}

/** Spots around a home, as far out as there are any, up to about where a shared meadow would be. */
function spotsBeside(island: Island, home: Cell): Cell[] {
  const [x, y] = home;
  for (let far = 3 * island.radius; far > 0; far--) {
    const spots = Array.from({ length: 16 }, (_, i): Cell => {
      const angle = (i * Math.PI) / 8;
      return [Math.round(x + far * Math.cos(angle)), Math.round(y + far * Math.sin(angle))];
    }).filter((spot) => belongsTo(island, [home], spot));
    if (spots.length > 0) return spots;
  }
  return [home];
}

/** Gives everyone one of their choices, and no two the same, by augmenting paths. Returns who has each, if that can be done. */
function matchAll(choices: readonly number[][]): number[] | undefined {
  const pickedBy: number[] = [];
  const seat = (i: number, tried: Set<number>): boolean =>
    choices[i]!.some((j) => {
      if (tried.has(j)) return false;
      tried.add(j);
      if (j in pickedBy && !seat(pickedBy[j]!, tried)) return false;
      pickedBy[j] = i;
      return true;
    });
  return choices.every((_, i) => seat(i, new Set())) ? pickedBy : undefined;
}
