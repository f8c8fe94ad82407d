// A Web Worker that does one job. The page stops it by ending the worker.
import { type Delivery, type JobName, jobs } from './jobs';

const deliverEveryMs = 150;

addEventListener('message', ({ data: [name, input] }: MessageEvent<[JobName, unknown[]]>) => {
  const job = jobs[name] as (...input: unknown[]) => Generator<unknown>;
  const waiting: unknown[] = [];
  let deliveredAtMs = performance.now();
  const deliver = (done: boolean) => {
    postMessage({ results: waiting.splice(0), done } satisfies Delivery<unknown>);
    deliveredAtMs = performance.now();
  };
  for (const result of job(...input)) {
    waiting.push(result);
    if (performance.now() - deliveredAtMs >= deliverEveryMs) deliver(false);
  }
  deliver(true);
});
