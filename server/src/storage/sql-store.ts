// The store on a SQL database. Every write is a transaction, and checks the room's epoch with its row locked.
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, ok } from '@deerwood/shared/result';
import type { Insertable } from 'kysely';
import { type Database, ifDamaged, lockRooms } from './database';
import { GroupCommit } from './group-commit';
import {
  deleteJournal,
  measureJournal,
  measureSnapshot,
  readPages,
  readSnapshot,
  writeSnapshot,
} from './journal-rows';
import { timeOfUse } from './retention-clock';
import type { Sql, Tables } from './schema';
import type { Batch, Store } from './store';

interface Writer {
  id: string;
  epoch: number;
}

type Append = Writer & Batch;

interface Job {
  owner: string;
  work(transaction: Sql): Promise<unknown>;
}

/** A room's last use is recorded no more exactly than this, which spares most commits a write. */
const useRecordedEveryMs = 60_000;
/** A room that takes longer than this to delete has ended all the same, and its rows go in the background. */
const longestWaitForDeletionMs = 1000;

/** Returns false if another room has the code. */
export async function claimCode(transaction: Sql, id: string, code: string): Promise<boolean> {
  await transaction
    .insertInto('codes')
    .values({ code, room_id: id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await roomIdOf(transaction, code).executeTakeFirstOrThrow()).id === id;
}

/** Returns false if its id is or was any room's code. */
export async function insertRoom(transaction: Sql, room: Insertable<Tables['rooms']>): Promise<boolean> {
  if (!(await claimCode(transaction, room.code, room.code))) return false;
  const insert = transaction
    .insertInto('rooms')
    .values(room)
    .onConflict((conflict) => conflict.doNothing());
  return (await insert.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 1n;
}

const roomIdOf = (sql: Sql, code: string) =>
  sql.selectFrom('codes').select('room_id as id').where('code', '=', code);

/** The room that has or had a code. A server of format 1 that shares the database enters its rooms in `rooms` alone. */
export const roomWithCode = (sql: Sql, code: string) =>
  sql
    .selectFrom('rooms')
    .where((row) => row('rooms.code', '=', row.fn.coalesce(roomIdOf(sql, code), row.val(code))));

async function insertBatches(transaction: Sql, appends: Append[]): Promise<void> {
  if (appends.length === 0) return;
  await transaction
    .insertInto('batches')
    .values(appends.map(({ id, sequence, events }) => ({ code: id, sequence, events })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  for (const { id, sequence, snapshot, hostKeyHash } of appends) {
    if (snapshot !== undefined) await writeSnapshot(transaction, id, sequence, snapshot);
    if (hostKeyHash !== undefined)
      await transaction
        .updateTable('rooms')
        .set({ host_key_hash: hostKeyHash })
        .where('code', '=', id)
        .execute();
  }
}

const isWriterOf = (rooms: { code: string; epoch: number; ended: number }[]) => {
  const epochs = new Map(rooms.filter(({ ended }) => !ended).map(({ code, epoch }) => [code, epoch]));
  return ({ id, epoch }: Writer) => epochs.get(id) === epoch;
};

/** Pre: the epoch has been raised, so no batch is on its way. */
async function readRoom(database: Database, id: string, epoch: number): ReturnType<Store['open']> {
  const { sql } = database;
  const snapshot = await readSnapshot(sql, id);
  const batches: string[] = [];
  let sequence = snapshot?.sequence ?? 0;
  for await (const page of readPages(sql, id, sequence + 1, Infinity)) {
    for (const batch of page) {
      if (batch.sequence !== ++sequence) return fail('roomDamaged');
      batches.push(batch.events);
    }
  }
  if (sequence === 0) return fail('roomDamaged');
  await measureSnapshot(database, id);
  const journalBytes = await measureJournal(sql, id, sequence);
  return ok({ epoch, sequence, snapshot: snapshot?.state ?? null, batches, journalBytes });
}

/** A room of format 1 has the hash only in its JSON, where a player's own text cannot imitate it: quotes are escaped. */
const lastHostKeyHashIn = (json = '') => [...json.matchAll(/,"hostKeyHash":"([\w-]{43})"/g)].at(-1)?.[1];

async function searchForHostKeyHash(sql: Sql, id: string): Promise<string | undefined> {
  const snapshot = await readSnapshot(sql, id);
  let hash = lastHostKeyHashIn(snapshot?.state);
  const search = async (first: number, last: number) => {
    for await (const page of readPages(sql, id, first, last))
      for (const { events } of page) hash = lastHostKeyHashIn(events) ?? hash;
  };
  if (snapshot && !hash) await search(1, 1);
  await search((snapshot?.sequence ?? 0) + 1, Infinity);
  return hash;
}

/** With an `owner`, new rooms belong to that server of a cluster, and only its rooms can be opened. */
export function createSqlStore(database: Database, dateMs: () => number, owner?: string): Store {
  const { sql, isDamage } = database;
  const write = <Value>(work: (transaction: Sql) => Promise<Value>) => sql.transaction().execute(work);
  const rowOf = (id: string) => sql.selectFrom('rooms').selectAll().where('code', '=', id).executeTakeFirst();
  const closing = new AbortController();
  let deleting = Promise.resolve();
  let recentUses = { sinceMs: 0, ids: new Set<string>() };

  async function recordUses(transaction: Sql, appends: Append[]): Promise<string[]> {
    if (Math.abs(dateMs() - recentUses.sinceMs) > useRecordedEveryMs)
      recentUses = { sinceMs: dateMs(), ids: new Set() };
    const ids = appends.filter(({ id, used }) => used && !recentUses.ids.has(id)).map(({ id }) => id);
    if (ids.length === 0) return ids;
    const use = { used_at_ms: await timeOfUse(transaction, dateMs()) };
    await transaction.updateTable('rooms').set(use).where('code', 'in', ids).execute();
    return ids;
  }

  const commits = new GroupCommit<Append | Job, unknown>({
    isDamage,
    async commit(group) {
      const appends = group.filter((each) => 'events' in each);
      // Every server locks rows in the same order, so that two cannot deadlock.
      const jobs = group
        .filter((each) => 'work' in each)
        .sort((a, b) => Number(a.owner > b.owner) - Number(a.owner < b.owner));
      const outcomes = new Map<Append | Job, unknown>();
      const used = await write(async (transaction) => {
        const ids = appends.map(({ id }) => id);
        const isWriter = isWriterOf(ids.length > 0 ? await lockRooms(database, transaction, ids) : []);
        await insertBatches(transaction, appends.filter(isWriter));
        for (const append of appends) outcomes.set(append, isWriter(append) ? 'stored' : 'fenced');
        for (const job of jobs) outcomes.set(job, await job.work(transaction));
        return recordUses(transaction, appends.filter(isWriter));
      });
      for (const id of used) recentUses.ids.add(id);
      return group.map((each) => outcomes.get(each));
    },
  });

  const epochChecks = new GroupCommit<Writer, boolean>({
    isDamage,
    async commit(group) {
      const ids = group.map(({ id }) => id);
      const rooms = sql.selectFrom('rooms').select(['code', 'epoch', 'ended']).where('code', 'in', ids);
      return group.map(isWriterOf(await rooms.execute()));
    },
  });

  const raiseEpoch = (id: string) =>
    write(async (transaction) => {
      const [room] = await lockRooms(database, transaction, [id]);
      if (!room || room.ended) return fail('roomEnded');
      if (owner !== undefined && room.owner !== owner) return fail('unavailable');
      const epoch = room.epoch + 1;
      await transaction.updateTable('rooms').set({ epoch }).where('code', '=', id).execute();
      return ok(epoch);
    });

  async function* stream(id: string, first: number, last: number): AsyncGenerator<string[]> {
    try {
      for await (const page of readPages(sql, id, first, last)) {
        const unbroken = page.filter(({ sequence }, i) => sequence === first + i);
        if (unbroken.length > 0) yield unbroken.map(({ events }) => events);
        if (unbroken.length < page.length) return;
        first += page.length;
      }
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
  }

  return {
    database,

    commit: <Value>(owner: string, work: (transaction: Sql) => Promise<Value>) =>
      commits.add({ owner, work }) as Promise<Value>,

    create: (id, first) =>
      write(async (transaction) => {
        const usedAtMs = await timeOfUse(transaction, dateMs());
        if (!(await insertRoom(transaction, { code: id, epoch: 0, ended: 0, used_at_ms: usedAtMs, owner })))
          return false;
        await insertBatches(transaction, [{ id, epoch: 0, ...first }]);
        return true;
      }),

    addCode: (id, code) =>
      write(async (transaction) => {
        const [room] = await lockRooms(database, transaction, [id]);
        const holder = await roomWithCode(transaction, code).select('code').executeTakeFirst();
        if (!room || room.ended || (holder && holder.code !== id)) return false;
        return claimCode(transaction, id, code);
      }),

    resolve: async (code) => (await roomWithCode(sql, code).select('code').executeTakeFirst())?.code,

    async open(id) {
      // Asking for a room that is not there takes no lock.
      const room = await rowOf(id);
      if (!room || room.ended) return fail(room ? 'roomEnded' : 'unknownRoom');
      const epoch = await raiseEpoch(id);
      return epoch.ok
        ? readRoom(database, id, epoch.value).catch(ifDamaged(database, fail('roomDamaged')))
        : epoch;
    },

    append: (id, epoch, batch) => commits.add({ id, epoch, ...batch }) as ReturnType<Store['append']>,

    isCurrent: (id, epoch) => epochChecks.add({ id, epoch }),

    stream,

    async read(id, first, last) {
      const batches: string[] = [];
      for await (const page of stream(id, first, last)) batches.push(...page);
      return batches;
    },

    async hostKeyHash(id) {
      const room = await rowOf(id);
      if (!room || room.ended) return undefined;
      return room.host_key_hash ?? searchForHostKeyHash(sql, id).catch(ifDamaged(database, undefined));
    },

    async end(id, epoch) {
      const ended = await write(async (transaction) => {
        const [room] = await lockRooms(database, transaction, [id]);
        if (!room || (epoch !== undefined && room.epoch !== epoch)) return false;
        const tombstone = { ended: 1, expired: 0, host_key_hash: null };
        await transaction.updateTable('rooms').set(tombstone).where('code', '=', id).execute();
        return true;
      });
      if (!ended) return 'fenced';
      // One room at a time, so that a commit never waits behind many. A sweep makes up for a failure.
      deleting = deleting
        .then(() => (closing.signal.aborted ? undefined : deleteJournal(database, id, closing.signal)))
        .catch(() => {});
      await Promise.race([deleting, sleep(longestWaitForDeletionMs, undefined, { ref: false })]);
      return 'stored';
    },

    async close() {
      closing.abort();
      await Promise.all([commits.finish(), epochChecks.finish(), deleting]);
      await database.close();
    },
  };
}
