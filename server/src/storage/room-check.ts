// Finds out whether a stored room would open, for backing up and restoring.
import { sql as raw } from 'kysely';
import type { Database } from './database';
import { readPages, readSnapshot } from './journal-rows';

/** The game's part of a check. It starts from a snapshot or from nothing, and throws at whatever it cannot apply. */
export type LoadRoom = (id: string, snapshot: string | null) => (events: string) => void;

type Snapshot = NonNullable<Awaited<ReturnType<typeof readSnapshot>>>;

export type RoomCheck =
  | { health: 'damaged' }
  | {
      /** An `incomplete` room opens from its snapshot, but has lost some batch before that, and so some replay. */
      health: 'sound' | 'incomplete';
      /** Null if it has none, or a garbled one. One that is merely of an earlier format is kept. */
      snapshot: Snapshot | null;
    };

/** `sql` is a transaction. */
export type Source = Pick<Database, 'sql' | 'isDamage'>;

/** The error is dropped, since a parser's message can quote the journal, names included. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const isWellFormed = (events: string): boolean => Array.isArray(attempt(() => JSON.parse(events)));

/** Returns undefined if the database reports damage, after which PostgreSQL needs a savepoint to go on from. */
export async function unlessDamaged<Value>(
  { sql, isDamage }: Source,
  read: () => Promise<Value>,
): Promise<Value | undefined> {
  await raw`savepoint reading`.execute(sql);
  const value = await read().catch(async (error: unknown) => {
    if (!isDamage(error)) throw error;
    await raw`rollback to reading`.execute(sql);
    return undefined;
  });
  await raw`release reading`.execute(sql);
  return value;
}

/** The last sequence of the batches from `first` to `last`, if they have no gap and each is accepted. */
const walk = (
  source: Source,
  id: string,
  first: number,
  last: number,
  accepts: (events: string) => unknown,
) =>
  unlessDamaged(source, async () => {
    let reached = first - 1;
    for await (const page of readPages(source.sql, id, first, last))
      if (!page.every(({ sequence, events }) => sequence === ++reached && accepts(events))) return undefined;
    return reached;
  });

/** It loads the room as a server would: from its snapshot, or failing that from its first batch. */
export async function checkRoom(source: Source, id: string, load: LoadRoom): Promise<RoomCheck> {
  async function lastBatchFrom(start: Snapshot | null): Promise<number> {
    const apply = attempt(() => load(id, start?.state ?? null));
    if (!apply) return 0;
    const applies = (events: string) =>
      attempt(() => {
        apply(events);
        return true;
      });
    return (await walk(source, id, (start?.sequence ?? 0) + 1, Infinity, applies)) ?? 0;
  }

  const snapshot = await unlessDamaged(source, () => readSnapshot(source.sql, id));
  if (snapshot && (await lastBatchFrom(snapshot)) > 0) {
    const whole = (await walk(source, id, 1, snapshot.sequence, isWellFormed)) === snapshot.sequence;
    return { health: whole ? 'sound' : 'incomplete', snapshot };
  }
  const opens = (await lastBatchFrom(null)) >= (snapshot?.sequence ?? 1);
  if (!opens) return { health: 'damaged' };
  return {
    health: 'sound',
    snapshot: snapshot && attempt(() => JSON.parse(snapshot.state)) ? snapshot : null,
  };
}
