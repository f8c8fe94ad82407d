// How busy the server is: the share of the last few seconds that its one thread spent working rather than waiting.

const windowSeconds = 5;

/** Returns a reading from 0 to 1. It starts at 0, since starting up is no load. */
export function watchLoad(): () => number {
  const shares: number[] = Array(windowSeconds).fill(0);
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const now = performance.eventLoopUtilization();
    shares.shift();
    shares.push(performance.eventLoopUtilization(now, before).utilization);
    before = now;
  }, 1000).unref();
  return () => shares.reduce((sum, share) => sum + share) / windowSeconds;
}
