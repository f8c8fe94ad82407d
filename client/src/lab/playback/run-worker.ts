// The worker in which the forest runs. It answers each request once, and does nothing in between.

import type { TallyTable } from '@deerwood/shared/lab/tallies';
import { createTimeline, type Journey, type Moment, type Timeline } from '@deerwood/shared/lab/timeline';
import type { SetUp } from '@deerwood/shared/set-up/set-up';

/** `setUp` begins a new run, and is left out to go on with the last. */
export type RunRequest = { setUp?: SetUp } & (
  | { kind: 'travel'; journey: Journey; forMs: number }
  | { kind: 'table' }
);
export type RunAnswer = { kind: 'travel'; moment?: Moment } | { kind: 'table'; table: TallyTable };

let timeline: Timeline;

function answer(request: RunRequest): RunAnswer {
  if (request.setUp) timeline = createTimeline(request.setUp);
  if (request.kind === 'table') return { kind: 'table', table: timeline.table() };
  const endMs = performance.now() + request.forMs;
  return { kind: 'travel', moment: timeline.travel(request.journey, () => performance.now() < endMs) };
}

addEventListener('message', ({ data }: MessageEvent<RunRequest>) => {
  const reply = answer(data);
  const { deer, earlier, land, ages } = (reply.kind === 'travel' && reply.moment) || {};
  postMessage(reply, {
    transfer: [deer, earlier, land, ages].flatMap((list) => (list ? [list.buffer] : [])),
  });
});
