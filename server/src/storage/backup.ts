// Copies every room from a database to a backup file and back, while servers go on using the database.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Kysely, sql as raw } from 'kysely';
import { type BackedUpRoom, readBackup, writeBackup } from './backup-file';
import { type Database, StorageError } from './database';
import type { Tables } from './schema';
import { insertRoom } from './sql-store';

const batchesPerInsert = 1000;

async function readContents(sql: Kysely<Tables>, code: string) {
  const snapshot = sql.selectFrom('snapshots').select(['sequence', 'state']).where('code', '=', code);
  const batches = sql.selectFrom('batches').select(['sequence', 'events']).where('code', '=', code);
  return {
    snapshot: (await snapshot.executeTakeFirst()) ?? null,
    batches: await batches.orderBy('sequence').execute(),
  };
}

/** The file appears only once it is whole. A room that cannot be read is left out, and its code returned. */
export async function backUp(
  database: Database,
  path: string,
): Promise<{ saved: number; damaged: string[] }> {
  if (existsSync(path)) throw new StorageError(`${path} exists already: choose a new name.`);
  const outcome = { saved: 0, damaged: [] as string[] };
  async function* roomsIn(sql: Kysely<Tables>): AsyncGenerator<BackedUpRoom> {
    const rooms = await sql.selectFrom('rooms').selectAll().orderBy('code').execute();
    await raw`savepoint listed`.execute(sql);
    for (const { code, epoch, ended } of rooms) {
      const contents = await readContents(sql, code).catch(async (error: unknown) => {
        if (!database.isDamage(error)) throw error;
        // After an error PostgreSQL refuses all else in the transaction, until it is taken back to a savepoint.
        await raw`rollback to listed`.execute(sql);
        outcome.damaged.push(code);
      });
      if (!contents) continue;
      if (!ended) outcome.saved++;
      yield { code, epoch, ended: ended === 1, ...contents };
    }
  }

  const partial = `${path}.${randomUUID()}.partial`;
  try {
    let whole = false;
    await database
      .atOneMoment(async (sql) => {
        await writeBackup(partial, roomsIn(sql));
        whole = true;
      })
      .catch((error: unknown) => {
        // SQLite reports damage once more when the transaction that met it ends.
        if (!whole || !database.isDamage(error)) throw error;
      });
    await rename(partial, path);
    return outcome;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new StorageError(
      `No backup was written to ${path}: ${(error as Error).message.replace(partial, path)}.`,
    );
  }
}

async function addRoom(sql: Kysely<Tables>, room: BackedUpRoom, nowMs: number): Promise<boolean> {
  const { code, snapshot, batches } = room;
  // Its days unused start again, or an old backup would be deleted as soon as it was restored.
  const row = { code, epoch: room.epoch, ended: Number(room.ended), used_at_ms: nowMs };
  if (!(await insertRoom(sql, row))) return false;
  if (snapshot)
    await sql
      .insertInto('snapshots')
      .values({ code, ...snapshot })
      .execute();
  for (let first = 0; first < batches.length; first += batchesPerInsert) {
    const rows = batches.slice(first, first + batchesPerInsert).map((batch) => ({ code, ...batch }));
    await sql.insertInto('batches').values(rows).execute();
  }
  return true;
}

/** Adds the rooms that the database lacks, each whole or not at all. It overwrites nothing, so it can be run again. */
export async function restoreBackup(
  database: Database,
  path: string,
  nowMs: number,
): Promise<{ added: number; kept: number }> {
  for await (const _ of readBackup(path));
  const outcome = { added: 0, kept: 0 };
  for await (const room of readBackup(path)) {
    const startedMs = performance.now();
    const added = await database.sql
      .transaction()
      .execute((sql) => addRoom(sql, room, nowMs))
      .catch((error: Error) => {
        throw new StorageError(
          `The restore stopped after ${outcome.added} rooms (${error.message}): run it again to add the rest.`,
        );
      });
    if (!room.ended) outcome[added ? 'added' : 'kept']++;
    // SQLite has one write lock, and a server that is running needs its turn.
    await sleep(performance.now() - startedMs);
  }
  return outcome;
}
