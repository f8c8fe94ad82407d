// Which generation is on show, and how it moves. The page asks the worker for one stretch at a time, so
// answers never pile up, and pausing takes no time at all: the answer that is on its way is ignored.

import type { TallyTable } from '@deerwood/shared/lab/tallies';
import { createTimeline, type Moment, restsAt } from '@deerwood/shared/lab/timeline';
import { replaceContents } from '@deerwood/shared/life/deer-map';
import { forestOf, lastGeneration, type SetUp } from '@deerwood/shared/set-up/set-up';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../board/camera';
import { notify } from '../../ui/notices';
import { text } from '../bench/text';
import type { RunAnswer, RunRequest } from './run-worker';

/** In generations a second. */
export const speeds = [1, 2, 4, 8, 15, 30, 60, 250, 1000, Infinity];

type Motion = { kind: 'paused' } | { kind: 'running' } | { kind: 'seeking'; to: number };

const frameMs = 15;
/** A large forest takes longer to paint, so it is shown less often: the largest, about ten times a second. */
const cellsPerExtraMs = 50_000;
const catchUpMs = 100;

/** The first moment needs no step, so an edit is on show without waiting for the worker. */
const openingOf = (start: SetUp) => ({
  start,
  forest: forestOf(start),
  moment: createTimeline(start).travel({ to: start.generation }) as Moment,
});

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(
  first: SetUp,
  speed: ReadonlySignal<number>,
  wantsAges: ReadonlySignal<boolean>,
) {
  /** The forest is the page's own copy, which each moment is written into. */
  const shown = signal(openingOf(first));
  const motion = signal<Motion>({ kind: 'paused' });
  const generation = computed(() => shown.value.moment.generation);
  /** False until the worker has been fetched and has answered once. */
  const ready = signal(false);
  const wantedTables: ((table: TallyTable) => void)[] = [];
  let worker: Worker | undefined;
  let sent: SetUp | undefined;
  /** The motion that the worker is now working for. */
  let asked: Motion | undefined;
  let dueMs = 0;
  let timer = 0;

  function send(request: RunRequest): void {
    worker ??= startWorker();
    const { start } = shown.peek();
    worker.postMessage(start === sent ? request : { ...request, setUp: start });
    sent = start;
  }

  function startWorker(): Worker {
    const started = new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<RunAnswer>) => {
      ready.value = true;
      if (data.kind === 'table') wantedTables.shift()?.(data.table);
      else receive(data.moment);
    };
    started.onerror = () => {
      stop();
      notify(text.workerFailed, 'warning');
    };
    return started;
  }

  function stop(): void {
    worker?.terminate();
    ready.value = false;
    [worker, sent, asked, wantedTables.length] = [undefined, undefined, undefined, 0];
    move({ kind: 'paused' });
  }

  /** Post: how many generations the clock allows now. If none, `ask` will be called when one is due. */
  function generationsDue(): number {
    if (speed.peek() === Infinity) return Infinity;
    const [nowMs, gapMs] = [performance.now(), 1000 / speed.peek()];
    dueMs = clamp(dueMs, nowMs - catchUpMs, nowMs + gapMs);
    const waitMs = dueMs + Math.max(0, frameMs - gapMs) - nowMs;
    if (waitMs > 0) {
      timer = setTimeout(ask, Math.ceil(waitMs));
      return 0;
    }
    const due = 1 + Math.floor((nowMs - dueMs) / gapMs);
    dueMs += due * gapMs;
    return due;
  }

  function ask(): void {
    clearTimeout(timer);
    const now = motion.peek();
    if (asked || now.kind === 'paused') return;
    const running = now.kind === 'running';
    const due = running ? generationsDue() : 0;
    if (running && due === 0) return;
    const to = running ? Math.min(lastGeneration, generation.peek() + due) : now.to;
    const forMs = frameMs + shown.peek().forest.land.length / cellsPerExtraMs;
    asked = now;
    send({ kind: 'travel', journey: { to, running, ages: wantsAges.peek() }, forMs });
  }

  function receive(moment: Moment | undefined): void {
    const [wanted, now] = [asked, motion.peek()];
    asked = undefined;
    // While someone drags the scrubber, each answer is out of date, but better than none.
    const scrubbed = wanted?.kind === 'seeking' && now.kind === 'seeking';
    if (moment && wanted && (wanted === now || scrubbed)) {
      const arrived = wanted.kind === 'seeking' && moment.generation === wanted.to;
      const rests = restsAt(moment.settled, moment.generation) || moment.generation === lastGeneration;
      batch(() => {
        // On its way from a checkpoint, the worker passes through generations that are already behind us.
        if (!arrived && moment.generation <= generation.peek()) return;
        replaceContents(shown.peek().forest, moment);
        shown.value = { ...shown.peek(), moment };
        if (wanted === now && (now.kind === 'running' ? rests : arrived)) motion.value = { kind: 'paused' };
      });
    }
    ask();
  }

  function move(next: Motion): void {
    motion.value = next;
    dueMs = performance.now();
    ask();
  }

  const goTo = (to: number) =>
    move({ kind: 'seeking', to: clamp(to, shown.peek().start.generation, lastGeneration) });
  const stopWatching = [
    speed.subscribe(ask),
    wantsAges.subscribe((wanted) => wanted && motion.peek().kind === 'paused' && goTo(generation.peek())),
  ];

  return {
    shown: shown as ReadonlySignal<ReturnType<typeof openingOf>>,
    motion: motion as ReadonlySignal<Motion>,
    ready: ready as ReadonlySignal<boolean>,
    generation,
    goTo,
    run: () => move({ kind: generation.peek() < lastGeneration ? 'running' : 'paused' }),
    pause: () => move({ kind: 'paused' }),
    /** Quick presses add up, even before the first has been answered. */
    step(by = 1): void {
      const now = motion.peek();
      goTo((now.kind === 'seeking' ? now.to : generation.peek()) + by);
    },
    /** Post: paused, at the start of a new run. */
    begin(start: SetUp): void {
      batch(() => {
        shown.value = openingOf(start);
        // An answer about the last run must not pass for one about this.
        asked &&= { kind: 'paused' };
        move({ kind: 'paused' });
      });
    },
    table: () =>
      new Promise<TallyTable>((resolve) => {
        wantedTables.push(resolve);
        send({ kind: 'table' });
      }),
    dispose(): void {
      for (const unsubscribe of stopWatching) unsubscribe();
      stop();
    },
  };
}
