// PostgreSQL as a database, through pg.
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  sql as raw,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Database, DatabaseReader } from './database';
import { errorCode, StorageError } from './errors';
import { explainFailure, forPg } from './postgres-url';
import { formatOf, migrate, refuseNewer, type Sql } from './schema';

const timeoutMs = 5000;
/** Shorter than a lease, so that a server frozen in mid-transaction has lost its locks when its rooms move. */
const idleTransactionMs = 3000;
/** Any number, as long as every server uses the same. */
const migrationLock = 0xdee2;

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

/** Sets its timeouts in each transaction, since PgBouncer refuses them at start-up and lends a connection for no longer. */
class BriefDriver extends PostgresDriver {
  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    await super.beginTransaction(connection, settings);
    const timeouts = `select set_config('statement_timeout', $1, true), set_config('idle_in_transaction_session_timeout', $2, true)`;
    await connection.executeQuery(CompiledQuery.raw(timeouts, [timeoutMs, idleTransactionMs]));
  }
}

/** A server's work is all brief. A migration, a backup or a restore may take as long as it needs. */
type Work = 'brief' | 'long';

export function connectPostgres(url: string, connections: number, work: Work): Sql {
  const pool = new pg.Pool({
    connectionString: forPg(url),
    application_name: 'deerwood',
    max: connections,
    keepAlive: true,
    types,
    connectionTimeoutMillis: timeoutMs,
  });
  // A lost connection is reported by the query that needs it. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const dialect = new PostgresDialect({ pool });
  if (work === 'brief') {
    cutOffSlowWork(pool);
    dialect.createDriver = () => new BriefDriver({ pool });
  }
  return new Kysely({ dialect });
}

async function withConnection<Value>(url: string, work: (sql: Sql) => Promise<Value>): Promise<Value> {
  const sql = connectPostgres(url, 1, 'long');
  return work(sql).finally(() => sql.destroy());
}

/** The first use of a URL. */
async function firstContact(url: string, work: (sql: Sql) => Promise<void>): Promise<void> {
  await withConnection(url, work).catch((error: Error) => {
    throw error instanceof StorageError ? error : new StorageError(explainFailure(error, url));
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
