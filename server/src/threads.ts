// Worker threads, which keep long work off the thread that ticks.
// A worker is one file, `NAME.worker.ts`, that calls `serveInThread`. The build makes an entry of each such file.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { parentPort, Worker } from 'node:worker_threads';
import { createWorkerClient, serveTasks, type WorkerClient } from '@deerwood/shared/workers';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

type Tasks = Parameters<typeof serveTasks>[0];

export function serveInThread(tasks: Tasks): void {
  serveTasks(tasks, nodeEndpoint(parentPort!), () => performance.now());
}

/** A thread does not inherit its parent's way of running TypeScript. tsx's `require` starts sooner than its `import`. */
function startFromSource(file: URL): Worker {
  const paths = [createRequire(import.meta.url).resolve('tsx/cjs/api'), fileURLToPath(file)];
  const [tsx, source] = paths.map((path) => JSON.stringify(path));
  return new Worker(`require(${tsx}).require(${source}, ${source})`, { eval: true, execArgv: [] });
}

export interface Thread<Own extends Tasks> extends WorkerClient<Own> {
  /** Cancels, and resolves once the thread has let go of everything that it held. */
  close(): Promise<void>;
}

const isBuilt = import.meta.url.endsWith('.js');

/**
 * `file` is `new URL('./NAME.worker.js', import.meta.url)`, written in the worker's own folder: the build puts all
 * files side by side. The thread starts with the first call, and keeps the process alive only during calls.
 */
export function createThread<Own extends Tasks>(file: URL): Thread<Own> {
  let worker: Worker | undefined;
  let unfinished = 0;
  const client = createWorkerClient<Own>((fail) => {
    const started = isBuilt ? new Worker(file) : startFromSource(file);
    started.on('error', fail).on('exit', () => fail(new Error('A worker thread ended.')));
    worker = started;
    return { endpoint: nodeEndpoint(started), terminate: () => void started.terminate() };
  });
  return {
    cancel: client.cancel,
    async close() {
      const ended = worker?.terminate();
      client.cancel();
      await ended;
    },
    call(name, input, onProgress) {
      const output = client.call(name, input, onProgress);
      unfinished++;
      worker?.ref();
      return output.finally(() => {
        if (--unfinished === 0) worker?.unref();
      });
    },
  };
}
