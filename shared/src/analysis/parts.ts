// Splits a forest's deer into parts that do not affect each other: each would do just the same if it were alone.
//
// Every deer starts as a family of its own, and the forest is run for a few generations. Families are joined when
// their members touch, when they share a newborn, or when one prevents a birth that another would have had.
// A forest can hold 16 million deer, so nothing here makes an object for each.
import type { Cell } from '../life/cells';
import { copyForest, type Forest, forEachDeer, isAlive, population } from '../life/forest';
import { cellAt, type Grid } from '../life/grid';
import { stepLife } from '../life/step-life';
import { stage, type Work } from '../work';

/** Cells, each as `y * width + x`. */
export type Places = Int32Array;

export const cellsAt = ({ width }: Grid, places: Places): Cell[] =>
  Array.from(places, (place) => [place % width, Math.floor(place / width)]);

/** Who stands where: `families` holds each deer's family + 1 at its place. */
interface Herd {
  places: Places;
  families: Int32Array;
}

const deerBetweenYields = 1 << 15;

/**
 * Give `shift` when the deer are known to stand as they did after `generations`, moved by that much. The parts then
 * stay apart for ever, and a spark that is about to die belongs with the object that will make it again.
 */
export function* independentParts(original: Forest, generations: number, shift?: Cell): Work<Places[]> {
  const forest = copyForest(original);
  const { width, height } = forest;
  const deer = placesIn(forest);
  const sets = new DisjointSets(deer.length);
  const meetings = new Meetings();
  const visited = new Uint8Array(width * height);
  let herd: Herd = { places: deer, families: new Int32Array(width * height) };
  deer.forEach((place, family) => {
    herd.families[place] = family + 1;
  });

  let spare: Int32Array = new Int32Array(width * height);
  for (let i = 0; i < generations; i++) {
    stepLife(forest);
    const next = { places: placesIn(forest), families: spare };
    const tracing = traceGeneration(forest, herd, next.families, {
      sets,
      meetings,
      visited: visited.fill(0),
    });
    yield* stage(tracing, i / generations, (i + 1) / generations);
    spare = herd.families.fill(0);
    herd = next;
    meetings.keep((families) => !sets.areOne(families));
  }
  if (shift) {
    cellsAt(forest, deer).forEach(([x, y], family) => {
      const [laterX, laterY] = cellAt(forest, x + shift[0], y + shift[1])!;
      sets.join(family, herd.families[laterY * width + laterX]! - 1);
    });
  }
  joinPreventers(meetings, sets, forest.rule.birth);
  const groups = sets.groups();
  for (const group of groups) group.set(group.map((family) => deer[family]!));
  return groups;
}

function placesIn(forest: Forest): Places {
  const places = new Int32Array(population(forest));
  let count = 0;
  forEachDeer(forest, (x, y) => {
    places[count++] = y * forest.width + x;
  });
  return places;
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

/** Fills in the next generation's `families`. Pre: the forest is one generation ahead of `herd`. */
function* traceGeneration(
  forest: Forest,
  herd: Herd,
  families: Int32Array,
  { sets, meetings, visited }: { sets: DisjointSets; meetings: Meetings; visited: Uint8Array },
): Work<void> {
  const [outer, inner, near]: [number[], number[], number[]] = [[], [], []];
  function trace(place: number): void {
    visited[place] = 1;
    let count = 0;
    for (let j = squareAround(forest, place, inner) - 1; j >= 0; j--) {
      const family = herd.families[inner[j]!]!;
      if (family > 0) near[count++] = family - 1;
    }
    const lives = isAlive(forest, place % forest.width, Math.floor(place / forest.width));
    if (lives) families[place] = near[0]! + 1;
    if (lives || herd.families[place]) {
      for (let j = 1; j < count; j++) sets.join(near[0]!, near[j]!);
      return;
    }
    const fewerWouldGiveBirth = (forest.rule.birth & ((1 << count) - 1)) !== 0;
    if (fewerWouldGiveBirth && !sets.areOne(near, count)) meetings.add(near, count);
  }

  const { places } = herd;
  for (let first = 0; first < places.length; first += deerBetweenYields) {
    places.subarray(first, first + deerBetweenYields).forEach((deer) => {
      for (let i = squareAround(forest, deer, outer) - 1; i >= 0; i--)
        if (!visited[outer[i]!]) trace(outer[i]!);
    });
    yield first / places.length;
  }
}

/** Joining two families can give them enough neighbours for a birth elsewhere, so this goes on until none is joined. */
function joinPreventers(meetings: Meetings, sets: DisjointSets, birth: number): void {
  for (let joined = true; joined; ) {
    joined = false;
    meetings.keep((families) => {
      const roots = families.map((family) => sets.find(family));
      const prevented = roots.some((one) => (birth >> roots.filter((other) => other === one).length) & 1);
      if (prevented) for (const root of roots) sets.join(roots[0]!, root);
      joined ||= prevented;
      return !prevented;
    });
  }
}

/** The families around each cell that stayed empty between different ones: a count, then that many families. */
class Meetings {
  private numbers = new Int32Array(64);
  private used = 0;

  add(families: readonly number[], count: number): void {
    if (this.used + count >= this.numbers.length) {
      const larger = new Int32Array(2 * this.numbers.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.used++] = count;
    for (let i = 0; i < count; i++) this.numbers[this.used++] = families[i]!;
  }

  keep(isWanted: (families: number[]) => boolean): void {
    const { numbers, used } = this;
    this.used = 0;
    for (let at = 0; at < used; ) {
      const families: number[] = [];
      for (let count = numbers[at++]!; count > 0; count--) families.push(numbers[at++]!);
      if (isWanted(families)) this.add(families, families.length);
    }
  }
}

/** Union-find over the items 0 to n − 1. A set's root is its lowest item. */
export class DisjointSets {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size);
    for (let item = 0; item < size; item++) this.parents[item] = item;
  }

  find(item: number): number {
    const { parents } = this;
    let at = item;
    while (parents[at] !== at) {
      // Pointing each item at its grandparent keeps the next search short.
      parents[at] = parents[parents[at]!]!;
      at = parents[at]!;
    }
    return at;
  }

  join(a: number, b: number): void {
    const one = this.find(a);
    const other = this.find(b);
    this.parents[Math.max(one, other)] = Math.min(one, other);
  }

  areOne(items: readonly number[], count = items.length): boolean {
    for (let i = 1; i < count; i++) if (this.find(items[i]!) !== this.find(items[0]!)) return false;
    return true;
  }

  /** Returns the items of each set, in order, as views of one array. */
  groups(): Int32Array[] {
    const size = this.parents.length;
    const items = new Int32Array(size);
    // By root: first the size of its set, and then where its next item goes.
    const next = new Int32Array(size);
    for (let item = 0; item < size; item++) next[this.find(item)]!++;
    const groups: Int32Array[] = [];
    for (let item = 0, start = 0; item < size; item++) {
      const root = this.find(item);
      if (root === item) {
        const end = start + next[root]!;
        groups.push(items.subarray(start, end));
        next[root] = start;
        start = end;
      }
      items[next[root]!++] = item;
    }
    return groups;
  }
}
