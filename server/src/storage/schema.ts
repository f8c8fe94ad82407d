// The tables, and the migrations that bring a database of any earlier format up to date.
import type { Generated, Kysely, Transaction } from 'kysely';
import { type ClassTables, createClassTables } from './class-schema';
import { StorageError } from './errors';

/** In `rooms`, `batches` and `snapshots`, the column `code` holds the room's id, which is its first code. */
export interface Tables extends ClassTables {
  deerwood_format: { format: number };
  rooms: {
    code: string;
    /** The fencing number. */
    epoch: number;
    /** 1 once the room is deleted. Its row stays, as a tombstone. libsql cannot bind a boolean. */
    ended: number;
    /** 1 if it ended by going unused, and not by its host's wish. Only then may a backup bring it back. */
    expired: Generated<number>;
    /** By the retention clock, and not by the date. */
    used_at_ms: number;
    /** In a cluster, the server that runs the room for as long as that server's lease lasts. */
    owner: Generated<string | null>;
    /** Null in a room from format 1. */
    host_key_hash: Generated<string | null>;
  };
  /** Every code that a room has had. The key is what keeps two rooms from sharing one. */
  codes: { code: string; room_id: string };
  batches: { code: string; sequence: number; events: string };
  snapshots: {
    code: string;
    sequence: number;
    state: string;
    /** The size of the batches up to this one. Null if they have not been measured. */
    journal_bytes: Generated<number | null>;
  };
  servers: { id: string; url: string; lease_ends_at_ms: number };
  /** One row: see retention-clock.ts. */
  retention_clock: { id: 1; now_ms: number; date_ms: number; doubted_date_ms: number | null };
}

export type Sql = Kysely<Tables>;

export type Migration = (sql: Transaction<Tables>) => Promise<void>;

const createTables: Migration = async ({ schema }) => {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('epoch', 'integer', (column) => column.notNull())
    .addColumn('ended', 'integer', (column) => column.notNull())
    .addColumn('used_at_ms', 'bigint', (column) => column.notNull())
    .addColumn('owner', 'text')
    .execute();
  await schema
    .createTable('batches')
    .addColumn('code', 'text', (column) => column.notNull())
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('events', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('batches_key', ['code', 'sequence'])
    .execute();
  await schema
    .createTable('snapshots')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('servers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('url', 'text', (column) => column.notNull())
    .addColumn('lease_ends_at_ms', 'bigint', (column) => column.notNull())
    .execute();
};

/**
 * It reads no journal, so that it is quick on any database, and no damaged room can stop it. A class's names and
 * answers move to the tables when its room is first opened: see classes/released-rooms.ts.
 */
const addCodesAndClasses: Migration = async (sql) => {
  const { schema } = sql;
  await schema
    .createTable('codes')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('room_id', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('codes_by_room').on('codes').column('room_id').execute();
  await schema.alterTable('rooms').addColumn('host_key_hash', 'text').execute();
  await schema
    .alterTable('rooms')
    .addColumn('expired', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable('snapshots').addColumn('journal_bytes', 'bigint').execute();
  await schema
    .createTable('retention_clock')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('now_ms', 'bigint', (column) => column.notNull())
    .addColumn('date_ms', 'bigint', (column) => column.notNull())
    .addColumn('doubted_date_ms', 'bigint')
    .execute();
  await sql
    .insertInto('codes')
    .columns(['code', 'room_id'])
    .expression(sql.selectFrom('rooms').select(['code', 'code as room_id']))
    .execute();
  await createClassTables(schema);
};

/**
 * A database's format is the number of these that it has been through. Never change one: add another.
 * During a rolling upgrade the release before still runs on the new format, so a migration may only add.
 */
export const migrations: readonly Migration[] = [createTables, addCodesAndClasses];

export async function formatOf(sql: Sql): Promise<number> {
  return (await sql.selectFrom('deerwood_format').select('format').executeTakeFirst())?.format ?? 0;
}

export function refuseNewer(format: number, known = migrations.length): void {
  if (format <= known) return;
  throw new StorageError(
    `The database has format ${format}, from a newer release of Deerwood, and this one knows only format ${known}: upgrade Deerwood (nothing was changed).`,
  );
}

/**
 * All or nothing, which Kysely's own migrator is not on SQLite.
 * `exclude` makes servers that start together take turns.
 */
export function migrate(sql: Sql, exclude?: Migration, steps = migrations): Promise<void> {
  return sql.transaction().execute(async (transaction) => {
    await exclude?.(transaction);
    await transaction.schema
      .createTable('deerwood_format')
      .ifNotExists()
      .addColumn('format', 'integer', (column) => column.notNull())
      .execute();
    const format = await formatOf(transaction);
    refuseNewer(format, steps.length);
    if (format === steps.length) return;
    for (const step of steps.slice(format)) await step(transaction);
    await transaction.deleteFrom('deerwood_format').execute();
    await transaction.insertInto('deerwood_format').values({ format: steps.length }).execute();
  });
}
