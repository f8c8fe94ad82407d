// The census in a form that is quick to pass from a worker to its page, however many objects there are.
import { type CensusEntry, takeCensus } from '../analysis/census';
import { unwrapped } from '../analysis/isolation';
import type { Cell } from '../life/cells';
import type { Forest } from '../life/forest';

/** The census of more deer than this would take minutes. The largest forest settles at about half of it. */
export const mostDeerInCensus = 250_000;
const mostDeerInExample = 400;

export interface Shape extends Omit<CensusEntry, 'objects' | 'name'> {
  /** The same for the same shape in any forest and any language, since a worker's names are English. */
  key: string;
  count: number;
  /** One of them, to draw; or none, if it is huge. */
  example: readonly Cell[];
  /** The deer of them all, each as `y * width + x`. */
  cells: Int32Array;
}

export function shapesIn(forest: Forest): Shape[] {
  return takeCensus(forest).map(({ objects, name, ...entry }) => ({
    ...entry,
    key: entry.apgcode ?? name,
    count: objects.length,
    example: objects[0]!.length > mostDeerInExample ? [] : unwrapped(forest, objects[0]!),
    cells: Int32Array.from(objects.flat(), ([x, y]) => y * forest.width + x),
  }));
}
