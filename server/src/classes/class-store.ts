// The way into the tables of classes. No server owns a class, so every change takes its row's lock, and is counted
// there for the rooms that hold a copy.
import type { Random } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, type Result } from '@deerwood/shared/result';
import type { Selectable } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock';
import { defaultKeeping, type Keeping } from '../storage/class-erasure';
import { timeOfUse } from '../storage/retention-clock';
import type { Sql, Tables } from '../storage/schema';
import type { Store } from '../storage/store';
import { TokenBucket } from '../token-bucket';

export type Answer<Value = object> = Result<Value, ServerRefusal>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** Students and teachers whose rates are remembered. */
const mostSenders = 50_000;

export const classRow = (sql: Sql, id: string) =>
  sql.selectFrom('classes').selectAll().where('id', '=', id).executeTakeFirst();

export async function countIn(
  sql: Sql,
  table: 'students' | 'periods' | 'assignments' | 'results',
  classId: string,
): Promise<number> {
  const rows = sql
    .selectFrom(table)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('class_id', '=', classId);
  return (await rows.executeTakeFirstOrThrow()).count;
}

export class ClassStore {
  readonly store: Store;
  readonly sql: Sql;
  readonly clock: Clock;
  readonly random: Random;
  readonly keeping: Keeping;
  /** By student, whether they save in a room or from home. */
  readonly saveRates = new LRUCache<string, { saves: TokenBucket; bytes: TokenBucket }>({
    max: mostSenders,
    memoMethod: () => ({
      saves: new TokenBucket(limits.answerSavesBurst, limits.answerSavesPerSecond),
      bytes: new TokenBucket(limits.workBytesBurst, limits.workBytesPerSecond),
    }),
  });
  /** By the hash of a teacher's key or of a card. */
  readonly requestRates = new LRUCache<string, TokenBucket>({
    max: mostSenders,
    memoMethod: () => new TokenBucket(limits.classRequestsBurst, limits.classRequestsPerSecond),
  });
  private readonly watchers = new Set<{ classId: string; onChange(): void }>();

  constructor(
    { store, clock, random }: { store: Store; clock: Clock; random: Random },
    keeping: Partial<Keeping> = {},
  ) {
    this.store = store;
    this.sql = store.database.sql;
    this.clock = clock;
    this.random = random;
    this.keeping = {
      keepDays: keeping.keepDays ?? defaultKeeping.keepDays,
      keepClassMonths: keeping.keepClassMonths ?? defaultKeeping.keepClassMonths,
    };
  }

  /** Resolves once the change is durable. `work` must refuse before it writes. A change is a use of the class. */
  async change<Value>(
    classId: string,
    work: (transaction: Sql, row: Row<'classes'>) => Promise<Answer<Value>>,
    counter: 'revision' | 'saves' = 'revision',
  ): Promise<Answer<Value>> {
    const answer = await this.store.commit(classId, async (transaction): Promise<Answer<Value>> => {
      const usedAtMs = await timeOfUse(transaction, this.clock.dateMs());
      await transaction
        .updateTable('classes')
        .set((row) => ({ [counter]: row(counter, '+', 1), used_at_ms: usedAtMs }))
        .where('id', '=', classId)
        .execute();
      const row = await classRow(transaction, classId);
      return row ? work(transaction, row) : fail('unknownClass');
    });
    this.announce(classId);
    return answer;
  }

  announce(classId: string): void {
    for (const watcher of this.watchers) if (watcher.classId === classId) watcher.onChange();
  }

  /** Tells of changes that this server makes. Returns a function that stops it. */
  watch(classId: string, onChange: () => void): () => void {
    const watcher = { classId, onChange };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** The present by the retention clock. */
  keptTimeMs(): Promise<number> {
    return timeOfUse(this.sql, this.clock.dateMs());
  }
}
