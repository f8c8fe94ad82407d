// A bench: its parts joined together, with the signals and actions that its screen and a lesson beside it use.

import { noticedAt } from '@deerwood/shared/lab/timeline';
import type { Cell } from '@deerwood/shared/life/cells';
import { createSetUp, type SetUp } from '@deerwood/shared/set-up/set-up';
import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../../board/board';
import { stored } from '../../browser/storage';
import { watchCensus } from '../census/census';
import { createEditor, startOf } from '../editing/editor';
import { openSavedWork } from '../editing/saved-work';
import { createSelection } from '../editing/selection';
import { createTools } from '../editing/tools';
import { createPlayback, speeds } from '../playback/playback';
import { viewNames } from '../views/views';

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
function storedChoice<T>(key: string, options: readonly T[], initial: T) {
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
  const view = storedChoice(`${storageKey}.view`, viewNames, 'deer');
  const speed = storedChoice(`${storageKey}.speed`, speeds, 8);
  const playback = createPlayback(
    startOf(first),
    speed,
    computed(() => view.value === 'age'),
  );
  const editor = createEditor(first, playback);
  const selection = createSelection(editor, playback);
  const { shown, motion, generation } = playback;
  if (found.setUp && saved.generation > generation.peek()) playback.goTo(saved.generation);

  let timer = 0;
  function save(): void {
    clearTimeout(timer);
    timer = 0;
    const now = motion.peek();
    saved.save(editor.work.peek(), now.kind === 'seeking' ? now.to : generation.peek());
  }
  const stopSaving = computed(() => [editor.work.value, generation.value]).subscribe(() => {
    timer ||= setTimeout(save, saveEveryMs);
  });
  addEventListener('pagehide', save);

  const board = signal<Board | undefined>(undefined);
  return {
    id: storageKey,
    playback,
    editor,
    selection,
    tools: createTools(editor, playback, selection),
    board,
    view,
    speed,
    drawer: signal<DrawerName | undefined>(undefined),
    /** Whether the dialog that jumps to a generation is open. */
    jumping: signal(false),
    /** The cell that is being pointed at, and the key of the shape that is lit up. */
    pointed: signal<Cell | undefined>(undefined),
    lit: signal<string | undefined>(undefined),

    setUp: computed(() => editor.work.value.setUp),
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
      editor.load(setUp);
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

export interface BenchProps {
  bench: BenchState;
}

/** Post: the same bench for as long as the key is the same. */
export function useBench(options: BenchOptions): BenchState {
  const bench = useMemo(() => createBench(options), [options.storageKey]);
  useLayoutEffect(() => bench.dispose, [bench]);
  return bench;
}
