// Times the easing of births and deaths, so that one generation flows into the next.
import type { Forest } from '@deerwood/shared/life/forest';
import { fullGrown } from './deer-atlas';

const longestEaseMs = 200;
/** Generations that come faster than this blur together by themselves. */
const shortestEaseMs = 50;

export function createGrowth() {
  let last: { forest: Forest; generation: number; atMs: number } | undefined;
  let easeMs = 0;

  return {
    /** Only a single step of the same forest is eased: only then is "the generation before" what was on show. */
    noteForest(forest: Forest, nowMs: number): void {
      const steps = last?.forest === forest ? forest.generation - last.generation : undefined;
      if (steps === 0) return;
      const gapMs = nowMs - (last?.atMs ?? 0);
      const eased = steps === 1 && gapMs >= shortestEaseMs;
      easeMs = eased ? Math.min(gapMs, longestEaseMs) : 0;
      last = { forest, generation: forest.generation, atMs: nowMs };
    },

    /** Returns a stage from 1, just after a step, to `fullGrown`. */
    stageAt(nowMs: number): number {
      if (!last || easeMs === 0) return fullGrown;
      return Math.min(fullGrown, 1 + Math.floor((fullGrown * (nowMs - last.atMs)) / easeMs));
    },
  };
}
