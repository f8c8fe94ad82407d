// The census of the forest on show, taken in a worker for as long as anything is looking at it.
import { mostDeerInCensus, type Shape } from '@deerwood/shared/lab/shapes';
import type { Moment } from '@deerwood/shared/lab/timeline';
import { computed, effect, signal } from '@preact/signals';
import { stored } from '../../browser/storage';
import type { Playback } from '../playback/playback';

export const longestShapeName = 30;
/** A census of more deer than this waits for a pause, and is abandoned when the forest moves on. */
export const mostDeerWhileRunning = 4000;
const restMs = { running: 700, paused: 60 };

/** What the student calls each shape, by its key. Every bench in this browser shares them. */
const ownNames = stored<Record<string, string>>({
  key: 'lab.names',
  version: 1,
  initial: {},
  parse: (value) =>
    value instanceof Object && Object.values(value).every((name) => typeof name === 'string')
      ? (value as Record<string, string>)
      : undefined,
});

export function nameShape(key: string, name: string): void {
  ownNames.update(({ [key]: _old, ...others }) => (name ? { ...others, [key]: name } : others));
}

export type NamedShape = Shape & { ownName?: string };

type Census =
  | { kind: 'awaited' }
  | { kind: 'failed'; retry(): void }
  /** It is `current` if it is of the very forest on show. */
  | { kind: 'taken'; generation: number; current: boolean; shapes: NamedShape[] };

type Outcome = Exclude<Census, { kind: 'taken' }> | { kind: 'taken'; moment: Moment; shapes: Shape[] };

const isOf = (outcome: Outcome, moment: Moment) => outcome.kind === 'taken' && outcome.moment === moment;

export function watchCensus({ shown, motion }: Playback) {
  let worker: Worker | undefined;
  let counting: Moment | undefined;
  let timer = 0;
  let stopWatching = () => {};
  const latest = signal<Outcome>(
    { kind: 'awaited' },
    {
      watched() {
        stopWatching = effect(() => plan(shown.value.moment, motion.value.kind === 'paused'));
      },
      unwatched() {
        stopWatching();
        abandon();
      },
    },
  );

  function abandon(): void {
    clearTimeout(timer);
    worker?.terminate();
    [worker, counting, timer] = [undefined, undefined, 0];
  }

  function plan(moment: Moment, paused: boolean): void {
    if (counting && counting !== moment && counting.tally.deer > mostDeerWhileRunning) abandon();
    if (counting || isOf(latest.peek(), moment) || (timer && !paused)) return;
    clearTimeout(timer);
    timer = setTimeout(count, paused ? restMs.paused : restMs.running);
  }

  function goOnFrom(outcome: Outcome): void {
    latest.value = outcome;
    plan(shown.peek().moment, motion.peek().kind === 'paused');
  }

  function count(): void {
    timer = 0;
    const { start, moment } = shown.peek();
    if (moment.tally.deer > (motion.peek().kind === 'paused' ? mostDeerInCensus : mostDeerWhileRunning))
      return;
    counting = moment;
    worker ??= new Worker(new URL('./census-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Shape[]>) => {
      counting = undefined;
      goOnFrom({ kind: 'taken', moment, shapes: data });
    };
    worker.onerror = () => {
      abandon();
      latest.value = { kind: 'failed', retry: () => goOnFrom({ kind: 'awaited' }) };
    };
    worker.postMessage({ ...start, fill: undefined, land: undefined, deer: moment.deer });
  }

  const current = computed(() => isOf(latest.value, shown.value.moment));
  return computed((): Census => {
    const outcome = latest.value;
    if (outcome.kind !== 'taken') return outcome;
    return {
      kind: 'taken',
      generation: outcome.moment.generation,
      current: current.value,
      shapes: outcome.shapes.map((shape) => ({ ...shape, ownName: ownNames.value[shape.key] })),
    };
  });
}
