// Timing that stays fair on a busy machine: CPU time, contenders in turn, and medians.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The milliseconds of CPU that this process, with all its threads, spent during `work`. */
export function cpuMs(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Linux counts the CPU time of finished children, in steps of 10 ms. Elsewhere the wall clock stands in. */
function childrenMs(): number {
  if (process.platform !== 'linux') return performance.now();
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)!.split(' ');
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/**
 * Runs a program to its end, and throws if it fails. Returns its CPU time and what it printed.
 * It gets no environment, since a setting such as NODE_EXTRA_CA_CERTS more than doubles Node's start-up.
 */
export function timeProgram(path: string, words: readonly string[]): { ms: number; output: string } {
  const start = childrenMs();
  const { status, stdout, stderr, error } = spawnSync(path, words, {
    env: {},
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${path} ${words.join(' ')} failed: ${error ?? stderr}`);
  return { ms: childrenMs() - start, output: stdout };
}

/** Pre: there is at least one value. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Calls each trial in turn, `rounds` times, so that all meet the same noise. Returns the median of each. */
export function alternate(trials: readonly (() => number)[], rounds = 5): number[] {
  const results = Array.from({ length: rounds }, () => trials.map((trial) => trial()));
  return trials.map((_, i) => median(results.map((round) => round[i]!)));
}
