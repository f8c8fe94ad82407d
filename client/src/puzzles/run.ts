// An attempt's run through time: playing it, rewinding it, and how it came out.
import { step } from '@deerwood/shared/life/step';
import type { Attempt } from '@deerwood/shared/puzzles/attempt';
import { check, forestAt, type Outcome } from '@deerwood/shared/puzzles/checker';
import type { Puzzle } from '@deerwood/shared/puzzles/puzzle';
import { batch, signal } from '@preact/signals';

export type PuzzleRun = ReturnType<typeof createPuzzleRun>;

/** Slow enough to follow, and quick enough to try again. */
const [shortestStepMs, longestStepMs, usualRunMs] = [16, 220, 3200];
/** A verdict that is known at once still needs a few generations to be seen. */
const fewestShown = 8;

/** `onEnd` is told once of each run, when its last generation is first shown. */
export function createPuzzleRun(puzzle: Puzzle, onEnd: (attempt: Attempt, outcome: Outcome) => void) {
  /** Undefined while the deer are being placed. */
  const current = signal<{ attempt: Attempt; outcome: Outcome; length: number; ended: boolean }>();
  /** The forest is stepped in place, so each change comes in a new wrapper. */
  const shown = signal({ forest: forestAt(puzzle, [], 0) });
  const playing = signal(false);
  let timer: ReturnType<typeof setInterval> | undefined;

  function pause(): void {
    clearInterval(timer);
    playing.value = false;
  }

  function show(generation: number): void {
    const run = current.peek()!;
    let { forest } = shown.peek();
    if (generation < forest.generation) forest = forestAt(puzzle, run.attempt, generation);
    while (forest.generation < generation) step(forest);
    shown.value = { forest };
    if (generation < run.length) return;
    pause();
    if (run.ended) return;
    current.value = { ...run, ended: true };
    onEnd(run.attempt, run.outcome);
  }

  function play(): void {
    const { length } = current.peek()!;
    if (shown.peek().forest.generation >= length) show(0);
    playing.value = true;
    const stepMs = Math.min(longestStepMs, Math.max(shortestStepMs, usualRunMs / length));
    const stride = Math.ceil((length * stepMs) / (2 * usualRunMs));
    timer = setInterval(() => show(Math.min(length, shown.peek().forest.generation + stride)), stepMs);
  }

  /** Goes back to placing, with these deer in the forest. */
  function reset(attempt: Attempt): void {
    pause();
    const forest = forestAt(puzzle, attempt, 0);
    batch(() => {
      current.value = undefined;
      shown.value = { forest };
    });
  }

  return {
    current,
    shown,
    playing,
    pause,
    reset,
    /** Pre: the attempt has no fault. */
    start(attempt: Attempt): void {
      reset(attempt);
      const outcome = check(puzzle, attempt);
      current.value = { attempt, outcome, length: Math.max(fewestShown, outcome.generations), ended: false };
      play();
    },
    toggle: () => (playing.peek() ? pause() : play()),
    goTo(generation: number): void {
      pause();
      show(generation);
    },
  };
}
