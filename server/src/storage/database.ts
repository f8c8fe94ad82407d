// What the SQL store needs of a database. SQLite and PostgreSQL differ only in these.
import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { Tables } from './schema';

export interface Database {
  sql: Kysely<Tables>;
  /** Keeps other writers off the selected rows until the transaction ends. */
  locking<Row>(query: SelectQueryBuilder<Tables, 'rooms', Row>): SelectQueryBuilder<Tables, 'rooms', Row>;
  /** Runs `read` against the data as they stand at one moment, while writers carry on. */
  atOneMoment<Value>(read: (sql: Kysely<Tables>) => Promise<Value>): Promise<Value>;
  /** Whether the fault lies with particular rows, rather than with the database as a whole. */
  isDamage(error: unknown): boolean;
  /** Call after a deletion. It wipes what can be wiped quickly, and never rejects. */
  scrub(): Promise<void>;
  /** Wipes the last traces of what has been deleted, if there are any. Every other use of the database waits for it. */
  rewrite(): Promise<void>;
  close(): Promise<void>;
}

/** Backing up and restoring go on beside a running server. */
export type Purpose = 'serve' | 'backup' | 'restore';

export const errorCode = (error: unknown): string => String((error as { code?: unknown }).code);

/** A database cannot be used. The message is one sentence for whoever runs the server. */
export class StorageError extends Error {}
