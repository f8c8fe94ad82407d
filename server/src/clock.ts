// The server's one source of time and of the date. Tests pass a fake.

export interface Clock {
  /** Milliseconds that only ever rise, whatever happens to the date. Use it for every length of time. */
  nowMs(): number;
  /** The date, in milliseconds since 1970. It can be wrong, and can jump either way. */
  dateMs(): number;
  sleep(ms: number): Promise<void>;
}

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  dateMs: () => Date.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, Math.max(0, ms))),
};
