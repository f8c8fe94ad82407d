// Splits a forest's deer into parts that do not affect each other: each would do just the same if it were alone.
//
// Every deer starts as a family of its own, and the forest is run for a few generations. Families are joined when
// their members touch, when they share a newborn, or when one prevents a birth that another would have had.
import type { Cell } from '../life/cells';
import { copyForest, type Forest, isAlive, liveCells } from '../life/forest';
import { cellAt, type Grid } from '../life/grid';
import { stepLife } from '../life/step-life';

/** Who stands where: `places` lists `y * width + x` of each deer, and `families` holds its family + 1 there. */
interface Herd {
  places: number[];
  families: Int32Array;
}

/**
 * Give `shift` when the deer are known to stand as they did after `generations`, moved by that much. The parts then
 * stay apart for ever, and a spark that is about to die belongs with the object that will make it again.
 * Returns the forest is unchanged.
 */
export function independentParts(original: Forest, generations: number, shift?: Cell): Cell[][] {
  const forest = copyForest(original);
  const { width, height } = forest;
  const deer = liveCells(forest);
  const partition = createPartition(deer.length);
  let herd: Herd = { places: deer.map(([x, y]) => y * width + x), families: new Int32Array(width * height) };
  herd.places.forEach((place, family) => {
    herd.families[place] = family + 1;
  });

  let spare: Int32Array = new Int32Array(width * height);
  let meetings: number[][] = [];
  for (let i = 0; i < generations; i++) {
    stepLife(forest);
    const next = descend(forest, herd, spare, partition, meetings);
    spare = herd.families.fill(0);
    herd = next;
    meetings = meetings.filter((families) => !areOne(families, partition));
  }
  if (shift) {
    deer.forEach(([x, y], family) => {
      const [laterX, laterY] = cellAt(forest, x + shift[0], y + shift[1])!;
      partition.join(family, herd.families[laterY * width + laterX]! - 1);
    });
  }
  joinPreventers(meetings, partition, forest.rule.birth);
  return partition.group(deer);
}

function areOne(families: readonly number[], { leaderOf }: Partition, count = families.length): boolean {
  for (let i = 1; i < count; i++) if (leaderOf(families[i]!) !== leaderOf(families[0]!)) return false;
  return true;
}

/** Fills `places` with the 3 × 3 square around a place, less what is off an island. Returns how many there are. */
function squareAround({ width, height, edges }: Grid, place: number, places: number[]): number {
  const x = place % width;
  const y = (place - x) / width;
  let count = 0;
  for (let nearY = y - 1; nearY <= y + 1; nearY++) {
    const row = nearY < 0 ? height - 1 : nearY === height ? 0 : nearY;
    for (let nearX = x - 1; nearX <= x + 1; nearX++) {
      const column = nearX < 0 ? width - 1 : nearX === width ? 0 : nearX;
      if ((row === nearY && column === nearX) || edges === 'torus') places[count++] = row * width + column;
    }
  }
  return count;
}

/**
 * Pre: the forest is one generation ahead of `herd`, and `families` is all zeros.
 * Returns the next herd. `meetings` gains the neighbours of each cell that stayed empty between different families.
 */
function descend(
  forest: Forest,
  herd: Herd,
  families: Int32Array,
  partition: Partition,
  meetings: number[][],
): Herd {
  const places: number[] = [];
  const visited = new Uint8Array(families.length);
  const [outer, inner, near]: [number[], number[], number[]] = [[], [], []];
  for (const deer of herd.places) {
    for (let i = squareAround(forest, deer, outer) - 1; i >= 0; i--) {
      const place = outer[i]!;
      if (visited[place]) continue;
      visited[place] = 1;
      let count = 0;
      for (let j = squareAround(forest, place, inner) - 1; j >= 0; j--) {
        const family = herd.families[inner[j]!]!;
        if (family > 0) near[count++] = family - 1;
      }
      const lives = isAlive(forest, place % forest.width, Math.floor(place / forest.width));
      if (lives || herd.families[place]) {
        for (let j = 1; j < count; j++) partition.join(near[0]!, near[j]!);
      } else if (!areOne(near, partition, count)) meetings.push(near.slice(0, count));
      if (!lives) continue;
      places.push(place);
      families[place] = near[0]! + 1;
    }
  }
  return { places, families };
}

/** Joining two families can give them enough neighbours for a birth elsewhere, so this goes on until none is joined. */
function joinPreventers(meetings: readonly number[][], partition: Partition, birth: number): void {
  for (let open = meetings, before = Infinity; open.length < before; ) {
    before = open.length;
    open = open.filter((families) => {
      const leaders = families.map(partition.leaderOf);
      const prevented = leaders.some((one) => (birth >> leaders.filter((other) => other === one).length) & 1);
      if (prevented) for (const leader of leaders) partition.join(leaders[0]!, leader);
      return !prevented;
    });
  }
}

export interface Partition {
  leaderOf(item: number): number;
  join(a: number, b: number): void;
  /** Pre: there is one value for each item. */
  group<T>(values: readonly T[]): T[][];
}

export function createPartition(size: number): Partition {
  const parents = new Int32Array(size).map((_, item) => item);
  const leaderOf = (item: number) => {
    let at = item;
    while (parents[at] !== at) {
      // Pointing each item at its grandparent keeps the next search short.
      parents[at] = parents[parents[at]!]!;
      at = parents[at]!;
    }
    return at;
  };
  return {
    leaderOf,
    join(a, b) {
      const one = leaderOf(a);
      const other = leaderOf(b);
      parents[Math.max(one, other)] = Math.min(one, other);
    },
    group<T>(values: readonly T[]) {
      const groups = new Map<number, T[]>();
      values.forEach((value, item) => {
        const leader = leaderOf(item);
        if (!groups.get(leader)?.push(value)) groups.set(leader, [value]);
      });
      return [...groups.values()];
    },
  };
}
