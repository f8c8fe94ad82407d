// One step being played. It stands in for a room, so that the game's own hand and ghost work on it.

import type { Cell } from '@deerwood/shared/life/cells';
import { applyEvent } from '@deerwood/shared/rounds/round';
import { signal } from '@preact/signals';
import { beginStep, placeAndStart, type Step, you } from './steps';

/** Time to see what was placed, before it changes. */
const firstLookMs = 600;

export function createPractice(step: Step) {
  const played = beginStep(step);
  const round = signal({ ...played });
  let timer: ReturnType<typeof setTimeout> | undefined;

  function runOn(afterMs: number): void {
    round.value = { ...played };
    if (played.phase !== 'running') return;
    timer = setTimeout(() => {
      applyEvent(played, ['step', 1]);
      runOn(1000 / step.speed);
    }, afterMs);
  }

  return {
    status: signal('online' as const),
    round,
    steadyRound: round,
    you: signal({ seat: you }),
    room: signal({ settings: { preview: false } }),
    pending: signal([]),
    place(cells: Cell[]): void {
      if (played.phase === 'opening' && placeAndStart(played, cells)) runOn(firstLookMs + 1000 / step.speed);
    },
    close: () => clearTimeout(timer),
  };
}
