// A real server in the test's own process, on a free loopback port.
import { fileURLToPath } from 'node:url';
import { systemClock } from '@deerwood/server/clock';
import { secureRandom } from '@deerwood/server/secrets';
import { startServer } from '@deerwood/server/server';
import { createMemoryStore } from '@deerwood/server/storage/memory-store';
import { onTestFinished } from 'vitest';

const fastForwardRate = 50;

/** Real time, multiplied by `rate`, which a test may change as it goes. */
export function scaledClock(rate = 1) {
  let [realMs, scaledMs] = [performance.now(), 0];
  let beforeSleep = null;
  const clock = {
    rate,
    nowMs() {
      const now = performance.now();
      scaledMs += (now - realMs) * clock.rate;
      realMs = now;
      return scaledMs;
    },
    dateMs: systemClock.dateMs,
    sleep(ms) {
      beforeSleep?.();
      return systemClock.sleep(ms / clock.rate);
    },
    /**
     * Runs fast until the condition holds, and then at the rate it had. A room sleeps after every tick, which
     * is when the condition is tried, so even a busy machine overshoots by no more than a few ticks.
     */
    runUntil(condition, rate = fastForwardRate) {
      const usualRate = clock.rate;
      const changeRate = (to) => {
        clock.nowMs();
        clock.rate = to;
      };
      changeRate(rate);
      return new Promise((resolve) => {
        beforeSleep = () => {
          clock.whileFast?.();
          if (!condition()) return;
          beforeSleep = null;
          changeRate(usualRate);
          resolve();
        };
      });
    },
    skip(ms) {
      scaledMs += ms;
    },
  };
  return clock;
}

/** Closed when the test ends. `errors` collects what it logs as an error. */
export async function startTestServer({ rate = 1, ...options } = {}) {
  const errors = [];
  const parts = {
    port: 0,
    host: '127.0.0.1',
    clientDir: fileURLToPath(new URL('../../client/dist', import.meta.url)),
    mostRooms: 300,
    clock: scaledClock(rate),
    store: createMemoryStore(),
    random: secureRandom,
    log: { info() {}, warn() {}, error: (...entry) => errors.push(entry) },
    ...options,
  };
  const server = await startServer(parts);
  // On a busy machine a page can fall so far behind that it is sent away. Its room must still be there when it is back.
  parts.clock.whileFast = () => {
    for (const room of server.directory.awake.values()) room.hold();
  };
  onTestFinished(() => server.close());
  return {
    ...parts,
    ...server,
    errors,
    url: `http://127.0.0.1:${server.port}`,
    stateOf: async (code) => (await server.directory.find(code)).value.state,
  };
}
