// Watches a server and its classes for a stretch of time, and puts what it saw into words.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../table';
import type { Class } from './class';
import type { Deerwood } from './processes';

export type Stretch = Awaited<ReturnType<typeof watch>>;

export const percent = (share: number): string => `${figure(share * 100)}%`;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** How long a virtual machine's cores have wanted to run while its host ran something else. Only Linux says. */
const stolenMs = (): number =>
  process.platform === 'linux' ? 10 * Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) : 0;

export async function watch(server: Deerwood, classes: Class[], seconds = 20) {
  const before = await server.metrics();
  const startCpuMs = await server.cpuMs();
  const [startMs, generatorStart, startStolenMs] = [performance.now(), process.cpuUsage(), stolenMs()];
  for (const each of classes) each.startCounting();
  await sleep(seconds * 1000);
  const counts = classes.map((each) => each.counted());
  const { user, system } = process.cpuUsage(generatorStart);
  const wallMs = performance.now() - startMs;
  const stolen = (stolenMs() - startStolenMs) / wallMs;
  const cpuMs = (await server.cpuMs()) - startCpuMs;
  const after = await server.metrics();

  const rise = (name: string) => after.get(name)! - before.get(name)!;
  /** The upper bound of the histogram's bucket that holds it. */
  function percentile99Ms(histogram: string): number {
    const buckets = [...after.keys()].filter((name) => name.startsWith(`${histogram}_bucket`));
    const bucket = buckets.find((name) => rise(name) >= 0.99 * rise(`${histogram}_count`))!;
    return 1000 * Number(/le="([\d.]+)"/.exec(bucket)?.[1] ?? Infinity);
  }
  return {
    counts,
    cpuMs,
    /** Shares of one core. */
    server: cpuMs / wallMs,
    generator: (user + system) / 1000 / wallMs,
    stolen,
    latenessMs: percentile99Ms('tick_lateness_seconds'),
    /** Pre: `ms` is a bucket's bound. Returns the share of ticks that were later than that. */
    laterThan: (ms: number) =>
      1 - rise(`tick_lateness_seconds_bucket{le="${ms / 1000}"}`) / rise('tick_lateness_seconds_count'),
    writeMs: percentile99Ms('write_seconds'),
    placedPerSecond: sum(counts.map(({ placed }) => placed)) / (wallMs / 1000),
    accepted: sum(counts.map(({ accepted }) => accepted)) / sum(counts.map(({ placed }) => placed)),
    bytesPerSecond: sum(counts.map(({ bytes }) => bytes)) / counts.length / (wallMs / 1000),
  };
}

export const describeLoad = ({ generator, stolen, placedPerSecond, accepted }: Stretch): string =>
  `generator ${percent(generator)}, host took ${percent(stolen)}, ${figure(placedPerSecond)} placements/s, ${percent(accepted)} accepted`;
