// Lets Kysely drive libsql so that waiting, for the disk or for a lock, is done on another thread.
// Kysely's own SQLite driver would wait on the one thread that every room shares. All else is done on the spot:
// on a busy server, each trip to the other thread and back takes far longer than a query.
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from 'kysely';
import BlockingLibsql from 'libsql';
import type Libsql from 'libsql/promise';

// libsql's own types leave out `inTransaction`, and all about statements.
export type SqliteFile = Libsql & { readonly inTransaction: boolean };

interface Statement {
  reader: boolean;
  all(parameters: readonly unknown[]): unknown[];
  run(parameters: readonly unknown[]): { changes: number };
}

const mostStatementsKept = 200;
export const waitForLocks = 'pragma busy_timeout = 1000';

// libsql's two classes wrap the same native connection, so one can lend its methods to the other.
const { prepare: prepareNow, exec: execNow } = BlockingLibsql.prototype;

class Connection implements DatabaseConnection {
  /** libsql frees a statement only when it is collected, and the collector cannot see its size. */
  private readonly statements = new Map<string, Statement>();
  private readonly file: SqliteFile;

  constructor(file: SqliteFile) {
    this.file = file;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.statements.size >= mostStatementsKept) this.statements.clear();
    const statement = this.statements.get(sql) ?? (prepareNow.call(this.file, sql) as Statement);
    this.statements.set(sql, statement);
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  streamQuery(): never {
    throw new Error('Queries to SQLite cannot be streamed.');
  }
}

/** From Kysely's driver it keeps the queue for the one connection, and closing the file. */
class Driver extends SqliteDriver {
  private readonly connection: Connection;
  private readonly file: SqliteFile;
  private readonly begin: string;

  constructor(file: SqliteFile, begin: string) {
    super({ database: file as SqliteDatabase });
    this.connection = new Connection(file);
    this.file = file;
    this.begin = begin;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    await super.acquireConnection();
    return this.connection;
  }

  override async beginTransaction(): Promise<void> {
    try {
      execNow.call(this.file, `pragma busy_timeout = 0; ${this.begin}; ${waitForLocks}`);
    } catch {
      await this.file.exec(`${waitForLocks}; ${this.begin}`);
    }
  }

  override commitTransaction(): Promise<void> {
    return this.file.exec('commit');
  }

  /** After some errors, such as a full disk, SQLite has rolled back already. */
  override async rollbackTransaction(): Promise<void> {
    if (this.file.inTransaction) await this.file.exec('rollback');
  }
}

/** `begin` is the statement that starts each transaction. */
export function libsqlDialect(file: SqliteFile, begin: string): Dialect {
  const dialect = new SqliteDialect({ database: file as SqliteDatabase });
  return Object.assign(dialect, { createDriver: () => new Driver(file, begin) });
}
