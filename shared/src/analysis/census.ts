// The census: which objects live in a forest, how many there are of each, and what is still changing.
//
// The deer are split into parts that leave each other alone for a few generations, and most parts are then a whole
// object. The rest may be pieces of one, such as a spaceship and its spark, so they are tried with their neighbours.
import { boundsOf, type Cell } from '../life/cells';
import type { Forest } from '../life/forest';
import { cellAt, wrap } from '../life/grid';
import { finish, stage, type Work } from '../work';
import {
  createIdentifier,
  generationsToFollow,
  type Identify,
  type Identity,
  mostDeerFollowed,
} from './identify';
import { crop, unwrapped } from './isolation';
import { type Classification, objectName } from './names';
import { cellsAt, DisjointSets, independentParts, type Places } from './parts';

export interface CensusEntry<Deer = Cell[]> extends Classification {
  /** In English if the census ran in a worker. A page words it with `objectName`. */
  name: string;
  /** The deer of each object of this sort; for what is changing, of each patch. Every deer is in exactly one. */
  objects: Deer[];
}

interface Piece {
  places: Places;
  identity?: Identity;
}

/** A whole period of a glider, and of everything else that is common. */
const lookAhead = 4;
/** How near pieces must be to be tried together: a spark, a split oscillator, a shuttle far from its blocks. */
const passes = [
  { reach: 2, withKnown: false },
  { reach: 4, withKnown: false },
  { reach: 8, withKnown: true },
  { reach: 24, withKnown: true },
];
/** A large gun's moving part can be this far from its blocks. Only a quiet forest is searched so widely. */
const quietPass = { reach: 40, withKnown: true };
/** Long periods are looked for as far as this many deer-generations allow, so that a busy forest stays quick. */
const effort = 200_000;
const longestPeriod = { busy: 16, quiet: 256 };

/** Returns the commonest first, and what is still changing last. */
export const takeCensus = (forest: Forest): CensusEntry[] =>
  finish(compactCensus(forest)).map((entry) => ({
    ...entry,
    objects: entry.objects.map((places) => cellsAt(forest, places)),
  }));

/** `takeCensus` for a forest of any size: it reports progress, and its result takes four bytes a deer. */
export function* compactCensus(forest: Forest): Work<CensusEntry<Places>[]> {
  let pieces = yield* stage(commonObjects(forest), 0, 0.6);
  const unknownDeer = countDeer(pieces.filter(({ identity }) => !identity));
  if (unknownDeer === 0) return tally(pieces);

  const affordable = Math.min(longestPeriod.quiet, Math.max(longestPeriod.busy, effort / unknownDeer));
  const identify = createIdentifier(forest, Math.floor(affordable));
  const owners = new Int32Array(forest.width * forest.height);
  const chosen = unknownDeer <= mostDeerFollowed ? [...passes, quietPass] : passes;
  const share = 0.4 / chosen.length;
  for (const [nth, pass] of chosen.entries()) {
    const [start, halfway] = [0.6 + share * nth, 0.6 + share * (nth + 0.5)];
    const before = pieces;
    const sets = yield* stage(neighbouring(forest, before, pass, owners.fill(0)), start, halfway);
    const groups = sets.groups();
    pieces = [];
    for (const [done, members] of groups.entries()) {
      const group = Array.from(members, (index) => before[index]!);
      const isNew = group.length > 1 || (nth === 0 && !group[0]!.identity);
      const objects = isNew ? objectsIn(forest, group, identify) : group;
      // Unknown pieces that touch count as one patch.
      for (const piece of objects ?? (nth === 0 ? [{ places: joined(group) }] : group)) pieces.push(piece);
      if (isNew) yield halfway + (0.5 * share * done) / groups.length;
    }
  }
  return tally(pieces);
}

function* commonObjects(forest: Forest): Work<Piece[]> {
  const parts = yield* stage(independentParts(forest, lookAhead), 0, 0.6);
  const identify = createIdentifier(forest, lookAhead);
  const pieces: Piece[] = [];
  for (const places of parts) {
    pieces.push({ places, identity: identify(places) });
    yield 0.6 + (0.4 * pieces.length) / parts.length;
  }
  return pieces;
}

const countDeer = (pieces: readonly Piece[]) => pieces.reduce((sum, { places }) => sum + places.length, 0);

function joined(pieces: readonly Piece[]): Places {
  if (pieces.length === 1) return pieces[0]!.places;
  const all = new Int32Array(countDeer(pieces));
  let filled = 0;
  for (const { places } of pieces) {
    all.set(places, filled);
    filled += places.length;
  }
  return all;
}

/** Joins each unknown piece to the unknown pieces within reach, and to objects that stay put if `withKnown`. */
function* neighbouring(
  forest: Forest,
  pieces: readonly Piece[],
  { reach, withKnown }: typeof quietPass,
  owners: Int32Array,
): Work<DisjointSets> {
  const { width, height } = forest;
  pieces.forEach(({ places, identity }, index) => {
    if (identity && (!withKnown || identity.kind === 'spaceship' || identity.kind === 'gun')) return;
    for (const place of places) owners[place] = index + 1;
  });
  const sets = new DisjointSets(pieces.length);
  function span(start: number, length: number, side: number): number[] {
    const values: number[] = [];
    for (let value = start - reach; value < start + length + reach; value++)
      if (forest.edges === 'torus' || (value >= 0 && value < side)) values.push(wrap(value, side));
    return values;
  }
  function joinAround(index: number, places: Places): void {
    const bounds = boundsOf(unwrapped(forest, cellsAt(forest, places)));
    const columns = span(bounds.left, bounds.width, width);
    for (const y of span(bounds.top, bounds.height, height)) {
      for (const x of columns) if (owners[y * width + x]) sets.join(index, owners[y * width + x]! - 1);
    }
  }
  for (const [index, { places, identity }] of pieces.entries()) {
    if (identity || places.length > mostDeerFollowed) continue;
    joinAround(index, places);
    yield index / pieces.length;
  }
  return sets;
}

/** If the pieces repeat as a whole, returns the objects that they make up, with bystanders split off again. */
function objectsIn(forest: Forest, group: readonly Piece[], identify: Identify): Piece[] | undefined {
  if (countDeer(group) > mostDeerFollowed) return undefined;
  const whole = joined(group);
  const identity = identify(whole);
  if (!identity) return undefined;
  const cells = cellsAt(forest, whole);
  const generations = generationsToFollow(identity);
  const cropped = crop(forest, unwrapped(forest, cells), generations);
  const [left, top] = cropped.corner;
  // A spaceship that is about to reach the shore does not come round again.
  const [dx, dy] = identity.shift;
  if (!cells.every(([x, y]) => cellAt(forest, x + dx, y + dy))) return undefined;
  return finish(independentParts(cropped.forest, generations, identity.shift)).map((part) => {
    const inForest = cellsAt(cropped.forest, part).map(([x, y]) => cellAt(forest, x + left, y + top)!);
    const places = Int32Array.from(inForest, ([x, y]) => y * forest.width + x);
    return { places, identity: identify(places) };
  });
}

function tally(pieces: readonly Piece[]): CensusEntry<Places>[] {
  const entries = new Map<string, CensusEntry<Places>>();
  const entryOf = new Map<Identity | undefined, CensusEntry<Places>>();
  for (const { places, identity } of pieces) {
    if (!entryOf.has(identity)) {
      const { shift: _, ...sort } = identity ?? { kind: 'changing' as const, shift: undefined };
      const name = objectName(sort);
      const key = identity?.apgcode ?? name;
      if (!entries.has(key)) entries.set(key, { ...sort, name, objects: [] });
      entryOf.set(identity, entries.get(key)!);
    }
    entryOf.get(identity)!.objects.push(places);
  }
  const rank = ({ kind, objects }: CensusEntry<Places>) => (kind === 'changing' ? 0 : objects.length);
  return [...entries]
    .sort(([keyA, a], [keyB, b]) => rank(b) - rank(a) || (keyA < keyB ? -1 : 1))
    .map(([, entry]) => entry);
}
