import { expect, onTestFinished, test, vi } from 'vitest';
import { watchForSilence } from './silence';

function watching(owed: boolean) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const server = { owed };
  const watch = watchForSilence(
    () => server.owed,
    () => {},
  );
  watch.heard();
  function silentAfter(ms: number): boolean {
    vi.advanceTimersByTime(ms);
    return watch.silent;
  }
  return { server, watch, silentAfter };
}

test('the slowest round is never silent, a dead link is within 3 s, and one message ends it', () => {
  const { watch, silentAfter } = watching(true);
  for (let second = 0; second < 10; second++) {
    expect(silentAfter(1000)).toBe(false);
    watch.heard();
  }
  expect(silentAfter(2999)).toBe(true);
  watch.heard();
  expect(watch.silent).toBe(false);
});

test('a quiet room is silent only once a question goes unanswered', () => {
  const { server, watch, silentAfter } = watching(false);
  expect(silentAfter(60_000)).toBe(false);
  server.owed = true;
  watch.asked();
  expect([silentAfter(2000), silentAfter(999)]).toEqual([false, true]);
});
