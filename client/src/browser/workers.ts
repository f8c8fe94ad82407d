// Web Workers, on the calling convention that the server's threads share.
import { createWorkerClient, serveTasks, type WorkerClient } from '@deerwood/shared/workers';

type Tasks = Parameters<typeof serveTasks>[0];

/** Call in the worker's own file. Export the type of the tasks from there, for `connectWorker`. */
export const serveInWorker = (tasks: Tasks): void =>
  serveTasks(tasks, self as unknown as Worker, () => performance.now());

/** Vite bundles a worker only where it sees `new Worker(new URL(…))` written out, so `start` does that. */
export const connectWorker = <Own extends Tasks>(start: () => Worker): WorkerClient<Own> =>
  createWorkerClient((fail) => {
    const worker = start();
    worker.onerror = ({ message }) => fail(new Error(message));
    return { endpoint: worker, terminate: () => worker.terminate() };
  });
