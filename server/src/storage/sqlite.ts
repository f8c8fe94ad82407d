// A SQLite file as a database, through libsql.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Kysely, sql as raw } from 'kysely';
import Libsql from 'libsql/promise';
import { type Database, errorCode } from './database';
import { libsqlDialect, type SqliteFile, waitForLocks } from './libsql-dialect';
import { migrate, migrations, refuseNewer, type Tables } from './schema';
import { emptyLog, rewrite, scrub } from './sqlite-traces';

const settings = `
  ${waitForLocks};
  pragma journal_mode = wal;
  -- A commit waits for the disk itself, on macOS too, so that it outlives a power cut.
  pragma synchronous = full;
  pragma fullfsync = on;
  -- Deleted rows are overwritten with zeros.
  pragma secure_delete = on;
  pragma journal_size_limit = 8388608;`;

const openFile = (path: string) => new Libsql(path, {}) as SqliteFile;
const connect = (file: SqliteFile, begin: string) =>
  new Kysely<Tables>({ dialect: libsqlDialect(file, begin) });

/** Reads through a connection of its own that cannot write. */
async function readOnly<Value>(path: string, read: (sql: Kysely<Tables>) => Promise<Value>): Promise<Value> {
  const sql = connect(openFile(`${pathToFileURL(path).href}?mode=ro`), 'begin');
  try {
    return await sql.transaction().execute(read);
  } finally {
    await sql.destroy();
  }
}

async function formatOf(sql: Kysely<Tables>): Promise<number> {
  const { rows } = await raw`select 1 from sqlite_master where name = 'deerwood_format'`.execute(sql);
  if (rows.length === 0) return 0;
  return (await sql.selectFrom('deerwood_format').select('format').executeTakeFirstOrThrow()).format;
}

/** Creates the file if there is none. Pre: its folder exists. */
export async function openSqlite(path: string): Promise<Database> {
  // Merely opening a file for writing can change it.
  const format = existsSync(path) ? await readOnly(path, formatOf) : 0;
  refuseNewer(format);
  const file = openFile(path);
  // Each transaction takes the one write lock as it begins, which stands in for locking rows.
  const sql = connect(file, 'begin immediate');
  try {
    await file.exec(settings);
    // A backup beside a busy server should not have to wait for the write lock.
    if (format < migrations.length) await migrate(sql);
  } catch (error) {
    file.close();
    throw error;
  }

  const alone = (work: () => Promise<unknown>) => sql.connection().execute(async () => void (await work()));
  return {
    sql,
    locking: (query) => query,
    atOneMoment: (read) => readOnly(path, read),
    isDamage: (error) => /^SQLITE_(CORRUPT|CONSTRAINT|TOOBIG)/.test(errorCode(error)),
    // What a full disk prevents here is done when the log is next emptied.
    scrub: () => alone(() => scrub(file)).catch(() => {}),
    rewrite: () => alone(() => rewrite(file)),
    async close() {
      await alone(() => emptyLog(file)).catch(() => {});
      await sql.destroy();
    },
  };
}
