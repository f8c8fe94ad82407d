// Identifies an object by following its deer alone until they repeat.
import { boundsOf, type Cell, moved, normalised, orientations } from '../life/cells';
import { fingerprint } from '../life/fingerprint';
import { createForest, type Forest, isAlive, placeDeer } from '../life/forest';
import { cellAt, type Grid } from '../life/grid';
import { isConway } from '../life/rule';
import { stepLife } from '../life/step-life';
import { makeApgcode } from '../patterns/apgcode';
import { library, type PatternId } from '../patterns/library';
import { type Cycle, crop, findCycle, spotOf, unwrapped } from './isolation';
import type { Classification } from './names';
import { cellsAt, type Places } from './parts';

export interface Identity extends Classification {
  kind: Exclude<Classification['kind'], 'changing'>;
  period: number;
  shift: Cell;
}

/** More deer than this are followed only in place, by the engine, so they cannot be found to be a spaceship or a gun. */
export const mostDeerFollowed = 2000;
/** For more, a list of cells would take more memory than a copy of the whole forest. */
const mostDeerCropped = 200_000;
const longestPeriodInPlace = 30;
/** Deer that have this many empty cells between them and an edge are not held in place by it. */
const clearOfEdge = 3;

/** A gun may eat one of its own gliders a whole period after making it. */
export const generationsToFollow = ({ kind, period }: Identity): number =>
  kind === 'gun' ? 2 * period : period;

export type Identify = (places: Places) => Identity | undefined;

/** The function caches each shape, since a big forest has thousands of blocks. */
export function createIdentifier(forest: Forest, longestPeriod: number): Identify {
  const shapes = new Map<string, { cycle: Cycle; identity: Identity } | undefined>();
  const onPlane = (cells: readonly Cell[]) => {
    const shape = normalised(cells);
    const key = shape.join(' ');
    if (!shapes.has(key)) {
      const cycle = findCycle(shape, forest.rule, longestPeriod);
      shapes.set(key, cycle && { cycle, identity: identityOf(cycle, isConway(forest.rule)) });
    }
    return shapes.get(key);
  };

  return (places) => {
    if (places.length > mostDeerFollowed) return inPlace(onlyThese(forest, places), places.length);
    const cells = unwrapped(forest, cellsAt(forest, places));
    const { left, top } = boundsOf(cells);
    const alone = onPlane(cells);
    if (!alone && isClear(forest, cells, clearOfEdge)) return undefined;
    // What a gun fires may well reach an edge.
    if (alone?.cycle.fires && comesBack(forest, cells, generationsToFollow(alone.identity)))
      return alone.identity;
    if (alone?.cycle.phases.every((phase) => isClear(forest, moved(phase, left, top), 0)))
      return alone.identity;

    const held = inPlace(crop(forest, cells, longestPeriodInPlace).forest, cells.length);
    if (!held) return undefined;
    return alone?.identity.period === held.period ? alone.identity : { ...held, needsEdges: true };
  };
}

function identityOf({ phases, shift, fires }: Cycle, isLife: boolean): Identity {
  const period = phases.length;
  if (fires) return { kind: 'gun', period, shift, gun: isLife ? libraryGun(phases) : undefined };
  const kind = shift[0] || shift[1] ? 'spaceship' : period === 1 ? 'still-life' : 'oscillator';
  const deer = kind === 'still-life' ? phases[0]!.length : undefined;
  return { kind, period, shift, deer, apgcode: makeApgcode(phases, kind === 'spaceship') };
}

/** A phase may hold the gliders that have just left as well. */
const mostDeerFired = 10;

function libraryGun(phases: readonly Cell[][]): PatternId | undefined {
  function holds(phase: readonly Cell[], gun: readonly Cell[]): boolean {
    if (phase.length > gun.length + mostDeerFired) return false;
    const spots = new Set(phase.map(spotOf));
    const wanted = gun.map(spotOf);
    return [...spots].some((first) => wanted.every((spot) => spots.has(spot - wanted[0]! + first)));
  }
  return library.find(
    (pattern) =>
      pattern.group === 'gun' &&
      pattern.period === phases.length &&
      orientations(pattern.cells).some((gun) => phases.some((phase) => holds(phase, gun))),
  )?.id;
}

/** Whether the cells are on the island, or too narrow to feel themselves round the torus, with `margin` to spare. */
function isClear(grid: Grid, cells: readonly Cell[], margin: number): boolean {
  const { left, top, width, height } = boundsOf(cells);
  if (grid.edges === 'torus') return Math.min(grid.width - width, grid.height - height) >= 2 + 2 * margin;
  return Math.min(left, top, grid.width - left - width, grid.height - top - height) >= margin;
}

/** Whether all these cells have deer again after `generations`, between the forest's own edges. */
function comesBack(forest: Forest, cells: readonly Cell[], generations: number): boolean {
  const { forest: cropped, corner } = crop(forest, cells, generations);
  for (let i = 0; i < generations; i++) stepLife(cropped);
  return cells.every(([x, y]) => isAlive(cropped, ...cellAt(cropped, x - corner[0], y - corner[1])!));
}

function onlyThese(forest: Forest, places: Places): Forest {
  if (places.length <= mostDeerCropped)
    return crop(forest, unwrapped(forest, cellsAt(forest, places)), longestPeriodInPlace).forest;
  const alone = createForest(forest);
  for (const place of places) placeDeer(alone, place % forest.width, Math.floor(place / forest.width));
  return alone;
}

/** Runs the forest, to see whether it repeats where it stands. */
function inPlace(alone: Forest, deer: number): Identity | undefined {
  const start = fingerprint(alone);
  for (let period = 1; period <= longestPeriodInPlace; period++) {
    stepLife(alone);
    if (fingerprint(alone) !== start) continue;
    return {
      period,
      shift: [0, 0],
      ...(period === 1 ? { kind: 'still-life', deer } : { kind: 'oscillator' }),
    };
  }
  return undefined;
}
