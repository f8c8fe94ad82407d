// Takes students and classes off the disk: when their teacher asks, and when a class has long gone unused.
import { tablesOfAClass } from './class-schema';
import type { Database } from './database';
import { dayMs, latestUse } from './retention-clock';
import type { Sql, Tables } from './schema';

export interface Keeping {
  /** A room, and a class that nobody has asked to keep. */
  keepDays: number;
  keepClassMonths: number;
}

export const defaultKeeping: Keeping = { keepDays: 30, keepClassMonths: 13 };

const daysPerMonth = 365.25 / 12;
const keptDaysOf = ({ keepClassMonths, keepDays }: Keeping) =>
  Math.max(keepDays, Math.ceil(keepClassMonths * daysPerMonth));

/** `nowMs` is by the retention clock. */
export function daysLeft(
  row: Pick<Tables['classes'], 'kept' | 'used_at_ms'>,
  nowMs: number,
  keeping: Keeping,
): number {
  const unusedDays = Math.max(0, Math.floor((nowMs - row.used_at_ms) / dayMs));
  return Math.max(0, (row.kept ? keptDaysOf(keeping) : keeping.keepDays) - unusedDays);
}

export async function noteErased(transaction: Sql, ownerId: string, ids: string[]): Promise<void> {
  await transaction
    .insertInto('erasures')
    .values(ids.map((id) => ({ owner_id: ownerId, id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns the ids of what was erased in a class. The empty one stands for the class itself. */
export async function erasedIn(sql: Sql, ownerId: string): Promise<Set<string>> {
  const rows = await sql.selectFrom('erasures').select('id').where('owner_id', '=', ownerId).execute();
  return new Set(rows.map(({ id }) => id));
}

export async function deleteStudent(
  database: Database,
  transaction: Sql,
  classId: string,
  id: string,
): Promise<void> {
  for (const table of ['submissions', 'results'] as const)
    await transaction
      .deleteFrom(table)
      .where('class_id', '=', classId)
      .where('student_id', '=', id)
      .execute();
  await transaction.deleteFrom('students').where('class_id', '=', classId).where('id', '=', id).execute();
  await database.requestRewrite(transaction);
}

/** An older backup may know them under the ids of their duplicates, so those are marked as erased too. */
export async function eraseStudent(
  database: Database,
  transaction: Sql,
  classId: string,
  id: string,
): Promise<void> {
  const duplicates = await transaction
    .selectFrom('merges')
    .select('id')
    .where('class_id', '=', classId)
    .where('into_id', '=', id)
    .execute();
  await noteErased(transaction, classId, [id, ...duplicates.map((each) => each.id)]);
  await deleteStudent(database, transaction, classId, id);
}

async function deleteClass(database: Database, transaction: Sql, id: string): Promise<void> {
  await transaction.deleteFrom('classes').where('id', '=', id).execute();
  for (const table of tablesOfAClass)
    await transaction.deleteFrom(table).where('class_id', '=', id).execute();
  await database.requestRewrite(transaction);
}

export async function eraseClass(database: Database, transaction: Sql, id: string): Promise<void> {
  await noteErased(transaction, id, ['']);
  await deleteClass(database, transaction, id);
}

/** The operator is warned in the log for this long. */
const warningDays = 30;

/** A class outlives its last room. One that expired, unlike one that was erased, can be restored from a backup. */
export async function deleteUnusedClasses(
  database: Database,
  nowMs: number,
  keeping: Keeping,
  stop?: AbortSignal,
): Promise<{ deleted: number; soon: number }> {
  const { sql } = database;
  const latestMs = latestUse(nowMs);
  for (const table of ['classes', 'teachers'] as const)
    await sql.updateTable(table).set({ used_at_ms: latestMs }).where('used_at_ms', '>', latestMs).execute();
  const idle = (from: Sql) =>
    from
      .selectFrom('classes')
      .select(['id', 'kept', 'used_at_ms'])
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('periods')
              .innerJoin('rooms', 'rooms.code', 'periods.room_id')
              .select('room_id')
              .whereRef('class_id', '=', 'classes.id')
              .where('ended', '=', 0),
          ),
        ),
      );

  const outcome = { deleted: 0, soon: 0 };
  for (const row of await idle(sql).execute()) {
    const left = daysLeft(row, nowMs, keeping);
    if (left > 0 && left <= warningDays && row.kept) outcome.soon++;
    if (left > 0 || stop?.aborted) continue;
    await sql.transaction().execute(async (transaction) => {
      // Someone may have used it since the list was made.
      const unchanged = await database.locking(idle(transaction).where('id', '=', row.id)).executeTakeFirst();
      if (unchanged?.used_at_ms !== row.used_at_ms) return;
      await deleteClass(database, transaction, row.id);
      outcome.deleted++;
    });
  }

  await sql.transaction().execute(async (transaction) => {
    const gone = transaction
      .selectFrom('teachers')
      .select('id')
      .where('used_at_ms', '<', nowMs - keptDaysOf(keeping) * dayMs)
      .where('id', 'not in', transaction.selectFrom('classes').select('teacher_id'));
    await transaction.deleteFrom('question_sets').where('teacher_id', 'in', gone).execute();
    await transaction.deleteFrom('teachers').where('id', 'in', gone).execute();
  });
  if (outcome.deleted > 0) await database.scrub();
  return outcome;
}
