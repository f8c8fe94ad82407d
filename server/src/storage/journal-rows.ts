// A room's batches and snapshot as rows. A journal can be larger than memory, so it is handled a page at a time.
import { sql as raw } from 'kysely';
import { type Database, ifDamaged, lockRooms } from './database';
import type { Sql } from './schema';

export interface BatchRow {
  sequence: number;
  events: string;
}

export const rowsPerPage = 500;
const bytesPerPage = 1024 * 1024;
/** PostgreSQL refuses a number that the column could not hold. */
const highestSequence = 2 ** 31 - 1;

/** Both databases know it without reading the text. */
const eventBytes = raw<number>`octet_length(events)`;

/** As many of the first rows as fit a page, and always one. */
export function firstPage<Row extends { bytes: number }>(rows: Row[]): Row[] {
  let bytes = 0;
  const end = rows.findIndex((row, i) => {
    bytes += row.bytes;
    return i > 0 && (i === rowsPerPage || bytes > bytesPerPage);
  });
  return end < 0 ? rows : rows.slice(0, end);
}

const batchesOf = (sql: Sql, id: string, first: number, last: number) =>
  sql
    .selectFrom('batches')
    .where('code', '=', id)
    .where('sequence', '>=', first)
    .where('sequence', '<=', Math.min(last, highestSequence))
    .orderBy('sequence');

/** Divides the batches from `first` to `last` into pages, without reading their events. */
export async function* pageRanges(sql: Sql, id: string, first: number, last: number) {
  for (let more = true; more; ) {
    const rows = await batchesOf(sql, id, first, last)
      .select(['sequence', eventBytes.as('bytes')])
      .limit(rowsPerPage + 1)
      .execute();
    const page = firstPage(rows);
    if (page.length === 0) return;
    const bytes = page.reduce((sum, row) => sum + row.bytes, 0);
    const range = { first: page[0]!.sequence, last: page.at(-1)!.sequence, bytes };
    yield range;
    first = range.last + 1;
    more = page.length < rows.length;
  }
}

/** Whichever batches there are from `first` to `last`, gaps or not. */
export async function* readPages(
  sql: Sql,
  id: string,
  first: number,
  last: number,
): AsyncGenerator<BatchRow[]> {
  for await (const range of pageRanges(sql, id, first, last))
    yield await batchesOf(sql, id, range.first, range.last).select(['sequence', 'events']).execute();
}

export const readSnapshot = (sql: Sql, id: string) =>
  sql.selectFrom('snapshots').select(['sequence', 'state']).where('code', '=', id).executeTakeFirst();

/** The size of the batches up to `last`. Those that the snapshot has counted are not measured again. */
export async function measureJournal(sql: Sql, id: string, last: number): Promise<number> {
  const counted = await sql
    .selectFrom('snapshots')
    .select(['sequence', 'journal_bytes'])
    .where('code', '=', id)
    .where('journal_bytes', 'is not', null)
    .executeTakeFirst();
  let total = counted?.journal_bytes ?? 0;
  for await (const { bytes } of pageRanges(sql, id, (counted?.sequence ?? 0) + 1, last)) total += bytes;
  return total;
}

/** A snapshot of format 1 has no size. Measuring it as the room opens keeps that long read out of any commit. */
export async function measureSnapshot(database: Database, id: string): Promise<void> {
  const { sql } = database;
  const unmeasured = await sql
    .selectFrom('snapshots')
    .select('sequence')
    .where('code', '=', id)
    .where('journal_bytes', 'is', null)
    .executeTakeFirst();
  if (!unmeasured) return;
  const bytes = await measureJournal(sql, id, unmeasured.sequence).catch(ifDamaged(database, 0));
  await sql
    .updateTable('snapshots')
    .set({ journal_bytes: bytes })
    .where('code', '=', id)
    .where('sequence', '=', unmeasured.sequence)
    .execute();
}

/** Pre: the batches up to its own are stored. */
export async function writeSnapshot(
  transaction: Sql,
  id: string,
  sequence: number,
  state: string,
): Promise<void> {
  const snapshot = { sequence, state, journal_bytes: await measureJournal(transaction, id, sequence) };
  await transaction
    .insertInto('snapshots')
    .values({ code: id, ...snapshot })
    .onConflict((conflict) => conflict.column('code').doUpdateSet(snapshot))
    .execute();
}

export const deleteSnapshot = (sql: Sql, id: string) =>
  sql.deleteFrom('snapshots').where('code', '=', id).execute();

export const deleteBatches = (sql: Sql, id: string, first: number, last: number) =>
  sql
    .deleteFrom('batches')
    .where('code', '=', id)
    .where('sequence', '>=', first)
    .where('sequence', '<=', last)
    .execute();

/**
 * Deletes what an ended room held, in transactions small enough that other rooms write in between.
 * Rows that are too damaged to delete are passed over. The next sweep takes up whatever is left.
 */
export async function deleteJournal(database: Database, id: string, stop?: AbortSignal): Promise<void> {
  const tryDeleting = (remove: (transaction: Sql) => Promise<unknown>) =>
    database.sql
      .transaction()
      .execute(async (transaction) => {
        // A backup may have brought the room back.
        const [room] = await lockRooms(database, transaction, [id]);
        if (!room?.ended) return true;
        await remove(transaction);
        await database.requestRewrite(transaction);
        return true;
      })
      .catch(ifDamaged(database, false));

  async function deleteRange(first: number, last: number): Promise<void> {
    if ((await tryDeleting((transaction) => deleteBatches(transaction, id, first, last))) || first === last)
      return;
    const middle = Math.floor((first + last) / 2);
    await deleteRange(first, middle);
    await deleteRange(middle + 1, last);
  }

  async function deletePages(): Promise<void> {
    for await (const { first, last } of pageRanges(database.sql, id, 1, Infinity)) {
      if (stop?.aborted) return;
      await deleteRange(first, last);
    }
  }

  await tryDeleting((transaction) => deleteSnapshot(transaction, id));
  await deletePages().catch(ifDamaged(database, undefined));
  await database.scrub();
}
