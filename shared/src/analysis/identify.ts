// Identifies an object by following its deer alone until they repeat, and names it.
import { boundsOf, type Cell, moved, normalised } from '../life/cells';
import { fingerprint } from '../life/fingerprint';
import type { Forest } from '../life/forest';
import type { Grid } from '../life/grid';
import { conway } from '../life/rule';
import { stepLife } from '../life/step-life';
import { makeApgcode } from '../patterns/apgcode';
import { library } from '../patterns/library';
import { type Cycle, crop, findCycle, unwrapped } from './isolation';
import { unnamed } from './text';

export interface Identity {
  kind: 'still-life' | 'oscillator' | 'spaceship';
  period: number;
  /** Missing for an object that is huge, or that lasts only thanks to a shore or by reaching round a torus. */
  apgcode?: string;
  name: string;
  shift: Cell;
}

/** More deer than this are followed only in place, by the engine, so they cannot be found to be a spaceship. */
export const mostDeerFollowed = 2000;
const longestPeriodInPlace = 30;
/** Deer that have this many empty cells between them and an edge are not held in place by it. */
const clearOfEdge = 3;

export type Identify = (cells: readonly Cell[]) => Identity | undefined;

/** Returns a function that remembers each shape, since a big forest has thousands of blocks. */
export function createIdentifier(forest: Forest, longestPeriod: number): Identify {
  const shapes = new Map<string, { cycle: Cycle; identity: Identity } | undefined>();
  const onPlane = (cells: readonly Cell[]) => {
    const shape = normalised(cells);
    const key = shape.join(' ');
    if (!shapes.has(key)) {
      const cycle = findCycle(shape, forest.rule, longestPeriod);
      shapes.set(key, cycle && { cycle, identity: identityOf(cycle) });
    }
    return shapes.get(key);
  };

  return (wrapped) => {
    const cells = unwrapped(forest, wrapped);
    const { left, top } = boundsOf(cells);
    const huge = cells.length > mostDeerFollowed;
    const alone = huge ? undefined : onPlane(cells);
    if (!huge && !alone && isClear(forest, cells, clearOfEdge)) return undefined;
    if (alone?.cycle.phases.every((phase) => isClear(forest, moved(phase, left, top), 0)))
      return alone.identity;

    const period = periodInPlace(forest, cells);
    if (!period) return undefined;
    if (alone?.identity.period === period) return alone.identity;
    const kind = period === 1 ? 'still-life' : 'oscillator';
    const name = unnamed[kind](period === 1 ? cells.length : period);
    return { kind, period, name: huge ? name : unnamed.atEdge(name), shift: [0, 0] };
  };
}

function identityOf({ phases, shift }: Cycle): Identity {
  const period = phases.length;
  const kind = shift[0] || shift[1] ? 'spaceship' : period === 1 ? 'still-life' : 'oscillator';
  const apgcode = makeApgcode(phases, kind === 'spaceship');
  const name = commonName(apgcode) ?? unnamed[kind](kind === 'still-life' ? phases[0]!.length : period);
  return { kind, period, apgcode, name, shift };
}

/** Whether the cells are on the island, or too narrow to feel themselves round the torus, with `margin` to spare. */
function isClear(grid: Grid, cells: readonly Cell[], margin: number): boolean {
  const { left, top, width, height } = boundsOf(cells);
  if (grid.edges === 'torus') return Math.min(grid.width - width, grid.height - height) >= 2 + 2 * margin;
  return Math.min(left, top, grid.width - left - width, grid.height - top - height) >= margin;
}

function periodInPlace(forest: Forest, cells: readonly Cell[]): number | undefined {
  const cropped = crop(forest, cells, longestPeriodInPlace).forest;
  const start = fingerprint(cropped);
  for (let period = 1; period <= longestPeriodInPlace; period++) {
    stepLife(cropped);
    if (fingerprint(cropped) === start) return period;
  }
  return undefined;
}

/** What random forests often leave behind, apart from what is in the library. */
const otherNames = {
  xs12_g8o653z11: 'Ship-tie',
  xs14_g88m952z121: 'Half-bakery',
  xs8_69ic: 'Mango',
  xs8_25ak8: 'Long barge',
  xs6_39c: 'Aircraft carrier',
  xs8_35ac: 'Long ship',
  xs14_69bqic: 'Paperclip',
  xs8_3pm: 'Shillelagh',
  xs9_31ego: 'Integral sign',
  xs10_g8o652z01: 'Boat-tie',
  xs14_g88b96z123: 'Big S',
  xs9_4aar: 'Hat',
  xs9_25ako: 'Very long boat',
  xs8_178k8: 'Tub with tail',
};

let names: Map<string, string> | undefined;

export function commonName(apgcode: string): string | undefined {
  names ??= new Map([...Object.entries(otherNames), ...library.flatMap(codeAndName)]);
  return names.get(apgcode);
}

function codeAndName(pattern: (typeof library)[number]): [string, string][] {
  if (pattern.group === 'methuselah' || pattern.group === 'gun') return [];
  const { phases } = findCycle(pattern.cells, conway, 'period' in pattern ? pattern.period : 1)!;
  return [[makeApgcode(phases, pattern.group === 'spaceship'), pattern.name]];
}
