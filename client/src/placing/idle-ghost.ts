// A finger cannot move away as a mouse does, so a ghost that it has left behind is dropped after a while.
import { computed, effect } from '@preact/signals';
import type { Hand } from './hand';

export const ghostIdleMs = 15_000;

/** A ghost that waits for deer is kept. Returns a function that stops the dropping. */
export function dropIdleGhost({ aim, shape, refusal }: Pick<Hand, 'aim' | 'shape' | 'refusal'>): () => void {
  const savingUp = computed(() => refusal.value === 'shortOfSupply');
  return effect(() => {
    if (aim.value?.pointer !== 'touch' || savingUp.value) return undefined;
    // Turning or changing the stamp starts the wait afresh.
    void shape.value;
    const timer = setTimeout(() => (aim.value = undefined), ghostIdleMs);
    return () => clearTimeout(timer);
  });
}
