// Deletes the rooms that nobody has used for a long time.
import type { Logger } from 'pino';
import type { Database } from './database';
import { eraseRoom, lockRooms } from './sql-store';

const hourMs = 60 * 60 * 1000;
const dayMs = 24 * hourMs;

export interface Sweep {
  nowMs: number;
  keepDays: number;
  /** The codes of the rooms that are awake, however long ago they woke. */
  inUse: string[];
}

/** A deleted room's code is kept as long again, to tell visitors that it has ended. Returns how many were deleted. */
export async function deleteUnused(database: Database, { nowMs, keepDays, inUse }: Sweep): Promise<number> {
  const { sql } = database;
  const oldestMs = nowMs - keepDays * dayMs;
  await sql.transaction().execute(async (sql) => {
    if (inUse.length > 0) {
      await lockRooms(database, sql, inUse);
      await sql.updateTable('rooms').set({ used_at_ms: nowMs }).where('code', 'in', inUse).execute();
    }
    await sql.deleteFrom('rooms').where('ended', '=', 1).where('used_at_ms', '<', oldestMs).execute();
  });

  let deleted = 0;
  const unused = await sql.selectFrom('rooms').select('code').where('used_at_ms', '<', oldestMs).execute();
  for (const { code } of unused) {
    try {
      await sql.transaction().execute(async (sql) => {
        const [room] = await lockRooms(database, sql, [code]);
        // Someone may have returned to it since the list was made.
        if (!room || room.used_at_ms >= oldestMs) return;
        await eraseRoom(sql, code, nowMs);
        deleted++;
      });
    } catch (error) {
      if (!database.isDamage(error)) throw error;
    }
  }
  if (deleted > 0) await database.scrub();
  return deleted;
}

/** Sweeps now and each hour. Returns a function to call once the last room has closed. */
export function keepSweeping(
  database: Database,
  keepDays: number,
  inUse: () => string[],
  log: Pick<Logger, 'info' | 'warn'>,
): () => Promise<void> {
  const warn = (error: unknown) =>
    log.warn({ err: error }, 'Deleting old data failed, and will be tried again');
  let sweeps = 0;
  async function sweep(): Promise<void> {
    const rooms = await deleteUnused(database, { nowMs: Date.now(), keepDays, inUse: inUse() });
    if (rooms > 0) log.info({ rooms }, 'Unused rooms were deleted');
    // Rooms would stand still meanwhile, so this waits for a quiet hour, but for no longer than a day.
    if (++sweeps % 24 === 0 || inUse().length === 0) await database.rewrite();
  }
  sweep().catch(warn);
  const timer = setInterval(() => sweep().catch(warn), hourMs);
  return () => {
    clearInterval(timer);
    return database.rewrite().catch(warn);
  };
}
