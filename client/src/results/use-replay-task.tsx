// Fetches a finished round's replay and has a worker look through it, trying again if either step fails.
import { t } from '@deerwood/shared/i18n';
import type { WorkerClient } from '@deerwood/shared/workers';
import { useEffect, useState } from 'preact/hooks';
import { connectWorker } from '../browser/workers';
import { fetchReplay } from '../sync/api';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import type { ReplayTasks } from './replay-worker';

/** A whole class asks at 0:00, over one wifi, so each wait is stretched at random by up to half. */
const retryDelaysMs = [1000, 2000, 4000, 8000, 16_000];

export type ReplayTask<Output> =
  { status: 'working' } | { status: 'failed'; retry: () => void } | { status: 'done'; output: Output };

export const connectReplayWorker = () =>
  connectWorker<ReplayTasks>(
    () => new Worker(new URL('./replay-worker.ts', import.meta.url), { type: 'module' }),
  );

/** `run` is that of the first render: give the component a `key` that changes with the round. */
export function useReplayTask<Output>(
  code: string,
  round: number,
  run: (worker: WorkerClient<ReplayTasks>, file: Uint8Array) => Promise<Output>,
): ReplayTask<Output> {
  const [done, setDone] = useState<{ output: Output }>();
  const [failures, setFailures] = useState(0);
  const givenUp = failures > retryDelaysMs.length;

  useEffect(() => {
    if (givenUp) return undefined;
    let wanted = true;
    const worker = connectReplayWorker();
    async function attempt(): Promise<void> {
      const fetched = await fetchReplay(code, round);
      const result =
        wanted &&
        fetched.ok &&
        (await run(worker, fetched.value.file).then(
          (output) => ({ output }),
          () => undefined,
        ));
      worker.cancel();
      if (!wanted) return;
      if (result) setDone(result);
      else setFailures(failures + 1);
    }
    const timer = setTimeout(attempt, (retryDelaysMs[failures - 1] ?? 0) * (1 + Math.random() / 2));
    return () => {
      wanted = false;
      clearTimeout(timer);
      worker.cancel();
    };
  }, [failures]);

  if (done) return { status: 'done', ...done };
  return givenUp ? { status: 'failed', retry: () => setFailures(0) } : { status: 'working' };
}

/** Stands in for what the task will find. */
export function Unfinished({ task }: { task: ReplayTask<unknown> }) {
  if (task.status !== 'failed') return <p class={layout.quiet}>{t('Looking back through the round…')}</p>;
  return (
    <div class={layout.row}>
      <p class={layout.quiet}>{t('We could not look back through this round.')}</p>
      <Button onClick={task.retry}>{t('Try again')}</Button>
    </div>
  );
}
