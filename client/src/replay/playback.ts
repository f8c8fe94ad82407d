// Plays a replay: which moment is wanted, which is on show, and how fast they follow one another.
import { type IndexedReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { copyPlayhead, eventsOfMoment } from '@deerwood/shared/replay/playhead';
import { hasForest } from '@deerwood/shared/rounds/round';
import type { Work } from '@deerwood/shared/work';
import { computed, signal } from '@preact/signals';
import { clamp } from '../board/camera';
import { throttled } from '../sync/throttle';

export const speeds = [0.25, 0.5, 1, 2, 4, 8];
const secondsPerMomentWithoutForest = 4;
/** After a longer gap between frames, as in a hidden tab, the replay goes on from where it was. */
const longestFrameMs = 250;
/** Placements are marked on the board, and a crafted file could hold a million in one moment. */
const mostMarked = 200;

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(indexed: IndexedReplay) {
  const life = new AbortController();
  const { lastMoment } = indexed;
  let head = copyPlayhead(indexed.checkpoints[0]!);
  const { events } = indexed.replay;
  /** `passed` holds the events since the moment shown before, and `latest` those of this moment alone. */
  const momentSince = (since: number) => ({
    round: { ...head.round },
    passed: events.slice(Math.max(since, head.next - mostMarked), head.next),
    latest: eventsOfMoment(head, events, mostMarked),
  });
  const shown = signal(momentSince(head.next));
  const round = computed(() => shown.value.round);
  const steady = throttled(round, life.signal);
  const wanted = signal(0);
  const playing = signal(false);
  const speed = signal(1);
  let seeking = false;
  let animation = 0;

  async function catchUp(): Promise<void> {
    if (seeking) return;
    seeking = true;
    while (head.moment !== wanted.peek()) {
      const { next } = head;
      const reached = await inSlices(seek(indexed, wanted.peek(), head), life.signal);
      if (!reached) return;
      const since = reached === head ? next : reached.next;
      head = reached;
      shown.value = momentSince(since);
    }
    seeking = false;
  }

  function want(moment: number): void {
    wanted.value = clamp(moment, 0, lastMoment);
    void catchUp();
  }

  function pause(): void {
    cancelAnimationFrame(animation);
    playing.value = false;
  }

  function play(): void {
    if (wanted.peek() === lastMoment) want(0);
    playing.value = true;
    let [beforeMs, owed] = [performance.now(), 0];
    animation = requestAnimationFrame(function onFrame() {
      const nowMs = performance.now();
      const perSecond = hasForest(head.round) ? head.round.speed : 1 / secondsPerMomentWithoutForest;
      // A device that cannot keep up plays more slowly, rather than falling ever further behind.
      if (!seeking) owed += (Math.min(nowMs - beforeMs, longestFrameMs) / 1000) * perSecond * speed.peek();
      beforeMs = nowMs;
      want(wanted.peek() + Math.floor(owed));
      owed %= 1;
      if (wanted.peek() === lastMoment) pause();
      else animation = requestAnimationFrame(onFrame);
    });
  }

  function goTo(moment: number): void {
    pause();
    want(moment);
  }

  return {
    lastMoment,
    shown,
    /** At a pace that can be read while it plays. */
    steadyRound: computed(() => (playing.value ? steady.value! : round.value)),
    wanted,
    playing,
    speed,
    goTo,
    step: (moments: number) => goTo(wanted.peek() + moments),
    toggle: () => (playing.peek() ? pause() : play()),
    shiftSpeed(notches: number): void {
      speed.value = speeds[speeds.indexOf(speed.peek()) + notches] ?? speed.peek();
    },
    close(): void {
      pause();
      life.abort();
    },
  };
}

const sliceMs = 25;

/** Unlike a timer, a message is not slowed down in a tab that was opened in the background. */
const nextTask = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });

/** Runs work a slice at a time, so that the page goes on answering. Returns undefined if it was aborted. */
export async function inSlices<T>(
  work: Work<T>,
  life: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<T | undefined> {
  while (!life.aborted) {
    const untilMs = performance.now() + sliceMs;
    let next = work.next();
    while (!next.done && performance.now() < untilMs) next = work.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
    await nextTask();
  }
  return undefined;
}
