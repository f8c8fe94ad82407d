// Counts what the server does, for Prometheus. No label ever holds a code, a name or an address.
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Room } from '../rooms/room';
import type { Store } from '../storage/store';

export interface Metrics {
  registry: Registry;
  ticking(lateMs: number): void;
  resynced(): void;
  refused(reason: ServerRefusal): void;
  /** The same store, with its appends timed. */
  timing(store: Store): Store;
}

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.125, 0.25, 1, 5];

/** These go through every socket or timer, which would hold up a busy server's rooms at each scrape. */
const slowMetrics = [
  'nodejs_active_handles',
  'nodejs_active_handles_total',
  'nodejs_active_resources',
  'nodejs_active_resources_total',
  'process_open_fds',
];

export function createMetrics(awakeRooms: () => Room[], load: () => number): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of slowMetrics) registry.removeSingleMetric(name);
  const named = (name: string, help: string) => ({ name: `deerwood_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, read: () => number) => {
    const metric: Gauge = new Gauge({ ...named(name, help), collect: () => metric.set(read()) });
  };
  const total = (count: (room: Room) => number) => () =>
    awakeRooms().reduce((sum, room) => sum + count(room), 0);

  gauge('rooms', 'Rooms in memory.', () => awakeRooms().length);
  gauge(
    'players',
    'Seats that are connected.',
    total(({ attendance }) => attendance.connectedSeats.size),
  );
  gauge(
    'connections',
    'Players, hosts and spectators.',
    total(({ attendance }) => attendance.viewers.size),
  );
  gauge('load', 'The share of the last five seconds that the server was busy.', load);
  const lateness = new Histogram({ ...named('tick_lateness_seconds', 'How late a tick began.'), buckets });
  const writes = new Histogram({
    ...named('write_seconds', 'From asking for a write to its commit.'),
    buckets,
  });
  const failures = new Counter(named('write_failures_total', 'Writes that failed, and paused a room.'));
  const resyncs = new Counter(named('resyncs_total', 'Requests for a fresh snapshot.'));
  const refusals = new Counter({
    ...named('refusals_total', 'Refusals, by reason.'),
    labelNames: ['reason'],
  });

  return {
    registry,
    ticking: (lateMs) => lateness.observe(Math.max(0, lateMs) / 1000),
    resynced: () => resyncs.inc(),
    refused: (reason) => refusals.inc({ reason }),
    timing: (store) => ({
      ...store,
      async append(code, epoch, batch) {
        const stop = writes.startTimer();
        try {
          const outcome = await store.append(code, epoch, batch);
          stop();
          return outcome;
        } catch (error) {
          failures.inc();
          throw error;
        }
      },
    }),
  };
}
