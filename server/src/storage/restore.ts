// Brings rooms back from a backup: those that the database lacks, those that expired, and those that are damaged.
// Classes come first, so that no room is without its own.
import { type BackedUpRoom, readBackup } from './backup-file';
import { type RestoredClasses, restoreClasses } from './class-backup';
import { type Database, lockRooms } from './database';
import { StorageError } from './errors';
import { type BatchRow, deleteBatches, deleteSnapshot, pageRanges, writeSnapshot } from './journal-rows';
import { timeOfUse } from './retention-clock';
import { checkRoom, type LoadRoom } from './room-check';
import type { Sql } from './schema';
import { claimCode, insertRoom } from './sql-store';

export interface Restore {
  path: string;
  /** What errors call the file. */
  name?: string;
  dateMs: number;
  load: LoadRoom;
  /** Any code of the one room that is wanted. */
  only?: string;
}

type Verdict =
  /** It was missing, or had expired. */
  | 'added'
  /** It was damaged, and nothing that happened after the backup is lost. */
  | 'mended'
  /** It was damaged, and now stands as it did in the backup. */
  | 'rolledBack'
  /** The database's own is no worse. */
  | 'kept'
  /** Its host deleted it. */
  | 'deleted'
  /** The backup's copy does not open either. */
  | 'damagedInBackup'
  /** Another room has one of its codes. */
  | 'codeTaken'
  /** The database reports damage where the room would go. */
  | 'unwritable';

/** The ids of the backup's rooms, by what became of them. */
export type RestoreOutcome = Partial<Record<Verdict, string[]>> & { classes?: RestoredClasses };

/** Thrown to roll a room's transaction back. */
class Abandoned extends Error {
  readonly verdict: Verdict;

  constructor(verdict: Verdict) {
    super(verdict);
    this.verdict = verdict;
  }
}

interface Copy {
  room: BackedUpRoom;
  pages: AsyncIterable<BatchRow[]>;
}

/** Overwrites batches that have the same numbers. Returns the last number in the copy. */
async function writeBatches(transaction: Sql, { room, pages }: Copy): Promise<number> {
  let last = room.snapshot?.sequence ?? 0;
  for await (const page of pages) {
    if (page.length === 0) continue;
    await transaction
      .insertInto('batches')
      .values(page.map((batch) => ({ code: room.id, ...batch })))
      .onConflict((conflict) =>
        conflict.columns(['code', 'sequence']).doUpdateSet(({ ref }) => ({ events: ref('excluded.events') })),
      )
      .execute();
    last = Math.max(last, page.at(-1)!.sequence);
  }
  return last;
}

/** Leaves the room exactly as in the backup. Pre: its batches have been written, up to `last`. */
async function dropAllLater(
  transaction: Sql,
  { id, snapshot, hostKeyHash }: BackedUpRoom,
  last: number,
): Promise<void> {
  for await (const range of pageRanges(transaction, id, last + 1, Infinity))
    await deleteBatches(transaction, id, range.first, range.last);
  await deleteSnapshot(transaction, id);
  if (snapshot) await writeSnapshot(transaction, id, snapshot.sequence, snapshot.state);
  await transaction.updateTable('rooms').set({ host_key_hash: hostKeyHash }).where('code', '=', id).execute();
}

async function claimCodes(transaction: Sql, { id, codes }: BackedUpRoom): Promise<void> {
  for (const code of codes) if (!(await claimCode(transaction, id, code))) throw new Abandoned('codeTaken');
}

/** Returns undefined for a tombstone, which is only added if the database knows nothing of its room. */
async function restoreRoom(
  database: Database,
  transaction: Sql,
  copy: Copy,
  { dateMs, load }: Restore,
): Promise<Verdict | undefined> {
  const { room } = copy;
  const { id, status, epoch } = room;
  const health = async () => (await checkRoom({ ...database, sql: transaction }, id, load)).health;
  // Its days unused start again, or an old backup would be deleted as soon as it was restored.
  const row = {
    ended: Number(status !== 'live'),
    expired: Number(status === 'expired'),
    used_at_ms: await timeOfUse(transaction, dateMs),
  };

  const isNew = await insertRoom(transaction, { code: id, epoch, ...row });
  if (status !== 'live') {
    if (isNew) for (const code of room.codes) await claimCode(transaction, id, code);
    return undefined;
  }
  // A room that a server of a cluster is running is checked without a lock, so that it is not held up.
  const isLive = await transaction
    .selectFrom('rooms')
    .select('code')
    .where('code', '=', id)
    .where('ended', '=', 0)
    .executeTakeFirst();
  const before = isLive && !isNew ? await health() : 'absent';
  if (before === 'sound') return 'kept';

  const [own] = await lockRooms(database, transaction, [id]);
  if (!own) return 'codeTaken';
  if (own.ended && !own.expired) return 'deleted';
  // A higher epoch fences out any server that has the room awake, and makes pages take it afresh.
  const fence = isNew ? epoch : Math.max(own.epoch, epoch) + 1;
  await transaction
    .updateTable('rooms')
    .set({ ...row, epoch: fence })
    .where('code', '=', id)
    .execute();
  await claimCodes(transaction, room);

  const last = await writeBatches(transaction, copy);
  if (before !== 'absent') {
    const after = await health();
    if (after === 'sound' || (after === 'incomplete' && before === 'damaged')) return 'mended';
    // A room that opens is worth more than one of its replays.
    if (before === 'incomplete') throw new Abandoned('kept');
  }
  await dropAllLater(transaction, room, last);
  if ((await health()) === 'damaged') throw new Abandoned('damagedInBackup');
  return before === 'absent' ? 'added' : 'rolledBack';
}

/** Each room is restored whole or not at all, and a sound one is never touched, so this can be run again. */
export async function restoreBackup(database: Database, restore: Restore): Promise<RestoreOutcome> {
  const { path, name = path, only } = restore;
  const isWanted = ({ id, codes }: BackedUpRoom) => only === undefined || id === only || codes.includes(only);
  let roomId: string | undefined;
  for await (const { room } of readBackup(path, name))
    if (only && isWanted(room) && room.status === 'live') roomId = room.id;
  if (only && !roomId) throw new StorageError(`${name} holds no room with the code ${only}.`);

  const classes = await database.sql
    .transaction()
    .execute((transaction) => restoreClasses(transaction, { path, name, dateMs: restore.dateMs, roomId }))
    .catch((error: Error) => {
      throw new StorageError(
        `The classes could not be restored (${error.message}), and nothing was changed.`,
      );
    });
  const outcome: RestoreOutcome = classes.added + classes.kept + classes.erased > 0 ? { classes } : {};
  for await (const copy of readBackup(path, name)) {
    if (!isWanted(copy.room)) continue;
    const verdict = await database.sql
      .transaction()
      .execute((transaction) => restoreRoom(database, transaction, copy, restore))
      .catch((error: Error): Verdict => {
        if (error instanceof Abandoned) return error.verdict;
        if (database.isDamage(error)) return 'unwritable';
        throw new StorageError(
          `The restore stopped at room ${copy.room.id} (${error.message}): run it again for the rest.`,
        );
      });
    if (!verdict) continue;
    outcome[verdict] ??= [];
    outcome[verdict].push(copy.room.id);
  }
  return outcome;
}
