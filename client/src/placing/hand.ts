// What a player is holding, a stamp or a draft, and what each tap, drag and key does with it.

import { t } from '@deerwood/shared/i18n';
import { boundsOf, type Cell, flipped, moved, turned } from '@deerwood/shared/life/cells';
import { offsetBetween } from '@deerwood/shared/life/grid';
import { limits } from '@deerwood/shared/limits';
import { checkPlacement, type PlacementRefusal } from '@deerwood/shared/rounds/live/placement';
import { supplyCapOf, supplyOf } from '@deerwood/shared/rounds/live/supply';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { PointerKind } from '../board/gestures';
import type { Drag, Tap } from '../board/input';
import { takesPlacements } from '../rounds/traits';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { notify } from '../ui/notices';
import { type Stamp, stamps } from './stamps';
import { createStroke } from './stroke';

export type Hand = ReturnType<typeof createHand>;

/** Why the deer in hand cannot be placed. More than `cap` can never be saved up, so waiting would not help. */
export type HandRefusal = PlacementRefusal | 'overCap' | 'offline';

/** The part of a link that a hand needs. The tutorial has one without any room behind it. */
export interface HandLink extends Pick<Link, 'status' | 'round' | 'steadyRound' | 'pending' | 'place'> {
  you: ReadonlySignal<{ seat: number | null }>;
  room: ReadonlySignal<{ settings: { preview: boolean } }>;
}

export function createHand(link: HandLink) {
  const tool = signal<Stamp | 'draw'>(stamps.peek()[0]!);
  /** The chosen stamp, as it has been turned and flipped. */
  const shape = signal(stamps.peek()[0]!.cells);
  const aim = signal<{ cell: Cell; pointer: PointerKind } | undefined>(undefined);
  const draft = signal<readonly Cell[]>([]);
  const pinging = signal(false);
  /** The latest try at placing, allowed or not. */
  const attempt = signal<{ cells: readonly Cell[]; refusal?: HandRefusal } | undefined>(undefined);
  const stroke = createStroke();

  const liveRound = computed(() => (takesPlacements(link.round.value) ? link.round.value : undefined));
  const seat = () => link.you.value.seat!;

  /** The deer that would be placed now. */
  const cells = computed((): readonly Cell[] => {
    if (tool.value === 'draw') return draft.value;
    if (!aim.value || pinging.value) return [];
    const { width, height } = boundsOf(shape.value);
    return moved(shape.value, aim.value.cell[0] - (width >> 1), aim.value.cell[1] - (height >> 1));
  });

  /** What is left once the placements on their way have been paid for. */
  const supply = computed(() => {
    const promised = link.pending.value.reduce((sum, placement) => sum + placement.cells.length, 0);
    return liveRound.value ? Math.max(0, supplyOf(liveRound.value, seat()) - promised) : 0;
  });

  const cap = computed(() =>
    Math.min(limits.cellsPerPlacement, liveRound.value ? supplyCapOf(liveRound.value, seat()) : 0),
  );

  const refusal = computed((): HandRefusal | undefined => {
    if (!liveRound.value || cells.value.length === 0) return undefined;
    // The forest on screen is out of date, and the deer would most likely arrive too late.
    if (link.status.value !== 'online') return 'offline';
    if (cells.value.length > cap.value) return 'overCap';
    const checked = checkPlacement(liveRound.value, seat(), cells.value);
    if (!checked.ok) return checked.error;
    return checked.value.length > supply.value ? 'shortOfSupply' : undefined;
  });

  function explain(reason: HandRefusal): string {
    if (reason === 'offline') return t('You are offline, so nothing was placed. Your deer are saved up.');
    if (reason !== 'overCap') return wordsFor(reason);
    return t(
      'You can never have more than {cap, plural, one {# deer} other {# deer}} ready. Use {extra} fewer.',
      { cap: cap.value, extra: cells.value.length - cap.value },
    );
  }

  function release(): void {
    if (cells.value.length === 0) return;
    if (refusal.value) notify(explain(refusal.value), 'warning');
    attempt.value = { cells: cells.value, refusal: refusal.value };
    if (refusal.value) return;
    link.place([...cells.value]);
    if (tool.value === 'draw') draft.value = [];
    else if (aim.value?.pointer === 'touch') aim.value = undefined;
  }

  /** A finger is not exact, so a second tap anywhere on the ghost, or just beside it, confirms. */
  function isOnGhost(cell: Cell): boolean {
    if (aim.value?.pointer !== 'touch' || !liveRound.value) return false;
    const { width, height } = boundsOf(shape.value);
    const [dx, dy] = offsetBetween(liveRound.value.forest, aim.value.cell, cell);
    return Math.abs(dx) <= (width >> 1) + 1 && Math.abs(dy) <= (height >> 1) + 1;
  }

  function turn(): void {
    shape.value = turned(shape.value);
  }

  return {
    tool,
    shape,
    aim,
    draft,
    pinging,
    cells,
    supply,
    cap,
    refusal,
    attempt,
    release,
    turn,
    flip(): void {
      shape.value = flipped(shape.value);
    },
    choose(chosen: Stamp | 'draw'): void {
      batch(() => {
        tool.value = chosen;
        pinging.value = false;
        if (chosen !== 'draw') shape.value = chosen.cells;
      });
    },
    /** A draft that the server would not take comes back to be changed. */
    takeBack(): void {
      if (attempt.value && tool.value === 'draw' && draft.value.length === 0)
        draft.value = attempt.value.cells;
    },
    askForPing(): void {
      pinging.value = !pinging.value;
      if (pinging.value) notify(t('Now pick the place.'));
    },
    hover(cell: Cell | undefined, pointer: PointerKind): void {
      aim.value = cell && { cell, pointer };
    },
    /** `onPing` is called instead of placing, if the player has asked to ping. */
    tap({ cell, pointer, button }: Tap, onPing: (cell: Cell) => void): void {
      if (pinging.value) {
        pinging.value = false;
        onPing(cell);
      } else if (button === 2) {
        turn();
      } else if (pointer === 'touch' && isOnGhost(cell)) {
        release();
      } else {
        aim.value = { cell, pointer };
        if (pointer !== 'touch') release();
      }
    },
    drag(drag: Drag): void {
      draft.value = stroke(draft.value, drag);
    },
  };
}
