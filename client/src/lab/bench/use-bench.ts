// A bench: its parts joined together, with the signals and actions that its screen and a lesson beside it use.
import { noticedAt } from '@deerwood/shared/lab/timeline';
import type { Cell } from '@deerwood/shared/life/cells';
import { createSetUp, type SetUp } from '@deerwood/shared/set-up/set-up';
import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Board } from '../../board/board';
import { watchCensus } from '../census/census';
import { createEditor, startOf } from '../editing/editor';
import { type Contents, openSavedWork } from '../editing/saved-work';
import { createSelection } from '../editing/selection';
import { createTools } from '../editing/tools';
import { createPlayback, speeds } from '../playback/playback';
import { storedChoice, timesForgotten } from '../stored-work';
import { viewNames } from '../views/views';

export const drawerNames = ['new', 'view', 'graph', 'shapes', 'rule', 'share'] as const;
export type DrawerName = (typeof drawerNames)[number];

interface BenchOptions {
  /** Benches with different keys keep their work apart. */
  storageKey: string;
  /** What it holds the first time. */
  initial: SetUp | (() => SetUp);
  /** Set for a student in a room. The bench then offers nothing that would lead them out of it. */
  inRoom?: boolean;
}

const scratchGrid = { width: 40, height: 30, edges: 'island' } as const;
const saveEveryMs = 500;

function createBench({ storageKey, initial, inRoom = false }: BenchOptions) {
  const forgottenBefore = timesForgotten(storageKey);
  const saved = openSavedWork(storageKey, {
    forest: typeof initial === 'function' ? initial : () => initial,
    scratch: () => createSetUp(scratchGrid),
  });
  const view = storedChoice(`${storageKey}.view`, viewNames, 'deer');
  const speed = storedChoice(`${storageKey}.speed`, speeds, 8);
  const playback = createPlayback(
    startOf(saved.work),
    speed,
    computed(() => view.value === 'age'),
  );
  const editor = createEditor(saved.work, playback);
  const selection = createSelection(editor, playback);
  const { shown, motion, generation } = playback;
  if (saved.generation > generation.peek()) playback.goTo(saved.generation);

  let timer = 0;
  function save(): void {
    clearTimeout(timer);
    timer = 0;
    if (timesForgotten(storageKey) !== forgottenBefore) return;
    const now = motion.peek();
    saved.save(editor.work.peek(), now.kind === 'seeking' ? now.to : generation.peek());
  }
  const stopSaving = computed(() => [editor.work.value, generation.value]).subscribe(() => {
    timer ||= setTimeout(save, saveEveryMs);
  });
  addEventListener('pagehide', save);

  const board = signal<Board | undefined>(undefined);
  function load(setUp: SetUp, changed?: SetUp): void {
    editor.load(setUp, changed);
    board.peek()?.camera.fit();
  }
  function replace(setUp: SetUp): void {
    editor.replace(setUp);
    board.peek()?.camera.fit();
  }

  return {
    id: `${storageKey}/${forgottenBefore}`,
    inRoom,
    playback,
    editor,
    selection,
    tools: createTools(editor, playback, selection),
    board,
    view,
    speed,
    drawer: signal<DrawerName | undefined>(undefined),
    dialog: signal<'jump' | 'paste' | undefined>(undefined),
    /** The cell that is being pointed at, and the key of the shape that is lit up. */
    pointed: signal<Cell | undefined>(undefined),
    lit: signal<string | undefined>(undefined),

    /** The forest's set-up, also while the scratch space is on screen. */
    setUp: computed(() => editor.work.value.setUp),
    generation,
    /** Missing until the generation on show is one at which it can be seen. */
    settled: computed(() => {
      const { settled, generation } = shown.value.snapshot;
      return settled && generation >= noticedAt(settled) ? settled : undefined;
    }),
    ...watchCensus(playback, editor),
    earlierDrafts: computed(() => saved.earlier.value[editor.place.value]),
    /** Replaces the forest's set-up, and shows the whole of it. It can be undone. */
    load: (setUp: SetUp) => load(setUp),
    /** Like `load`, for whichever of the forest and the scratch space is on screen. */
    replace,
    /** These two keep what was there among the earlier drafts. */
    openLink(setUp: SetUp): void {
      save();
      saved.startDraft('forest', setUp);
      load(setUp);
    },
    openDraft({ setUp, changed }: Contents): void {
      save();
      saved.startDraft(editor.place.peek());
      if (editor.inScratch.peek()) replace(setUp);
      else load(setUp, changed);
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

/** Returns the same bench until the key changes, or its work is forgotten. */
export function useBench(options: BenchOptions): BenchState {
  const { storageKey } = options;
  const bench = useMemo(() => createBench(options), [storageKey, timesForgotten(storageKey)]);
  useLayoutEffect(() => bench.dispose, [bench]);
  return bench;
}
