// A SQLite file as a database.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Kysely, sql as raw } from 'kysely';
import type { Database, DatabaseReader } from './database';
import { errorCode } from './errors';
import { formatOf, migrate, migrations, refuseNewer, type Sql } from './schema';
import { type ConnectionSettings, sqliteDialect } from './sqlite-driver';
import { allowShrinking, emptyLog, requestRewrite, rewrite } from './sqlite-rewrite';

const waitForLocks = 'pragma busy_timeout = 1000;';

const writerPragmas = `
  ${waitForLocks}
  pragma journal_mode = wal;
  -- A commit waits for the disk itself, on macOS too, so that it outlives a power cut.
  pragma synchronous = full;
  pragma fullfsync = on;
  -- Deleted rows are overwritten with zeros.
  pragma secure_delete = on;
  pragma journal_size_limit = 8388608;`;

const connect = (settings: ConnectionSettings): Sql => new Kysely({ dialect: sqliteDialect(settings) });

const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|CONSTRAINT|TOOBIG)/.test(errorCode(error));

/** Reads through a connection of its own, which can neither write nor make a checkpoint. */
function readOnly<Value>(path: string, read: (sql: Sql) => Promise<Value>): Promise<Value> {
  const location = `${pathToFileURL(path).href}?mode=ro`;
  const sql = connect({ location, pragmas: waitForLocks, begin: 'begin' });
  return sql
    .transaction()
    .execute(read)
    .finally(() => sql.destroy());
}

/** Throws if the format is newer than this release. It only reads, since merely opening for writing can change a file. */
async function checkFormat(path: string): Promise<number> {
  const format = await readOnly(path, async (sql) => {
    const { rows } = await raw`select name from sqlite_master where name = 'deerwood_format'`.execute(sql);
    return rows.length === 0 ? 0 : formatOf(sql);
  });
  refuseNewer(format);
  return format;
}

export async function readSqlite(path: string): Promise<DatabaseReader> {
  await checkFormat(path);
  return { isDamage, atOneMoment: (read) => readOnly(path, read) };
}

/** Creates the file if there is none. Pre: its folder exists, and no other process writes to it. */
export async function openSqlite(path: string): Promise<Database> {
  const format = existsSync(path) ? await checkFormat(path) : 0;
  // Each transaction takes the one write lock as it begins, which stands in for locking rows.
  const sql = connect({ location: path, pragmas: writerPragmas, begin: 'begin immediate' });
  try {
    await allowShrinking(sql);
    if (format < migrations.length) await migrate(sql);
  } catch (error) {
    await sql.destroy().catch(() => {});
    throw error;
  }

  // What a full disk or a backup prevents here is done when the log is next emptied.
  const scrub = async () => void (await emptyLog(sql).catch(() => {}));
  return {
    sql,
    locking: (query) => query,
    isDamage,
    requestRewrite,
    scrub,
    rewrite: (stop) => rewrite(sql, path, stop),
    close: () => scrub().then(() => sql.destroy()),
  };
}
