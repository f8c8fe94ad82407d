// Slows a round's changes to a pace at which numbers can be read, and which a slow device can render.
import type { Round } from '@deerwood/shared/rounds/round';
import { type ReadonlySignal, signal } from '@preact/signals';

const paceMs = 500;

const sceneOf = (round: Round | null): string =>
  round ? [round.number, round.phase, round.turn, round.paused].join() : '';

/** A change of phase comes through at once. Any other comes within half a second. */
export function throttled(
  round: ReadonlySignal<Round | null>,
  life: AbortSignal,
): ReadonlySignal<Round | null> {
  const steady = signal(round.peek());
  let timer: ReturnType<typeof setTimeout> | undefined;
  function catchUp(): void {
    clearTimeout(timer);
    timer = undefined;
    steady.value = round.peek();
  }
  const stop = round.subscribe((newest) => {
    if (sceneOf(newest) !== sceneOf(steady.peek())) catchUp();
    else timer ??= setTimeout(catchUp, paceMs);
  });
  life.addEventListener('abort', stop);
  return steady;
}
