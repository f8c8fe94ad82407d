// The selected rectangle, and what can be done to it.
//
// What has been pasted or moved stays lifted: the forest beneath it is kept, so that it can be moved on
// without harming the deer that it passed over.
import {
  clearArea,
  copyPatch,
  flippedPatch,
  type Patch,
  stampPatch,
  turnedPatch,
} from '@deerwood/shared/lab/patch';
import type { Bounds, Cell } from '@deerwood/shared/life/cells';
import { copyForest, type Forest } from '@deerwood/shared/life/forest';
import { cellAt, wrap } from '@deerwood/shared/life/grid';
import { batch, computed, signal } from '@preact/signals';
import { clamp } from '../../board/camera';
import type { Playback } from '../playback/playback';
import type { Editor } from './editor';

interface Lifted {
  patch: Patch;
  beneath: Forest;
}

export type Selection = ReturnType<typeof createSelection>;

export function createSelection(editor: Editor, playback: Playback) {
  /** A new object whenever the forest on the board is another. A selection lasts only as long as this does. */
  const revision = computed(() => [editor.work.value, editor.place.value, playback.generation.value]);
  const chosen = signal<{ area: Bounds; lifted?: Lifted; revision: unknown } | undefined>(undefined);
  const live = computed(() => (chosen.value?.revision === revision.value ? chosen.value : undefined));
  const area = computed(() => live.value?.area);

  function select(next: Bounds | undefined, lifted?: Lifted): void {
    chosen.value = next && { area: next, lifted, revision: revision.peek() };
  }

  function lift(from: Bounds): Lifted {
    const lifted = live.peek()?.lifted;
    if (lifted) return lifted;
    const beneath = copyForest(editor.forest.peek());
    clearArea(beneath, from);
    return { patch: copyPatch(editor.forest.peek(), from), beneath };
  }

  function put(lifted: Lifted, [x, y]: Cell): void {
    const { width, height } = lifted.patch;
    const forest = copyForest(lifted.beneath);
    // On an island a corner of it stays inside, so that it can be dragged back.
    const [left, top] =
      forest.edges === 'torus'
        ? cellAt(forest, x, y)!
        : [clamp(x, 1 - width, forest.width - 1), clamp(y, 1 - height, forest.height - 1)];
    stampPatch(forest, lifted.patch, [left, top]);
    batch(() => {
      editor.commit(forest);
      select({ left, top, width, height }, lifted);
    });
  }

  function reshape(change: (patch: Patch) => Patch, [dx, dy]: Cell = [0, 0]): void {
    const from = area.peek();
    if (!from) return;
    const { patch, beneath } = lift(from);
    const next = change(patch);
    const recentred = (along: 'width' | 'height') => Math.trunc((from[along] - next[along]) / 2);
    put({ patch: next, beneath }, [from.left + dx + recentred('width'), from.top + dy + recentred('height')]);
  }

  const whole = (): Bounds => {
    const { width, height } = editor.forest.peek();
    return { left: 0, top: 0, width, height };
  };

  return {
    area,
    select: (next: Bounds | undefined) => select(next),
    selectAll: () => select(whole()),
    holds([x, y]: Cell): boolean {
      const [now, { width, height, edges }] = [area.peek(), editor.forest.peek()];
      const within = (offset: number, length: number, side: number) =>
        edges === 'torus' ? wrap(offset, side) < length : offset >= 0 && offset < length;
      return !!now && within(x - now.left, now.width, width) && within(y - now.top, now.height, height);
    },
    /** Returns what is selected, or else the whole forest. */
    patch: (): Patch => live.peek()?.lifted?.patch ?? copyPatch(editor.forest.peek(), area.peek() ?? whole()),
    move: (offset: Cell) => reshape((patch) => patch, offset),
    turn: () => reshape(turnedPatch),
    flip: () => reshape(flippedPatch),
    remove(): void {
      const from = area.peek();
      if (from) editor.commit(lift(from).beneath);
    },
    drop: (patch: Patch, corner: Cell) => put({ patch, beneath: copyForest(editor.forest.peek()) }, corner),
  };
}
