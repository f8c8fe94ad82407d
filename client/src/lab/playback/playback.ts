// Which generation is on show, and how it moves. The page asks the worker for one stretch at a time, so
// answers never pile up, and pausing takes no time at all: the answer that is on its way is ignored.
import { t } from '@deerwood/shared/i18n';
import { createTimeline, restsAt, type Snapshot } from '@deerwood/shared/lab/timeline';
import { replaceContents } from '@deerwood/shared/life/deer-map';
import { forestOf, lastGeneration, type SetUp } from '@deerwood/shared/set-up/set-up';
import { Cancelled } from '@deerwood/shared/workers';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../../board/camera';
import { connectWorker } from '../../browser/workers';
import { notify } from '../../ui/notices';
import type { RunTasks } from './run.worker';

/** In generations a second. */
export const speeds = [1, 2, 4, 8, 15, 30, 60, 250, 1000, Infinity];

type Motion = { kind: 'paused' } | { kind: 'running' } | { kind: 'seeking'; to: number };

const repaintMs = 15;
/** A large forest takes longer to paint, so it is shown less often: the largest, about ten times a second. */
const cellsPerExtraMs = 50_000;
const catchUpMs = 100;

/** The first snapshot needs no step, so an edit is on show without waiting for the worker. */
function openingOf(start: SetUp) {
  const snapshot = createTimeline(start).seek({ to: start.generation }) as Snapshot;
  return { start, deerAtStart: snapshot.stats.deer, forest: forestOf(start), snapshot };
}

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(
  first: SetUp,
  speed: ReadonlySignal<number>,
  wantsAges: ReadonlySignal<boolean>,
) {
  /** The forest is the page's own copy, which each snapshot is written into. */
  const shown = signal(openingOf(first));
  const motion = signal<Motion>({ kind: 'paused' });
  const generation = computed(() => shown.value.snapshot.generation);
  /** False until the worker has been fetched and has answered once. */
  const ready = signal(false);
  const worker = connectWorker<RunTasks>(
    () => new Worker(new URL('./run.worker.ts', import.meta.url), { type: 'module' }),
  );
  /** The worker knows a run by its id. A set-up keeps its id until it is restarted. */
  const runIds = new WeakMap<SetUp, number>();
  let lastRunId = 0;
  let openRunId: number | undefined;
  /** The motion that the worker is now working for. */
  let asked: Motion | undefined;
  let dueMs = 0;
  let timer = 0;

  /** Makes a call about the run on show. Returns nothing if the worker fails, after saying so and pausing. */
  async function inRun<Output>(call: () => Promise<Output>): Promise<Output | undefined> {
    const { start } = shown.peek();
    const id = runIds.get(start) ?? ++lastRunId;
    runIds.set(start, id);
    const opened = id === openRunId ? undefined : worker.call('open', [id, start]);
    openRunId = id;
    try {
      const [, output] = await Promise.all([opened, call()]);
      ready.value = true;
      return output;
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      stop();
      notify(
        t('The forest could not be worked out. Your set-up is safe. Check your connection, then try again.'),
        'warning',
      );
      return undefined;
    }
  }

  function stop(): void {
    worker.cancel();
    ready.value = false;
    openRunId = undefined;
    move({ kind: 'paused' });
  }

  /** Returns how many generations the clock allows now. If none, `ask` will be called when one is due. */
  function generationsDue(): number {
    if (speed.peek() === Infinity) return Infinity;
    const [nowMs, gapMs] = [performance.now(), 1000 / speed.peek()];
    dueMs = clamp(dueMs, nowMs - catchUpMs, nowMs + gapMs);
    const waitMs = dueMs + Math.max(0, repaintMs - gapMs) - nowMs;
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
    const forMs = repaintMs + shown.peek().forest.land.length / cellsPerExtraMs;
    asked = now;
    void inRun(() => worker.call('seek', [{ to, running, ages: wantsAges.peek() }, forMs])).then(receive);
  }

  function receive(snapshot: Snapshot | undefined): void {
    const [wanted, now] = [asked, motion.peek()];
    asked = undefined;
    // While someone drags the scrubber, each answer is out of date, but better than none.
    const scrubbed = wanted?.kind === 'seeking' && now.kind === 'seeking';
    if (snapshot && wanted && (wanted === now || scrubbed)) {
      const arrived = wanted.kind === 'seeking' && snapshot.generation === wanted.to;
      const rests = restsAt(snapshot.settled, snapshot.generation) || snapshot.generation === lastGeneration;
      batch(() => {
        // On its way from a checkpoint, the worker passes through generations that are already behind us.
        if (!arrived && snapshot.generation <= generation.peek()) return;
        replaceContents(shown.peek().forest, snapshot);
        shown.value = { ...shown.peek(), snapshot };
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
  function open(start: SetUp): void {
    batch(() => {
      shown.value = openingOf(start);
      // An answer about the last run must not pass for one about this.
      asked &&= { kind: 'paused' };
      move({ kind: 'paused' });
    });
  }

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
    /** Pauses at the start of a set-up's run. If it has been run before, its graph comes back with `goTo`. */
    open,
    /** Like `open`, but nothing of an earlier run comes back. */
    restart(start: SetUp): void {
      runIds.delete(start);
      open(start);
    },
    graph: (from: number, to: number) => inRun(() => worker.call('graph', [from, to])),
    table: () => inRun(() => worker.call('table', [shown.peek().snapshot.reached])),
    dispose(): void {
      for (const unsubscribe of stopWatching) unsubscribe();
      stop();
    },
  };
}
