// The tables of classes in a backup: reading them out a page at a time, and adding the classes that a database lacks.
import { sql as raw } from 'kysely';
import { readTablePages, type TableRow } from './backup-file';
import { type ClassTable, classTableKeys } from './class-schema';
import { timeOfUse } from './retention-clock';
import type { Sql } from './schema';

/** A row of work can be large, and a page is held in memory. */
const rowsPerPage = 100;

export const classTables = Object.keys(classTableKeys) as ClassTable[];

export async function* pagesOfTable(sql: Sql, table: ClassTable): AsyncGenerator<TableRow[]> {
  const key = classTableKeys[table];
  const columns = raw.join(key.map((column) => raw.ref(column)));
  for (let last: TableRow | undefined, more = true; more; ) {
    const after = last ? raw`where (${columns}) > (${raw.join(key.map((column) => last![column]))})` : raw``;
    const page = raw<TableRow>`select * from ${raw.table(table)} ${after} order by ${columns} limit ${rowsPerPage}`;
    const { rows } = await page.execute(sql);
    if (rows.length > 0) yield rows;
    [last, more] = [rows.at(-1), rows.length === rowsPerPage];
  }
}

export interface RestoredClasses {
  added: number;
  /** The database has them already, and its own are left as they are. */
  kept: number;
  erased: number;
}

interface ClassRestore {
  path: string;
  name: string;
  dateMs: number;
  /** Only the class of this room is wanted, with its teacher. */
  roomId?: string;
}

async function ownersOfRoom({ path, name, roomId }: ClassRestore) {
  const teacherOf = new Map<unknown, unknown>();
  for await (const { table, rows } of readTablePages(path, name)) {
    if (table === 'classes') for (const row of rows) teacherOf.set(row.id, row.teacher_id);
    const period = table === 'periods' && rows.find((row) => row.room_id === roomId);
    if (period) return new Set([period.class_id, teacherOf.get(period.class_id)]);
  }
  return new Set();
}

/** Nothing that the database has is changed, so an old key or card cannot come back, and nothing that was erased is added. */
export async function restoreClasses(transaction: Sql, restore: ClassRestore): Promise<RestoredClasses> {
  const only = restore.roomId === undefined ? undefined : await ownersOfRoom(restore);
  const usedAtMs = await timeOfUse(transaction, restore.dateMs);
  const erasures = await transaction.selectFrom('erasures').selectAll().execute();
  const erased = new Set(erasures.map(({ owner_id, id }) => `${owner_id} ${id}`));
  const existing = new Set<unknown>(
    (await transaction.selectFrom('classes').select('id').execute()).map(({ id }) => id),
  );
  const added = new Set<unknown>();
  const outcome = { added: 0, kept: 0, erased: 0 };

  function isWanted(table: ClassTable, row: TableRow): boolean {
    const owner =
      table === 'teachers' || table === 'classes' ? row.id : (row.class_id ?? row.teacher_id ?? row.owner_id);
    if (only && !only.has(owner)) return false;
    if (table === 'erasures' || table === 'teachers') return true;
    if (table === 'classes') {
      const verdict = existing.has(owner) ? 'kept' : erased.has(`${owner} `) ? 'erased' : 'added';
      outcome[verdict]++;
      if (verdict === 'added') added.add(owner);
      return verdict === 'added';
    }
    const parts = [row.id, row.student_id];
    return (
      (table === 'question_sets' || added.has(owner)) && !parts.some((id) => erased.has(`${owner} ${id}`))
    );
  }

  for await (const { table, rows } of readTablePages(restore.path, restore.name)) {
    // Their days unused start again, or an old backup would be deleted as soon as it was restored.
    const wanted = rows
      .filter((row) => isWanted(table, row))
      .map((row) => ('used_at_ms' in row ? { ...row, used_at_ms: usedAtMs } : row));
    if (wanted.length > 0)
      await transaction
        .insertInto(table)
        .values(wanted)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
  return outcome;
}
