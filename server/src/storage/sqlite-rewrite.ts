// Gets deleted rows out of SQLite's files, while the database stays in use.
//
// `secure_delete` zeroes a row where it lies, which leaves two kinds of trace: earlier versions of its page in the
// write-ahead log, and copies left in the unused part of other pages when rows were moved between them. `VACUUM` wipes
// those, but holds the write lock throughout and cannot be stopped. So each table is copied in small transactions,
// the copy takes its name, and the original is deleted, which zeroes every page that it had.
import { stat, statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { StorageError } from './errors';
import { firstPage, rowsPerPage } from './journal-rows';
import type { Sql } from './schema';

/** The tables that hold what people typed, each with its one large column. Their definitions hold all their indexes. */
const tables = [
  { table: 'batches', text: 'events' },
  { table: 'snapshots', text: 'state' },
  { table: 'classes', text: 'name' },
  { table: 'students', text: 'id' },
  { table: 'assignments', text: 'activity' },
  { table: 'submissions', text: 'work' },
  { table: 'results', text: 'entry' },
  { table: 'question_sets', text: 'questions' },
];

type Table = (typeof tables)[number];

/** One small transaction. Returns whether there is more to do. */
type Step = (transaction: Sql) => Promise<boolean>;

const shrinkStepMs = 20;
const waitForBackupMs = 250;

const run = async <Row>(sql: Sql, text: string) => (await raw.raw<Row>(text).execute(sql)).rows;
const pragma = async (sql: Sql, name: string) =>
  Object.values((await run<Record<string, number>>(sql, `pragma ${name}`))[0]!)[0]!;

/** Returns false, at once, if a reader such as a backup still needs the log. */
export function emptyLog(sql: Sql): Promise<boolean> {
  return sql.connection().execute(async (connection) => {
    const timeoutMs = await pragma(connection, 'busy_timeout');
    await run(connection, 'pragma busy_timeout = 0');
    try {
      return (await pragma(connection, 'wal_checkpoint(truncate)')) === 0;
    } finally {
      await run(connection, `pragma busy_timeout = ${timeoutMs}`);
    }
  });
}

/** `user_version` is a number in the file's header that SQLite leaves to us. It counts deletions since a rewrite. */
export async function requestRewrite(transaction: Sql): Promise<void> {
  await run(transaction, `pragma user_version = ${(await pragma(transaction, 'user_version')) + 1}`);
}

/**
 * A file can give free pages back in small steps only after one `VACUUM`. Call this before the database is in use.
 * A file that is damaged, or has no room for that, works as it is and reuses its free pages.
 */
export async function allowShrinking(sql: Sql): Promise<void> {
  if ((await pragma(sql, 'auto_vacuum')) !== 0) return;
  await run(sql, 'pragma auto_vacuum = incremental');
  // Or the whole copy would be held in memory.
  await run(sql, 'pragma temp_store = file');
  await run(sql, 'vacuum').catch(() => {});
  await run(sql, 'pragma temp_store = default');
  await emptyLog(sql);
}

/** The rowid at which the page after rowid `after` ends, and whether any row follows it. */
async function nextPage(sql: Sql, table: string, text: string, after: string) {
  const rows = await run<{ id: number; bytes: number }>(
    sql,
    `select rowid as id, octet_length(${text}) as bytes from ${table} where rowid > ${after} order by rowid limit ${rowsPerPage + 1}`,
  );
  const page = firstPage(rows);
  return { last: page.at(-1)?.id ?? 0, more: page.length < rows.length };
}

async function dropTriggers(sql: Sql, table: string): Promise<void> {
  for (const change of ['update', 'delete']) await run(sql, `drop trigger if exists ${table}_${change}`);
}

const definitionOf = async (sql: Sql, table: string) =>
  (await run<{ sql: string }>(sql, `select sql from sqlite_master where name = '${table}'`))[0]?.sql;

/**
 * The spare table holds exactly the original's rows up to its own highest rowid. New rows come after those, and
 * triggers pass on changes to the others. The triggers end with the connection, so a later one starts afresh.
 */
async function* copySteps(sql: Sql, { table, text }: Table): AsyncGenerator<Step> {
  const spare = `${table}_spare`;
  const names = (await run<{ name: string }>(sql, `pragma table_info(${table})`)).map(({ name }) => name);
  const columns = ['rowid', ...names].join(', ');
  const copy = `insert into ${spare} (${columns}) select ${columns} from ${table}`;
  const copied = `(select coalesce(max(rowid), 0) from ${spare})`;

  yield async (sql) => {
    const definition = (await definitionOf(sql, table))!;
    await run(sql, `create table ${spare} ${definition.slice(definition.indexOf('('))}`);
    const passOn = {
      update: `update ${spare} set ${names.map((name) => `${name} = new.${name}`).join(', ')}`,
      delete: `delete from ${spare}`,
    };
    for (const [change, statement] of Object.entries(passOn)) {
      await run(
        sql,
        `create temp trigger ${table}_${change} after ${change} on main.${table} begin ${statement} where rowid = old.rowid; end`,
      );
    }
    return false;
  };
  yield async (sql) => {
    const { last, more } = await nextPage(sql, table, text, copied);
    await run(sql, `${copy} where rowid > ${copied} and rowid <= ${last}`);
    if (more) return true;
    await dropTriggers(sql, table);
    await run(sql, `alter table ${table} rename to swapping`);
    await run(sql, `alter table ${spare} rename to ${table}`);
    await run(sql, `alter table swapping rename to ${spare}`);
    return false;
  };
}

/** The spare table is the original after a swap, or a copy that was never finished. */
const deleteSpare =
  ({ table, text }: Table): Step =>
  async (sql) => {
    const spare = `${table}_spare`;
    if (!(await definitionOf(sql, spare))) return false;
    await dropTriggers(sql, table);
    const { last, more } = await nextPage(sql, spare, text, '0');
    await run(sql, more ? `delete from ${spare} where rowid <= ${last}` : `drop table ${spare}`);
    return more;
  };

/** Bounded by time, since what a page costs to free depends on where it lies in a list that can be very long. */
const shrink: Step = async (sql) => {
  const free = await pragma(sql, 'freelist_count');
  const endMs = performance.now() + shrinkStepMs;
  do await run(sql, 'pragma incremental_vacuum(32)');
  while (performance.now() < endMs && (await pragma(sql, 'freelist_count')) > 0);
  return (await pragma(sql, 'freelist_count')) < free;
};

/** A copy that filled the disk would stop every room. */
async function demandSpace(sql: Sql, path: string): Promise<void> {
  const [{ size }, { bavail, bsize }] = await Promise.all([stat(path), statfs(path)]);
  const reusable = (await pragma(sql, 'freelist_count')) * (await pragma(sql, 'page_size'));
  if (bavail * bsize + reusable < 1.25 * (size - reusable))
    throw new StorageError('The disk has too little free space to rewrite the database.');
}

/** After `stop` it ends within one step, and the next call begins again. */
export async function rewrite(sql: Sql, path: string, stop?: AbortSignal): Promise<void> {
  async function repeat(step: Step): Promise<void> {
    for (let more = true; more && !stop?.aborted; ) {
      const startedMs = performance.now();
      more = await sql.transaction().execute(step);
      // While a backup reads, the log cannot be emptied, and would grow by all that is written.
      while (!(await emptyLog(sql)) && !stop?.aborted) await sleep(waitForBackupMs);
      // The disk is left to the rooms for half of the time.
      if (more) await sleep(Math.min(performance.now() - startedMs, waitForBackupMs));
    }
  }

  const deletions = await pragma(sql, 'user_version');
  if (deletions === 0) return;
  for (const table of tables) await repeat(deleteSpare(table));
  await demandSpace(sql, path);
  for (const table of tables) {
    try {
      for await (const step of copySteps(sql, table)) await repeat(step);
    } finally {
      await repeat(deleteSpare(table));
    }
  }
  await repeat(shrink);
  await repeat(async (sql) => {
    // A room that was deleted meanwhile may have left traces in the new tables.
    if ((await pragma(sql, 'user_version')) === deletions) await run(sql, 'pragma user_version = 0');
    return false;
  });
}
