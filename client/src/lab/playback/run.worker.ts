// The worker in which the forest runs. It answers each call once, and does nothing in between.
import { createTimeline, type Seek, type Timeline } from '@deerwood/shared/lab/timeline';
import type { SetUp } from '@deerwood/shared/set-up/set-up';
import { transfer } from 'comlink';
import { serveInWorker } from '../../browser/workers';

/** The run before the present one is kept too, so that Undo returns to it at once, with its graph. */
let runs: { id: number; timeline: Timeline }[] = [];
const timeline = () => runs[0]!.timeline;

const tasks = {
  /** Chooses the run that later calls are about. */
  open(id: number, setUp: SetUp): void {
    const run = runs.find((each) => each.id === id) ?? { id, timeline: createTimeline(setUp) };
    runs = [run, ...runs.filter((each) => each !== run).slice(0, 1)];
  },
  seek(goal: Seek, forMs: number) {
    const endMs = performance.now() + forMs;
    const snapshot = timeline().seek(goal, () => performance.now() < endMs);
    if (!snapshot) return undefined;
    const { deer, earlier, land, ages } = snapshot;
    return transfer(
      snapshot,
      [deer, earlier, land, ages].flatMap((list) => (list ? [list.buffer] : [])),
    );
  },
  graph: (from: number, to: number) => timeline().graph(from, to),
  table: (to: number) => timeline().table(to),
};

export type RunTasks = typeof tasks;
serveInWorker(tasks);
