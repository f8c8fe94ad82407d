// Copies every room and class from a database to a backup, while servers go on using the database.
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { BackupWriter } from './backup-file';
import { classTables, pagesOfTable } from './class-backup';
import type { DatabaseReader } from './database';
import { StorageError } from './errors';
import { readPages } from './journal-rows';
import { checkRoom, isWellFormed, type LoadRoom, type Source, unlessDamaged } from './room-check';
import { formatOf, type Sql } from './schema';

export interface BackupOutcome {
  saved: number;
  classes: number;
  /** The tables of classes that could not be read to their end. */
  damagedTables: string[];
  /** The ids of the rooms that would not open, and were left out. */
  damaged: string[];
  /** The ids of the rooms that were saved without some earlier batch that could not be read. */
  incomplete: string[];
}

/** Every room and tombstone. A backup never migrates, so it may meet format 1, without codes and the later columns. */
async function listRooms(sql: Sql) {
  const furtherCodes = new Map<string, string[]>();
  if ((await formatOf(sql)) > 1) {
    const codes = await sql.selectFrom('codes').selectAll().whereRef('code', '!=', 'room_id').execute();
    for (const { code, room_id: id } of codes) furtherCodes.set(id, [...(furtherCodes.get(id) ?? []), code]);
  }
  const rooms = await sql.selectFrom('rooms').selectAll().orderBy('code').execute();
  return rooms.map(({ code: id, epoch, ended, expired, host_key_hash: hostKeyHash = null }) => {
    const status = !ended ? 'live' : expired ? 'expired' : 'deleted';
    return { id, codes: furtherCodes.get(id) ?? [], epoch, status, hostKeyHash } as const;
  });
}

async function writeAll(source: Source, writer: BackupWriter, load: LoadRoom): Promise<BackupOutcome> {
  const outcome: BackupOutcome = { saved: 0, classes: 0, damagedTables: [], damaged: [], incomplete: [] };
  await writer.begin();
  for (const room of await listRooms(source.sql)) {
    if (room.status !== 'live') {
      await writer.room({ ...room, snapshot: null });
      continue;
    }
    const check = await checkRoom(source, room.id, load);
    if (check.health !== 'sound') outcome[check.health].push(room.id);
    if (check.health === 'damaged') continue;

    outcome.saved++;
    await writer.room({ ...room, snapshot: check.snapshot });
    const writePages = async (first: number, last: number) => {
      for await (const page of readPages(source.sql, room.id, first, last))
        await writer.page(
          check.health === 'sound' ? page : page.filter(({ events }) => isWellFormed(events)),
        );
    };
    const inSnapshot = check.snapshot?.sequence ?? 0;
    if (check.health === 'sound') await writePages(1, inSnapshot);
    else await unlessDamaged(source, () => writePages(1, inSnapshot));
    await writePages(inSnapshot + 1, Infinity);
  }
  for (const table of (await formatOf(source.sql)) > 1 ? classTables : []) {
    const whole = await unlessDamaged(source, async () => {
      for await (const rows of pagesOfTable(source.sql, table)) {
        if (table === 'classes') outcome.classes += rows.length;
        await writer.tablePage({ table, rows });
      }
      return true;
    });
    if (!whole) outcome.damagedTables.push(table);
  }
  await writer.end();
  return outcome;
}

/** Memory holds one page at a time, however large a room is. */
export async function backUpToStream(
  { atOneMoment, isDamage }: DatabaseReader,
  output: Writable,
  load: LoadRoom,
  stop?: AbortSignal,
): Promise<BackupOutcome> {
  const gzip = createGzip();
  const written = pipeline(gzip, output, { signal: stop });
  const failed = new Promise<never>((_, reject) => written.catch(reject));
  let outcome: BackupOutcome | undefined;
  const writer = new BackupWriter(
    (text) =>
      new Promise((resolve, reject) => gzip.write(text, (error) => (error ? reject(error) : resolve()))),
  );
  await Promise.race([
    failed,
    atOneMoment(async (sql) => {
      outcome = await writeAll({ sql, isDamage }, writer, load);
    }),
  ]).catch((error: Error) => {
    // SQLite reports damage once more when the transaction that met it ends.
    if (!outcome || !isDamage(error)) gzip.destroy(error);
  });
  if (!gzip.destroyed) gzip.end();
  await written;
  return outcome!;
}

/** The file appears only once it is whole and on the disk, and only its owner can read it. */
export async function backUp(
  reader: DatabaseReader,
  path: string,
  load: LoadRoom,
  stop?: AbortSignal,
): Promise<BackupOutcome> {
  if (existsSync(path)) throw new StorageError(`${path} exists already: choose a new name.`);
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
    const outcome = await backUpToStream(reader, file, load, stop);
    await rename(partial, path);
    return outcome;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw new StorageError(
      `No backup was written to ${path}: ${(error as Error).message.replace(partial, path)}.`,
    );
  }
}
