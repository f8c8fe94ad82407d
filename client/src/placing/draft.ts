// Keeps a player's draft through a refresh, and from the end of one round into the next.
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { cellAt, type Grid, offsetBetween } from '@deerwood/shared/life/grid';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { effect } from '@preact/signals';
import { stored } from '../browser/storage';
import type { Hand } from './hand';

interface SavedDraft {
  /** Of the round in which it was drawn. */
  seed: number;
  first: Cell;
  shape: Cell[];
  /** Whether Draw was the chosen tool. */
  inHand: boolean;
}

const saved = stored<SavedDraft | null>({
  key: 'draft',
  version: 1,
  initial: null,
  parse: (value) => (Array.isArray((value as SavedDraft).shape) ? (value as SavedDraft) : undefined),
  area: 'sessionStorage',
});

/** Returns the cells as offsets from the first, so that a draft over a torus's seam stays in one piece. */
export const shapeOf = (grid: Grid, cells: readonly Cell[]): Cell[] =>
  cells.map((cell) => offsetBetween(grid, cells[0]!, cell));

/** A draft from another round is put down at `inSight`. Returns a function that stops the saving. */
export function keepDraft(hand: Hand, { seed, forest }: ForestRound, inSight: Cell): () => void {
  const draft = saved.peek();
  if (draft) {
    const cells = moved(draft.shape, ...(draft.seed === seed ? draft.first : inSight));
    hand.draft.value = cells.map((cell) => cellAt(forest, ...cell)).filter((cell) => cell !== undefined);
    if (draft.inHand) hand.choose('draw');
  }
  return effect(() => {
    const cells = hand.draft.value;
    const inHand = hand.tool.value === 'draw';
    saved.set(cells[0] ? { seed, first: cells[0], shape: shapeOf(forest, cells), inHand } : null);
  });
}
