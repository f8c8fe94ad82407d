// A Kysely driver for the SQLite connection in sqlite.worker.ts.
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { createThread } from '../threads';
import type { SqliteTasks } from './sqlite.worker';

export interface ConnectionSettings {
  /** A path, or a `file:` URL with options. */
  location: string;
  /** Run once, on opening. */
  pragmas: string;
  /** The statement that starts each transaction. */
  begin: 'begin' | 'begin immediate';
}

/** There is one connection, so the driver is that connection too. Those who want it take turns. */
class SqliteThreadDriver implements Driver, DatabaseConnection {
  private readonly thread = createThread<SqliteTasks>(new URL('./sqlite.worker.js', import.meta.url));
  private readonly settings: ConnectionSettings;
  private lastTurn = Promise.resolve();
  private endTurn = () => {};

  constructor(settings: ConnectionSettings) {
    this.settings = settings;
  }

  async init(): Promise<void> {
    try {
      await this.thread.call('open', [this.settings.location]);
      await this.thread.call('exec', [this.settings.pragmas]);
    } catch (error) {
      await this.thread.close();
      throw error;
    }
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((grant) => {
      this.lastTurn = this.lastTurn.then(
        () =>
          new Promise((endTurn) => {
            this.endTurn = endTurn;
            grant(this);
          }),
      );
    });
  }

  async releaseConnection(): Promise<void> {
    this.endTurn();
  }

  beginTransaction(): Promise<void> {
    return this.thread.call('exec', [this.settings.begin]);
  }

  commitTransaction(): Promise<void> {
    return this.thread.call('exec', ['commit']);
  }

  rollbackTransaction(): Promise<void> {
    return this.thread.call('rollBack', []);
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, changes } = await this.thread.call('query', [sql, parameters]);
    return { rows: rows as Row[], numAffectedRows: changes === undefined ? undefined : BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('Queries to SQLite cannot be streamed: read a page at a time.');
  }

  async destroy(): Promise<void> {
    await this.lastTurn;
    // libsql closes the file only once its statements have gone too, which they do with the thread.
    await this.thread.call('close', []).finally(this.thread.close);
  }
}

export const sqliteDialect = (settings: ConnectionSettings): Dialect => ({
  createDriver: () => new SqliteThreadDriver(settings),
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (sql) => new SqliteIntrospector(sql),
});
