// The one way to call a worker, in a page and on the server: with typed tasks, progress and cancelling.
import { type Endpoint, expose, proxy, type Remote, wrap } from 'comlink';

/** What a worker can do. A task that is a generator reports what it yields as progress. */
type Tasks = Record<string, (...input: never[]) => unknown>;

type OutputOf<Task extends Tasks[string]> =
  ReturnType<Task> extends Generator<unknown, infer Output> ? Output : Awaited<ReturnType<Task>>;
export type ProgressOf<Task extends Tasks[string]> =
  ReturnType<Task> extends Generator<infer Progress> ? Progress : never;

type Run = (name: string, input: unknown[], report?: (progress: unknown[]) => void) => Promise<unknown>;

const reportEveryMs = 150;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

/** Call in the worker. A task may mark buffers in its output with Comlink's `transfer`. */
export function serveTasks(tasks: Tasks, endpoint: Endpoint, nowMs: () => number): void {
  const run: Run = async (name, input, report) => {
    const work = await tasks[name]!(...(input as never[]));
    if (!isGenerator(work)) return work;
    const progress: unknown[] = [];
    for (let reportedAtMs = nowMs(); ; ) {
      const { done, value } = work.next();
      if (!done && report) progress.push(value);
      if (progress.length > 0 && (done || nowMs() - reportedAtMs >= reportEveryMs)) {
        await report?.(progress.splice(0));
        reportedAtMs = nowMs();
      }
      if (done) return value;
    }
  };
  // Comlink passes on only an error's name, message and stack, but passes a plain object whole.
  const withCode = ({ name, message, stack, code }: Error & { code?: unknown }) =>
    Promise.reject({ name, message, stack, code });
  expose((...call: Parameters<Run>) => run(...call).catch(withCode), endpoint);
}

/** Starts a thread that calls `serveTasks`. It calls `fail` if the thread does not load, or dies. */
type StartThread = (fail: (error: Error) => void) => { endpoint: Endpoint; terminate(): void };

/** How a call ends if its worker is cancelled. */
export class Cancelled extends Error {}

export interface WorkerClient<Own extends Tasks> {
  /** Starts the thread if none is running. Progress comes in batches, all of them before the output. */
  call<Name extends keyof Own & string>(
    name: Name,
    input: Parameters<Own[Name]>,
    onProgress?: (progress: ProgressOf<Own[Name]>[]) => void,
  ): Promise<OutputOf<Own[Name]>>;
  /** Ends the thread, and with it every unfinished call and whatever it remembered. */
  cancel(): void;
}

export function createWorkerClient<Own extends Tasks>(startThread: StartThread): WorkerClient<Own> {
  let current:
    | { run: Remote<Run>; end(error: Error): void; unfinished: Set<(error: Error) => void> }
    | undefined;

  function start() {
    const unfinished = new Set<(error: Error) => void>();
    const { endpoint, terminate } = startThread(end);
    const thread = { run: wrap<Run>(endpoint), end, unfinished };
    function end(error: Error): void {
      if (current === thread) current = undefined;
      terminate();
      for (const reject of unfinished) reject(error);
      unfinished.clear();
    }
    return thread;
  }

  return {
    call: (name, input, onProgress) =>
      new Promise((resolve, reject) => {
        current ??= start();
        const { run, unfinished } = current;
        unfinished.add(reject);
        const report = (progress: unknown[]) =>
          void (unfinished.has(reject) && onProgress?.(progress as never[]));
        run(name, input, onProgress && proxy(report))
          .then(resolve as (output: unknown) => void, (error: Error) =>
            reject(Object.assign(new Error(error.message), error)),
          )
          .finally(() => unfinished.delete(reject));
      }),
    cancel: () => current?.end(new Cancelled('The worker was cancelled.')),
  };
}
