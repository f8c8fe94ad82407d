// Runs a job in a Web Worker, and gathers its results as they come.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Delivery, InputOf, JobName, ResultOf } from './jobs';

interface Run<Name extends JobName> {
  status: 'idle' | 'running' | 'stopped' | 'done' | 'failed';
  /** What the results were made from. The page's controls may have moved on since. */
  input?: InputOf<Name>;
  results: ResultOf<Name>[];
}

export interface Job<Name extends JobName> extends Run<Name> {
  start(...input: InputOf<Name>): void;
  /** Post: the results so far are kept. */
  stop(): void;
}

export function useJob<Name extends JobName>(name: Name): Job<Name> {
  const [run, setRun] = useState<Run<Name>>({ status: 'idle', results: [] });
  const current = useRef<Worker | undefined>(undefined);

  function dismiss(): void {
    if (!current.current) return;
    current.current.onmessage = null;
    current.current.terminate();
  }
  useEffect(() => dismiss, []);

  function end(status: Run<Name>['status']): void {
    dismiss();
    setRun((before) => ({ ...before, status }));
  }

  function start(...input: InputOf<Name>): void {
    dismiss();
    const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
    current.current = worker;
    worker.onerror = () => end('failed');
    worker.onmessage = ({ data }: MessageEvent<Delivery<ResultOf<Name>>>) => {
      setRun((before) => ({ ...before, results: [...before.results, ...data.results] }));
      if (data.done) end('done');
    };
    worker.postMessage([name, input]);
    setRun({ status: 'running', input, results: [] });
  }

  return { ...run, start, stop: () => end('stopped') };
}
