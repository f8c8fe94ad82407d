// The census of the forest on show, taken in a worker for as long as anything is looking at it.
import { mostDeerInCensus, type Shape } from '@deerwood/shared/lab/shapes';
import type { SetUp } from '@deerwood/shared/set-up/set-up';
import { Cancelled } from '@deerwood/shared/workers';
import { computed, effect, signal } from '@preact/signals';
import { stored } from '../../browser/storage';
import { connectWorker } from '../../browser/workers';
import type { Editor } from '../editing/editor';
import type { Playback } from '../playback/playback';
import type { CensusTasks } from './census.worker';

export const longestShapeName = 30;
/** A census of more deer than this waits for a pause, and is abandoned when the forest moves on. */
const mostDeerWhileRunning = 4000;
const delayMs = { running: 700, paused: 60 };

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

export type Census =
  | { kind: 'empty' | 'too-many' | 'needs-pause' | 'counting' | 'failed' }
  /** It is always of the run on show. Unless it is `current`, it is of another generation of that run. */
  | { kind: 'taken'; generation: number; current: boolean; shapes: NamedShape[] };

/** A forest to count. `origin` is the start of its run, or the scratch space. */
interface Subject {
  origin: SetUp;
  forest: SetUp;
  deer: number;
}

export function watchCensus({ shown, motion }: Playback, editor: Editor) {
  const worker = connectWorker<CensusTasks>(
    () => new Worker(new URL('./census.worker.ts', import.meta.url), { type: 'module' }),
  );
  const paused = computed(() => motion.value.kind === 'paused');
  const subject = computed((): Subject => {
    const deer = editor.population.value;
    if (editor.inScratch.value) return { origin: editor.setUp.value, forest: editor.setUp.value, deer };
    const { start, snapshot } = shown.value;
    const { generation } = snapshot;
    const forest = { ...start, fill: undefined, land: undefined, generation, deer: snapshot.deer };
    return { origin: start, forest, deer };
  });
  const obstacle = computed(() => {
    const { deer } = subject.value;
    if (deer === 0) return 'empty';
    if (deer > mostDeerInCensus) return 'too-many';
    return deer > mostDeerWhileRunning && !paused.value ? 'needs-pause' : undefined;
  });

  let counting: Subject | undefined;
  let timer = 0;
  let stopWatching = () => {};
  const latest = signal<{ of: Subject; shapes: Shape[] } | 'failed' | undefined>(undefined, {
    watched() {
      stopWatching = effect(() => schedule(subject.value, paused.value));
    },
    unwatched() {
      stopWatching();
      abandon();
    },
  });

  function abandon(): void {
    clearTimeout(timer);
    worker.cancel();
    [counting, timer] = [undefined, 0];
  }

  function schedule(wanted = subject.peek(), isPaused = paused.peek()): void {
    if (counting && counting !== wanted && counting.deer > mostDeerWhileRunning) abandon();
    const result = latest.peek();
    if (counting || (typeof result === 'object' && result.of === wanted) || (timer && !isPaused)) return;
    clearTimeout(timer);
    timer = setTimeout(count, isPaused ? delayMs.paused : delayMs.running);
  }

  async function count(): Promise<void> {
    timer = 0;
    if (obstacle.peek()) return;
    const of = subject.peek();
    counting = of;
    try {
      const shapes = await worker.call('census', [of.forest]);
      counting = undefined;
      latest.value = { of, shapes };
      schedule();
    } catch (error) {
      if (error instanceof Cancelled) return;
      abandon();
      latest.value = 'failed';
    }
  }

  const census = computed((): Census => {
    const [result, now] = [latest.value, subject.value];
    if (obstacle.value) return { kind: obstacle.value };
    if (result === 'failed') return { kind: 'failed' };
    if (result?.of.origin !== now.origin) return { kind: 'counting' };
    return {
      kind: 'taken',
      generation: result.of.forest.generation,
      current: result.of === now,
      shapes: result.shapes.map((shape) => ({ ...shape, ownName: ownNames.value[shape.key] })),
    };
  });

  return {
    /** It is taken only while a component or an effect reads this, and lags behind a running forest. */
    census,
    retryCensus(): void {
      latest.value = undefined;
      schedule();
    },
  };
}
