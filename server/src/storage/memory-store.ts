// A store that forgets everything when the process ends, for tests and simulations. Its rooms never expire.
import { fail, ok } from '@deerwood/shared/result';
import { Kysely, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import type { Database } from './database';
import { migrate, type Tables } from './schema';
import type { Batch, Store } from './store';

interface KeptRoom {
  epoch: number;
  batches: string[];
  journalBytes: number;
  snapshot: string | null;
  snapshotSequence: number;
  hostKeyHash?: string;
}

/** Few, so that tests on this store cross from page to page. */
const batchesPerPage = 50;

function add(room: KeptRoom, { sequence, events, snapshot, hostKeyHash }: Batch): void {
  if (sequence <= room.batches.length) return;
  room.batches.push(events);
  room.journalBytes += Buffer.byteLength(events);
  room.hostKeyHash = hostKeyHash ?? room.hostKeyHash;
  if (snapshot) Object.assign(room, { snapshot, snapshotSequence: sequence });
}

/** Real SQLite, on this thread and with no timers, so that a simulation's fake clock stays in charge. */
function memoryDatabase(): Database {
  const sql = new Kysely<Tables>({
    dialect: new SqliteDialect({
      async database() {
        const database = new Libsql(':memory:');
        await migrate(new Kysely({ dialect: new SqliteDialect({ database }) }));
        // Preparing a statement takes longer than running it.
        const statements = new Map<string, Libsql.Statement<unknown[]>>();
        return {
          prepare: (text) => statements.get(text) ?? statements.set(text, database.prepare(text)).get(text)!,
          close: () => database.close(),
        };
      },
    }),
  });
  const nothing = async () => {};
  return {
    sql,
    locking: (query) => query,
    isDamage: () => false,
    requestRewrite: nothing,
    scrub: nothing,
    rewrite: nothing,
    close: () => sql.destroy(),
  };
}

export function createMemoryStore(): Store {
  const database = memoryDatabase();
  const rooms = new Map<string, KeptRoom | 'ended'>();
  const idsByCode = new Map<string, string>();
  const kept = (id: string) => {
    const room = rooms.get(id);
    return room === 'ended' ? undefined : room;
  };
  const read = async (id: string, first: number, last: number) =>
    kept(id)?.batches.slice(first - 1, last) ?? [];

  return {
    database,
    commit: (_, work) => database.sql.transaction().execute(work),
    async create(id, first) {
      if (idsByCode.has(id)) return false;
      const room = { epoch: 0, batches: [], journalBytes: 0, snapshot: null, snapshotSequence: 0 };
      add(room, first);
      rooms.set(id, room);
      idsByCode.set(id, id);
      return true;
    },
    async addCode(id, code) {
      if (!kept(id) || (idsByCode.get(code) ?? id) !== id) return false;
      idsByCode.set(code, id);
      return true;
    },
    resolve: async (code) => idsByCode.get(code),
    async open(id) {
      const room = kept(id);
      if (!room) return fail(rooms.has(id) ? 'roomEnded' : 'unknownRoom');
      const { batches, snapshot, snapshotSequence, journalBytes } = room;
      return ok({
        epoch: ++room.epoch,
        sequence: batches.length,
        snapshot,
        batches: batches.slice(snapshotSequence),
        journalBytes,
      });
    },
    async append(id, epoch, batch) {
      const room = kept(id);
      if (room?.epoch !== epoch) return 'fenced';
      add(room, batch);
      return 'stored';
    },
    isCurrent: async (id, epoch) => kept(id)?.epoch === epoch,
    async *stream(id, first, last) {
      const batches = await read(id, first, last);
      while (batches.length > 0) yield batches.splice(0, batchesPerPage);
    },
    read,
    hostKeyHash: async (id) => kept(id)?.hostKeyHash,
    async end(id, epoch) {
      const room = kept(id);
      if (!rooms.has(id) || (room && epoch !== undefined && room.epoch !== epoch)) return 'fenced';
      rooms.set(id, 'ended');
      return 'stored';
    },
    async close() {},
  };
}
