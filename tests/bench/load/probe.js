// Loaded into a measured process before its own code. It answers the benchmark's questions about that process.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const resolutionMs = 5;
let delays;

const answers = {
  /** The longest that the thread has been held since this was last asked. The first asking starts the watch. */
  longestStallMs() {
    delays ??= monitorEventLoopDelay({ resolution: resolutionMs });
    delays.enable();
    const longestMs = Math.max(0, delays.max / 1e6 - resolutionMs);
    delays.reset();
    return longestMs;
  },
  residentBytes: () => process.memoryUsage.rss(),
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  memory() {
    // The second collection frees the buffers that the first found unused.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { live: heapUsed + external, resident: rss };
  },
};

process.on('message', (question) => {
  if (typeof question === 'string') process.send(answers[question]());
});
// A benchmark that dies must not leave a server behind.
process.on('disconnect', () => process.exit(1));
