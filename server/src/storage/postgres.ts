// PostgreSQL as a database, through pg.
import { Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import type { Database, DatabaseReader } from './database';
import { errorCode, StorageError } from './errors';
import { formatOf, migrate, refuseNewer, type Sql } from './schema';

const timeoutMs = 5000;
/** Shorter than a lease, so that a server frozen in mid-transaction has lost its locks when its rooms move. */
const idleTransactionMs = 3000;
/** Any number, as long as every server uses the same. */
const migrationLock = 0xdee2;
const missingTable = '42P01';

/** pg gives a bigint as text. Ours are dates in milliseconds, which a number holds exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A database that hangs must fail like one that is down. Ending a connection rejects its query. */
function cutOffSlowWork(pool: pg.Pool): void {
  const timers = new Map<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cutOff = () => void (client as unknown as pg.Client).end();
    timers.set(client, setTimeout(cutOff, timeoutMs));
  });
  pool.on('release', (_, client) => {
    clearTimeout(timers.get(client));
    timers.delete(client);
  });
}

/** A server's work is all brief. A migration, a backup or a restore may take as long as it needs. */
type Work = 'brief' | 'long';

export function connectPostgres(url: string, connections: number, work: Work): Sql {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'deerwood',
    max: connections,
    keepAlive: true,
    types,
    connectionTimeoutMillis: timeoutMs,
    ...(work === 'brief' && {
      statement_timeout: timeoutMs,
      idle_in_transaction_session_timeout: idleTransactionMs,
    }),
  });
  // A lost connection is reported by the query that needs it. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  if (work === 'brief') cutOffSlowWork(pool);
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

function explain(error: Error): string {
  const code = errorCode(error);
  if (code === 'ERR_INVALID_URL')
    return 'DATABASE_URL is no URL: in a password, write / as %2F, # as %23 and ? as %3F.';
  if (code === missingTable) return 'The database at DATABASE_URL holds nothing of Deerwood.';
  return `The database at DATABASE_URL cannot be used: ${error.message || code}.`;
}

async function withConnection<Value>(url: string, work: (sql: Sql) => Promise<Value>): Promise<Value> {
  const sql = connectPostgres(url, 1, 'long');
  return work(sql).finally(() => sql.destroy());
}

/** The first use of a URL. No error repeats it, since it holds a password. */
async function firstContact(url: string, work: (sql: Sql) => Promise<void>): Promise<void> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new StorageError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  await withConnection(url, work).catch((error: Error) => {
    throw error instanceof StorageError ? error : new StorageError(explain(error));
  });
}

/** The classes of bad data, broken constraints and corruption. */
const isDamage = (error: unknown) => /^(22|23|XX)/.test(errorCode(error));

export async function openPostgres(url: string, purpose: 'serve' | 'restore'): Promise<Database> {
  await firstContact(url, async (sql) => {
    const { rows } = await raw<{ server_encoding: string }>`show server_encoding`.execute(sql);
    if (!/^(UTF8|SQL_ASCII)$/.test(rows[0]!.server_encoding))
      throw new StorageError(
        'The database at DATABASE_URL cannot hold every name: create it with the encoding UTF8.',
      );
    await migrate(sql, async (transaction) => {
      await raw`select pg_advisory_xact_lock(${migrationLock})`.execute(transaction);
    });
  });
  const sql = connectPostgres(url, 8, purpose === 'serve' ? 'brief' : 'long');
  return {
    sql,
    locking: (query) => query.forUpdate(),
    isDamage,
    // Autovacuum reclaims deleted rows in its own time.
    requestRewrite: async () => {},
    scrub: async () => {},
    rewrite: async () => {},
    close: () => sql.destroy(),
  };
}

export async function readPostgres(url: string): Promise<DatabaseReader> {
  await firstContact(url, async (sql) => refuseNewer(await formatOf(sql)));
  return {
    isDamage,
    atOneMoment: (read) =>
      withConnection(url, (sql) =>
        sql.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read),
      ),
  };
}
