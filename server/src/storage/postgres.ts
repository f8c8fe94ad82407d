// PostgreSQL as a database, through pg.
import { Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import { type Database, errorCode, type Purpose, StorageError } from './database';
import { migrate, type Tables } from './schema';

const patienceMs = 5000;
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
    timers.set(client, setTimeout(cutOff, patienceMs));
  });
  pool.on('release', (_, client) => {
    clearTimeout(timers.get(client));
    timers.delete(client);
  });
}

/** A server's work is all brief. A migration or a backup may take as long as it needs. */
export function connectPostgres(url: string, connections: number, work: 'brief' | 'long'): Kysely<Tables> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'deerwood',
    max: connections,
    keepAlive: true,
    types,
    connectionTimeoutMillis: patienceMs,
    ...(work === 'brief' && {
      statement_timeout: patienceMs,
      idle_in_transaction_session_timeout: idleTransactionMs,
    }),
  });
  // A lost connection is reported by the query that needs it. Unheard, the event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  if (work === 'brief') cutOffSlowWork(pool);
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

async function prepare(url: string): Promise<void> {
  const sql = connectPostgres(url, 1, 'long');
  try {
    const { rows } = await raw<{ server_encoding: string }>`show server_encoding`.execute(sql);
    if (!/^(UTF8|SQL_ASCII)$/.test(rows[0]!.server_encoding))
      throw new StorageError(
        'The database at DATABASE_URL cannot hold every name: create it with the encoding UTF8.',
      );
    await migrate(sql, async (transaction) => {
      await raw`select pg_advisory_xact_lock(${migrationLock})`.execute(transaction);
    });
  } finally {
    await sql.destroy();
  }
}

/** No error repeats the URL, which holds a password. */
export async function openPostgres(url: string, purpose: Purpose): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new StorageError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
  await prepare(url).catch((error: Error) => {
    if (error instanceof StorageError) throw error;
    if (errorCode(error) === 'ERR_INVALID_URL')
      throw new StorageError('DATABASE_URL is no URL: in a password, write / as %2F, # as %23 and ? as %3F.');
    throw new StorageError(
      `The database at DATABASE_URL cannot be used: ${error.message || errorCode(error)}.`,
    );
  });
  const sql = connectPostgres(url, 8, purpose === 'serve' ? 'brief' : 'long');
  return {
    sql,
    locking: (query) => query.forUpdate(),
    atOneMoment: (read) => sql.transaction().setIsolationLevel('repeatable read').execute(read),
    // The classes of bad data, broken constraints and corruption.
    isDamage: (error) => /^(22|23|XX)/.test(errorCode(error)),
    // Autovacuum reclaims deleted rows in its own time.
    scrub: async () => {},
    rewrite: async () => {},
    close: () => sql.destroy(),
  };
}
