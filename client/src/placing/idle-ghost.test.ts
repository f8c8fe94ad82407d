import { cellsOf } from '@deerwood/shared/life/cells';
import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { PointerKind } from '../board/gestures';
import type { Hand } from './hand';
import { dropIdleGhost, ghostIdleMs } from './idle-ghost';

function aimWith(pointer: PointerKind) {
  vi.useFakeTimers();
  const hand = {
    aim: signal<Hand['aim']['value']>({ cell: [3, 4], pointer }),
    shape: signal(cellsOf('OOO')),
    refusal: signal<Hand['refusal']['value']>(),
  };
  onTestFinished(dropIdleGhost(hand));
  onTestFinished(() => void vi.useRealTimers());
  function showsAfter(ms: number): boolean {
    vi.advanceTimersByTime(ms);
    return hand.aim.value !== undefined;
  }
  return { ...hand, showsAfter };
}

test("a finger's ghost goes when it has been left alone, counting from its last turn", () => {
  const { shape, showsAfter } = aimWith('touch');
  expect(showsAfter(ghostIdleMs - 1)).toBe(true);
  shape.value = cellsOf('O O O');
  expect(showsAfter(ghostIdleMs - 1)).toBe(true);
  expect(showsAfter(1)).toBe(false);
});

test('it stays while the player saves up for it', () => {
  const { refusal, showsAfter } = aimWith('touch');
  refusal.value = 'shortOfSupply';
  expect(showsAfter(3 * ghostIdleMs)).toBe(true);
  refusal.value = undefined;
  expect(showsAfter(ghostIdleMs)).toBe(false);
});

test.each(['mouse', 'keyboard'] as const)('the ghost of a %s stays', (pointer) => {
  expect(aimWith(pointer).showsAfter(3 * ghostIdleMs)).toBe(true);
});
