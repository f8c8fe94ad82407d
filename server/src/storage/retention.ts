// Deletes the rooms and classes that nobody has used for a long time, and sees that what is deleted leaves the disk.
import type { Logger } from 'pino';
import type { Clock } from '../clock';
import { defaultKeeping, deleteUnusedClasses, type Keeping } from './class-erasure';
import { type Database, ifDamaged, lockRooms } from './database';
import { deleteJournal } from './journal-rows';
import { advanceClock, dayMs, latestUse } from './retention-clock';
import type { Sql } from './schema';

const sweepEveryMs = 60 * 60 * 1000;
const sweepsPerDay = dayMs / sweepEveryMs;
/** A small database is rewritten within this time. A large one is left for the next start. */
const rewriteAtStopMs = 2000;

export interface Sweep extends Partial<Keeping> {
  dateMs: number;
  stop?: AbortSignal;
}

const endedWithRowsLeft = (sql: Sql) =>
  sql
    .selectFrom('rooms')
    .select('code')
    .where('ended', '=', 1)
    .where(({ or, exists, selectFrom }) =>
      or([
        exists(selectFrom('batches').select('sequence').whereRef('batches.code', '=', 'rooms.code')),
        exists(
          selectFrom('snapshots').select('snapshots.code').whereRef('snapshots.code', '=', 'rooms.code'),
        ),
      ]),
    );

/** The tombstone of a room that was deleted on purpose stays for ever, so that no backup brings the room back. */
async function forgetExpired(database: Database, transaction: Sql, beforeMs: number): Promise<void> {
  const forgotten = transaction
    .selectFrom('rooms')
    .select('code')
    .where('expired', '=', 1)
    .where('used_at_ms', '<', beforeMs)
    .where('code', 'not in', endedWithRowsLeft(transaction))
    .orderBy('code')
    .limit(5000);
  const ids = (await database.locking(forgotten).execute()).map(({ code }) => code);
  if (ids.length === 0) return;
  await transaction.updateTable('periods').set({ code: null }).where('room_id', 'in', ids).execute();
  await transaction.deleteFrom('codes').where('room_id', 'in', ids).execute();
  await transaction.deleteFrom('rooms').where('code', 'in', ids).execute();
}

/** An expired room's codes are kept as long again, to tell visitors that it has ended. */
export async function deleteUnused(
  database: Database,
  {
    dateMs,
    keepDays = defaultKeeping.keepDays,
    keepClassMonths = defaultKeeping.keepClassMonths,
    stop,
  }: Sweep,
) {
  const { sql } = database;
  const write = <Value>(work: (transaction: Sql) => Promise<Value>) => sql.transaction().execute(work);
  const { nowMs, doubted } = await write((transaction) => advanceClock(transaction, dateMs));
  const [oldestMs, latestMs] = [nowMs - keepDays * dayMs, latestUse(nowMs)];
  await sql.updateTable('rooms').set({ used_at_ms: latestMs }).where('used_at_ms', '>', latestMs).execute();
  await write((transaction) => forgetExpired(database, transaction, oldestMs)).catch(
    ifDamaged(database, undefined),
  );

  let deleted = 0;
  const unused = sql
    .selectFrom('rooms')
    .select('code')
    .where('ended', '=', 0)
    .where('used_at_ms', '<', oldestMs);
  for (const { code: id } of await unused.execute()) {
    if (stop?.aborted) break;
    await write(async (transaction) => {
      const [room] = await lockRooms(database, transaction, [id]);
      // Someone may have used or deleted it since the list was made.
      if (!room || room.ended || room.used_at_ms >= oldestMs) return;
      const tombstone = { ended: 1, expired: 1, used_at_ms: nowMs, host_key_hash: null };
      await transaction.updateTable('rooms').set(tombstone).where('code', '=', id).execute();
      deleted++;
    });
    await deleteJournal(database, id, stop);
  }
  // A stop or a crash may have cut a deletion short.
  for (const { code: id } of await endedWithRowsLeft(sql).execute())
    if (!stop?.aborted) await deleteJournal(database, id, stop);
  const classes = await deleteUnusedClasses(database, nowMs, { keepDays, keepClassMonths }, stop);
  return { deleted, classes, dateDoubted: doubted };
}

export interface Sweeping extends Partial<Keeping> {
  clock: Clock;
  /** Whether no room is awake. */
  isIdle(): boolean;
  log: Pick<Logger, 'info' | 'warn'>;
}

/** Sweeps now and each hour. Returns a function to call once the last room has closed. */
export function keepSweeping(
  database: Database,
  { clock, isIdle, log, ...keeping }: Sweeping,
): () => Promise<void> {
  const stopping = new AbortController();
  const stop = stopping.signal;
  const warn = (error: unknown) =>
    log.warn({ err: error }, 'Deleting old data failed, and will be tried again');

  async function sweep(number: number): Promise<void> {
    const { deleted, classes, dateDoubted } = await deleteUnused(database, {
      dateMs: clock.dateMs(),
      ...keeping,
      stop,
    });
    if (dateDoubted)
      log.warn("This computer's date has jumped, and the jump does not count towards deleting rooms");
    if (deleted > 0) log.info({ rooms: deleted }, 'Unused rooms were deleted');
    if (classes.deleted > 0) log.info({ classes: classes.deleted }, 'Unused classes were deleted');
    if (classes.soon > 0 && number % sweepsPerDay === 0)
      log.warn(
        { classes: classes.soon },
        'Kept classes will be deleted within a month, unless they are opened',
      );
    // It writes the whole database again, which a busy server should not do every hour.
    if (number % sweepsPerDay === 0 || isIdle()) await database.rewrite(stop);
  }

  let sweeps = 0;
  let sweeping = sweep(sweeps++).catch(warn);
  const timer = setInterval(() => {
    sweeping = sweeping.then(() => sweep(sweeps++)).catch(warn);
  }, sweepEveryMs);

  return async () => {
    clearInterval(timer);
    const deadline = setTimeout(() => stopping.abort(), rewriteAtStopMs);
    await sweeping;
    await database.rewrite(stop).catch(warn);
    clearTimeout(deadline);
  };
}
