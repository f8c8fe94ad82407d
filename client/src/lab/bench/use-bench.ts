// A bench: its parts joined together, with the signals and actions that its screen and a lesson beside it use.
import { createSetUp, type SetUp } from '@deerwood/shared/lab/set-up';
import { noticedAt } from '@deerwood/shared/lab/timeline';
import type { Cell } from '@deerwood/shared/life/cells';
import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../../board/board';
import { stored } from '../../browser/storage';
import { watchCensus } from './census';
import { createPlayback, speeds } from './playback';
import { openSavedWork } from './saved-work';
import { createSelection } from './selection';
import { createTools } from './tools';
import { viewNames } from './views';
import { createWorkbook, startOf } from './workbook';

export const drawerNames = ['start', 'view', 'graph', 'shapes', 'rule', 'share'] as const;
type DrawerName = (typeof drawerNames)[number];

interface BenchOptions {
  /** Benches with different keys keep their work apart. */
  storageKey: string;
  /** What it holds the first time. */
  initial: SetUp | (() => SetUp);
}

const scratchGrid = { width: 40, height: 30, edges: 'island' } as const;
const saveEveryMs = 500;

/** A choice that the browser remembers. It is stored as text, because JSON has no Infinity. */
function rememberedChoice<T>(key: string, options: readonly T[], initial: T) {
  const kept = stored({ key, version: 1, initial: String(initial), parse: String });
  const choice = signal(options.find((option) => String(option) === kept.peek()) ?? initial);
  choice.subscribe((value) => {
    kept.set(String(value));
  });
  return choice;
}

function createBench({ storageKey, initial }: BenchOptions) {
  const saved = openSavedWork(storageKey);
  const { found } = saved;
  const first = {
    setUp: found.setUp ?? (typeof initial === 'function' ? initial() : initial),
    changed: found.setUp && found.changed,
    scratch: found.scratch ?? createSetUp(scratchGrid),
  };
  const view = rememberedChoice(`${storageKey}.view`, viewNames, 'deer');
  const speed = rememberedChoice(`${storageKey}.speed`, speeds, 8);
  const playback = createPlayback(
    startOf(first),
    speed,
    computed(() => view.value === 'age'),
  );
  const workbook = createWorkbook(first, playback);
  const selection = createSelection(workbook, playback);
  const { shown, motion, generation } = playback;
  if (found.setUp && saved.generation > generation.peek()) playback.goTo(saved.generation);

  let timer = 0;
  function save(): void {
    clearTimeout(timer);
    timer = 0;
    const now = motion.peek();
    saved.save(workbook.work.peek(), now.kind === 'seeking' ? now.to : generation.peek());
  }
  const stopSaving = computed(() => [workbook.work.value, generation.value]).subscribe(() => {
    timer ||= setTimeout(save, saveEveryMs);
  });
  addEventListener('pagehide', save);

  const board = signal<Board | undefined>(undefined);
  return {
    id: storageKey,
    playback,
    workbook,
    selection,
    tools: createTools(workbook, playback, selection),
    board,
    view,
    speed,
    drawer: signal<DrawerName | undefined>(undefined),
    /** Whether the dialog that jumps to a generation is open. */
    jumping: signal(false),
    /** The cell that is being pointed at, and the key of the shape that is lit up. */
    pointed: signal<Cell | undefined>(undefined),
    lit: signal<string | undefined>(undefined),

    setUp: computed(() => workbook.work.value.setUp),
    generation,
    population: computed(() => shown.value.moment.tally.deer),
    /** Missing until the generation on show is one at which it can be seen. */
    settled: computed(() => {
      const { settled, generation } = shown.value.moment;
      return settled && generation >= noticedAt(settled) ? settled : undefined;
    }),
    /** It is taken only while a component or an effect reads this, and lags behind a running forest. */
    census: watchCensus(playback),
    /** Replaces the set-up, and shows the whole of it. It can be undone. */
    load(setUp: SetUp): void {
      workbook.load(setUp);
      board.peek()?.camera.fit();
    },
    dispose(): void {
      save();
      stopSaving();
      removeEventListener('pagehide', save);
      playback.dispose();
    },
  };
}

export type BenchState = ReturnType<typeof createBench>;

/** Post: the same bench for as long as the key is the same. */
export function useBench(options: BenchOptions): BenchState {
  const bench = useMemo(() => createBench(options), [options.storageKey]);
  useLayoutEffect(() => bench.dispose, [bench]);
  return bench;
}
