// Time that passes only when it is told to, and then as fast as the work allows.
import { setImmediate as promisesSettled } from 'node:timers/promises';

const startDateMs = Date.UTC(2026, 8, 1, 9);

export function fakeClock() {
  let nowMs = 0;
  /** Latest first. Timers for the same moment run in the order in which they were set. */
  const timers = [];

  function set(delayMs, run, resumesPromises) {
    const atMs = nowMs + Math.max(0, delayMs);
    timers.splice(timers.findLastIndex((timer) => timer.atMs > atMs) + 1, 0, { atMs, run, resumesPromises });
  }

  const clock = {
    nowMs: () => nowMs,
    dateMs: () => startDateMs + nowMs,
    sleep: (ms) => new Promise((resolve) => set(ms, resolve, true)),
    after: (ms, run) => set(ms, run, false),

    async advance(ms) {
      const endMs = nowMs + ms;
      await promisesSettled();
      while (timers.at(-1)?.atMs <= endMs) {
        const { atMs, run, resumesPromises } = timers.pop();
        nowMs = atMs;
        run();
        if (resumesPromises) await promisesSettled();
      }
      nowMs = endMs;
    },

    /** Throws, naming what was awaited, if that has not come about in time. */
    async until(what, condition, mostMs = 60_000) {
      for (const endMs = nowMs + mostMs; !condition(); await clock.advance(125)) {
        if (nowMs > endMs) throw new Error(`No progress: waited ${mostMs / 1000} s until ${what}.`);
      }
    },

    /** Lets time pass until the promise has settled. */
    async wait(promise) {
      let settled = false;
      const watched = promise.finally(() => {
        settled = true;
      });
      await Promise.all([watched, clock.until('an answer came', () => settled)]);
      return watched;
    },
  };
  return clock;
}
