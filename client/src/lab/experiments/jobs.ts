// An experiment's long job. It runs in a worker, carries on while the student looks at something else, and
// has its results stored with the settings that gave them.
import { bothEdges } from '@deerwood/shared/lab/experiments/density';
import { Cancelled, type ProgressOf } from '@deerwood/shared/workers';
import { effect, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { stored } from '../../browser/storage';
import { connectWorker } from '../../browser/workers';
import { timesForgotten } from '../stored-work';
import type { JobTasks } from './job.worker';

type JobName = keyof JobTasks;
type ResultOf<Name extends JobName> = ProgressOf<JobTasks[Name]>;

export interface Job<Result = unknown> {
  status: 'idle' | 'running' | 'stopped' | 'done' | 'failed';
  results: Result[];
  /** Keeps the results so far. */
  stop(): void;
}

interface Run {
  /** The job's input, as JSON. The same input always gives the same results, in the same order. */
  input: string;
  done: boolean;
  rows: number[][];
}

const settledKinds = ['extinct', 'still', 'repeating'] as const;

/** Results are stored as rows of numbers, which take a quarter of the room that named fields would. */
const rowFormats: {
  [Name in JobName]: { write(result: ResultOf<Name>): number[]; read(row: number[]): ResultOf<Name> };
} = {
  densityTrials: {
    write: ({ edges, percent, seed, started, survivors, population, settled }) => [
      ...[bothEdges.indexOf(edges), percent, seed, started, survivors, population],
      ...(settled
        ? [settledKinds.indexOf(settled.kind), settled.generation, settled.period, +settled.exact]
        : []),
    ],
    read([edges = 0, percent = 0, seed = 0, started = 0, survivors = 0, population = 0, ...ending]) {
      const [place = -1, generation = 0, period = 0, exact] = ending;
      const kind = settledKinds[place];
      const settled = kind && { kind, generation, period, exact: exact === 1 };
      return { edges: edges ? 'island' : 'torus', percent, seed, started, survivors, population, settled };
    },
  },
  thinningOut: {
    write: ({ generation, percent }) => [generation, percent],
    read: ([generation = 0, percent = 0]) => ({ generation, percent }),
  },
  fireTrials: {
    write: ({ percent, seed, burnt }) => [percent, seed, burnt],
    read: ([percent = 0, seed = 0, burnt = 0]) => ({ percent, seed, burnt }),
  },
};

/** Enough for every choice of settings in the density experiment. */
const mostRunsKept = 9;
const saveEveryMs = 2000;

const isRun = (run: Run | null) =>
  Array.isArray(run?.rows) && run.rows.every((row) => Array.isArray(row) && row.every(Number.isFinite));

function createRunner<Name extends JobName>(name: Name, key: string) {
  const worker = connectWorker<JobTasks>(
    () => new Worker(new URL('./job.worker.ts', import.meta.url), { type: 'module' }),
  );
  const saved = stored<Run[]>({
    key,
    version: 1,
    initial: [],
    parse: (value) => (Array.isArray(value) ? value.filter(isRun) : undefined),
  });
  const active = signal<Run | undefined>(undefined);
  const failedInput = signal<string | undefined>(undefined);
  let savedAtMs = 0;

  /** An earlier run, or another tab's, may have got further with the same input. */
  function save(run = active.peek()): void {
    savedAtMs = performance.now();
    if (!run?.rows.length) return;
    saved.update((runs) => {
      const other = runs.find(({ input }) => input === run.input);
      const longer = other && (other.done || other.rows.length > run.rows.length) ? other : run;
      return [longer, ...runs.filter((each) => each !== other)].slice(0, mostRunsKept);
    });
  }

  function discard(): void {
    worker.cancel();
    active.value = undefined;
  }

  function stop(): void {
    save();
    discard();
  }

  async function start(input: Parameters<JobTasks[Name]>): Promise<void> {
    stop();
    let run: Run = { input: JSON.stringify(input), done: false, rows: [] };
    [active.value, failedInput.value] = [run, undefined];
    try {
      await worker.call(name, input, (results) => {
        run = { ...run, rows: run.rows.concat(results.map(rowFormats[name].write)) };
        active.value = run;
        if (performance.now() - savedAtMs >= saveEveryMs) save();
      });
      active.value = { ...run, done: true };
    } catch (error) {
      if (error instanceof Cancelled) return;
      failedInput.value = run.input;
    }
    stop();
  }

  addEventListener('pagehide', () => save());
  let forgotten = timesForgotten(key);
  effect(() => {
    if (timesForgotten(key) !== forgotten) discard();
    forgotten = timesForgotten(key);
  });
  return { saved, active, failedInput, start, stop };
}

/** By storage key. They last as long as the page, so that a job outlives the screen that started it. */
const runners = new Map<string, unknown>();

/** Returns the job as it stands for this input. The results of any other input are never in it. */
export function useJob<Name extends JobName>(
  name: Name,
  storageKey: string,
  ...input: Parameters<JobTasks[Name]>
) {
  const key = `${storageKey}.${name}`;
  if (!runners.has(key)) runners.set(key, createRunner(name, key));
  const { saved, active, failedInput, start, stop } = runners.get(key) as ReturnType<
    typeof createRunner<Name>
  >;
  const wanted = JSON.stringify(input);
  const running = active.value?.input === wanted;
  const run = running ? active.value : saved.value.find((each) => each.input === wanted);
  const results = useMemo(() => run?.rows.map(rowFormats[name].read) ?? [], [run]);

  function status(): Job['status'] {
    if (running) return 'running';
    if (failedInput.value === wanted) return 'failed';
    if (!run) return 'idle';
    return run.done ? 'done' : 'stopped';
  }
  return { status: status(), results, stop, start: (...next: typeof input) => void start(next) };
}
