// The census: which objects live in a forest, how many there are of each, and what is still changing.
//
// The deer are split into parts that leave each other alone for a few generations, and most parts are then a whole
// object. The rest may be pieces of one, such as a spaceship and its spark, so they are tried with their neighbours.
import { boundsOf, type Cell } from '../life/cells';
import type { Forest } from '../life/forest';
import { cellAt, wrap } from '../life/grid';
import { createIdentifier, type Identify, type Identity, mostDeerFollowed } from './identify';
import { crop, unwrapped } from './isolation';
import { createPartition, independentParts } from './parts';
import { unnamed } from './text';

export interface CensusEntry {
  kind: Identity['kind'] | 'changing';
  /** Missing for what is still changing. */
  period?: number;
  /** Missing for what is still changing, is huge, or needs the forest's edges. */
  apgcode?: string;
  /** The common name, or else a description such as "Still life of 14 deer". */
  name: string;
  /** The cells of each object of this sort; for what is changing, of each patch. Every deer is in exactly one. */
  objects: Cell[][];
}

interface Piece {
  cells: Cell[];
  identity?: Identity;
}

/** A whole period of a glider, and of everything else that is common. */
const lookAhead = 4;
/** How near pieces must be to be tried together: a spark, a split oscillator, a shuttle far from its blocks. */
const touching = 2;
const widerReaches = [4, 8, 24];
/** Long periods are looked for as far as this many deer-generations allow, so that a busy forest stays quick. */
const effort = 200_000;
const longestPeriod = { busy: 16, quiet: 256 };

/** Returns the commonest first, and what is still changing last. The forest is unchanged. */
export function takeCensus(forest: Forest): CensusEntry[] {
  const identifyCommon = createIdentifier(forest, lookAhead);
  let pieces = independentParts(forest, lookAhead).map(
    (cells): Piece => ({ cells, identity: identifyCommon(cells) }),
  );

  const unknownDeer = pieces.reduce((sum, { cells, identity }) => sum + (identity ? 0 : cells.length), 0);
  if (unknownDeer === 0) return tally(pieces);
  const affordable = Math.min(longestPeriod.quiet, Math.max(longestPeriod.busy, effort / unknownDeer));
  const identify = createIdentifier(forest, Math.floor(affordable));
  pieces = gather(forest, pieces, touching, false).flatMap((group) => {
    if (group[0]!.identity) return group;
    return objectsIn(forest, group, identify) ?? [{ cells: group.flatMap(({ cells }) => cells) }];
  });
  for (const reach of widerReaches) {
    pieces = gather(forest, pieces, reach, reach > widerReaches[0]!).flatMap(
      (group) => (group.length > 1 && objectsIn(forest, group, identify)) || group,
    );
  }
  return tally(pieces);
}

/** Groups each unknown piece with the unknown pieces within reach, and with objects that stay put if `withKnown`. */
function gather(forest: Forest, pieces: readonly Piece[], reach: number, withKnown: boolean): Piece[][] {
  const { width, height } = forest;
  const owners = new Int32Array(width * height);
  pieces.forEach(({ cells, identity }, index) => {
    if (identity && (!withKnown || identity.kind === 'spaceship')) return;
    for (const [x, y] of cells) owners[y * width + x] = index + 1;
  });
  const partition = createPartition(pieces.length);
  const span = (start: number, length: number, side: number) =>
    Array.from({ length: length + 2 * reach }, (_, i) => start - reach + i)
      .filter((value) => forest.edges === 'torus' || (value >= 0 && value < side))
      .map((value) => wrap(value, side));
  pieces.forEach(({ cells, identity }, index) => {
    if (identity || cells.length > mostDeerFollowed) return;
    const bounds = boundsOf(unwrapped(forest, cells));
    const columns = span(bounds.left, bounds.width, width);
    for (const y of span(bounds.top, bounds.height, height)) {
      for (const x of columns) if (owners[y * width + x]) partition.join(index, owners[y * width + x]! - 1);
    }
  });
  return partition.group(pieces);
}

/** Returns if the pieces repeat as a whole, the objects that they make up, with any mere bystanders split off again. */
function objectsIn(forest: Forest, group: readonly Piece[], identify: Identify): Piece[] | undefined {
  if (group.reduce((sum, { cells }) => sum + cells.length, 0) > mostDeerFollowed) return undefined;
  const whole = group.flatMap(({ cells }) => cells);
  const identity = identify(whole);
  if (!identity) return undefined;
  const cropped = crop(forest, unwrapped(forest, whole), identity.period);
  const [left, top] = cropped.corner;
  // A spaceship that is about to reach the shore does not come round again.
  const [dx, dy] = identity.shift;
  if (!whole.every(([x, y]) => cellAt(forest, x + dx, y + dy))) return undefined;
  return independentParts(cropped.forest, identity.period, identity.shift).map((part) => {
    const cells = part.map(([x, y]) => cellAt(forest, x + left, y + top)!);
    return { cells, identity: identify(cells) };
  });
}

function tally(pieces: readonly Piece[]): CensusEntry[] {
  const entries = new Map<string, CensusEntry>();
  for (const { cells, identity } of pieces) {
    const { kind = 'changing', name = unnamed.changing, period, apgcode } = identity ?? {};
    const key = apgcode ?? name;
    if (!entries.has(key)) entries.set(key, { kind, period, apgcode, name, objects: [] });
    entries.get(key)!.objects.push(cells);
  }
  const rank = ({ kind, objects }: CensusEntry) => (kind === 'changing' ? 0 : objects.length);
  return [...entries]
    .sort(([keyA, a], [keyB, b]) => rank(b) - rank(a) || (keyA < keyB ? -1 : 1))
    .map(([, entry]) => entry);
}
