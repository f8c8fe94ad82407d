// One connection to a SQLite file. libsql blocks while it waits for the disk or a lock, so it has a thread to itself.
import { isUtf8 } from 'node:buffer';
import Libsql from 'libsql';
import { serveInThread } from '../threads';

type Row = Record<string, unknown>;

const mostStatementsKept = 200;

/** libsql frees a statement only when it is collected, and the collector cannot see its size, so they are reused. */
const statements = new Map<string, Libsql.Statement<unknown[]>>();
let file: Libsql.Database;

/** libsql aborts the process on reading text that is not UTF-8, so a query is made to return its text as bytes. */
function prepare(sql: string): Libsql.Statement<unknown[]> {
  const statement = file.prepare(sql);
  if (!/^(select|with)\b/.test(sql)) return statement;
  const columns = statement
    .columns()
    .map(({ name }) => `iif(typeof("${name}") = 'text', cast("${name}" as blob), "${name}") as "${name}"`);
  return file.prepare(`select ${columns.join(', ')} from (${sql})`);
}

/** A damaged byte becomes NUL, which no JSON text may hold, so that it cannot pass for part of a name. */
function decode(bytes: ArrayBuffer): string {
  const text = Buffer.from(bytes).toString();
  return isUtf8(bytes) ? text : text.replaceAll('\uFFFD', '\0');
}

const tasks = {
  open(location: string): void {
    file = new Libsql(location);
  },

  /** Runs statements that have no parameters and no result. */
  exec(sql: string): void {
    file.exec(sql);
  },

  query(sql: string, parameters: readonly unknown[]): { rows: Row[]; changes?: number } {
    if (statements.size >= mostStatementsKept) statements.clear();
    const statement = statements.get(sql) ?? prepare(sql);
    statements.set(sql, statement);
    // `run` takes a single step, and a pragma may need many.
    if (!statement.reader && !sql.startsWith('pragma'))
      return { rows: [], changes: statement.run(parameters).changes };
    const rows = statement.all(parameters) as Row[];
    for (const row of rows) {
      for (const [name, value] of Object.entries(row))
        if (value instanceof ArrayBuffer) row[name] = decode(value);
    }
    return { rows };
  },

  /** After some errors, such as a full disk, SQLite has rolled back already. */
  rollBack(): void {
    if (file.inTransaction) file.exec('rollback');
  },

  close(): void {
    statements.clear();
    file.close();
  },
};

export type SqliteTasks = typeof tasks;

serveInThread(tasks);
