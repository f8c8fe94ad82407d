// What the SQL store needs of a database. SQLite and PostgreSQL differ only in these.
import type { SelectQueryBuilder } from 'kysely';
import type { Sql, Tables } from './schema';

export interface Database {
  sql: Sql;
  /** Keeps other writers off the selected rows until the transaction ends. */
  locking<Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): SelectQueryBuilder<Tables, Table, Row>;
  /** Whether the fault lies with particular rows, rather than with the database as a whole. */
  isDamage(error: unknown): boolean;
  /** Call in every transaction that deletes a room's or a student's data, so that `rewrite` has work even after a crash. */
  requestRewrite(transaction: Sql): Promise<void>;
  /** Call after a deletion. It wipes what can be wiped quickly, and never rejects. */
  scrub(): Promise<void>;
  /** Wipes the last traces of deleted data, if there are any, while the database stays in use. One call at a time. */
  rewrite(stop?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

/** A database as a backup sees it, beside a running server: it is never written to, and so never migrated. */
export interface DatabaseReader extends Pick<Database, 'isDamage'> {
  /** Runs `read` against the data as they stand at one moment, while writers carry on. */
  atOneMoment<Value>(read: (sql: Sql) => Promise<Value>): Promise<Value>;
}

/** Rows are always locked in the order of their ids, so that two transactions cannot deadlock. */
export const lockRooms = ({ locking }: Database, transaction: Sql, ids: string[]) =>
  locking(transaction.selectFrom('rooms').selectAll().where('code', 'in', ids).orderBy('code')).execute();

/** For `catch`: turns damage into a value, and throws any other error again. */
export const ifDamaged =
  <Value>({ isDamage }: Pick<Database, 'isDamage'>, value: Value) =>
  (error: unknown): Value => {
    if (isDamage(error)) return value;
    throw error;
  };
