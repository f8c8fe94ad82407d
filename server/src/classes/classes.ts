// A teacher's classes: making them, listing them, changing and erasing them.
import type { ClassChange, NewClass } from '@deerwood/shared/classes/requests';
import type { ClassSummary, TeacherView } from '@deerwood/shared/classes/views';
import { limits } from '@deerwood/shared/limits';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { fail, ok } from '@deerwood/shared/result';
import { readName } from '../seats/names';
import { daysLeft, eraseClass, erasedIn } from '../storage/class-erasure';
import { dayMs } from '../storage/retention-clock';
import { type Answer, type ClassStore, classRow, countIn, type Row } from './class-store';
import { periodsOf } from './periods';
import { classIdsOf, type Teacher } from './teachers';

export const readTitle = (typed: string): Answer<string> => readName(typed, limits.titleCharacters);

export const newClassRow = (id: string, teacherId: string, usedAtMs: number, timeZone = 'UTC') => ({
  id,
  teacher_id: teacherId,
  kept: 0,
  used_at_ms: usedAtMs,
  revision: 0,
  saves: 0,
  seeds: 0,
  time_zone: timeZone,
  name: '',
});

/** One with a name is kept from the start. Adding the same class again changes nothing. */
export async function addClass(
  classes: ClassStore,
  teacher: Teacher,
  { id, name, timeZone }: Pick<NewClass, 'id'> & Partial<NewClass>,
): Promise<Answer> {
  const title = name === undefined ? ok('') : readTitle(name);
  if (!title.ok) return title;
  const row = {
    ...newClassRow(id, teacher.id, await classes.keptTimeMs(), timeZone),
    name: title.value,
    kept: Number(name !== undefined),
  };
  return classes.store.commit(id, async (transaction): Promise<Answer> => {
    const existing = await classRow(transaction, id);
    if (existing) return existing.teacher_id === teacher.id ? ok({}) : fail('malformed');
    if ((await erasedIn(transaction, id)).has('')) return fail('unknownClass');
    if ((await classIdsOf(transaction, teacher.id)).length >= limits.classesPerTeacher)
      return fail('tooMany');
    await transaction.insertInto('classes').values(row).execute();
    return ok({});
  });
}

/** Another teacher's class is unknown, so that nobody learns which ids there are. Opening a class is a use of it. */
export async function ownClass(
  classes: ClassStore,
  teacher: Teacher,
  id: string,
): Promise<Answer<Row<'classes'>>> {
  const row = await classRow(classes.sql, id);
  if (row?.teacher_id !== teacher.id) return fail('unknownClass');
  const isNoted = (await classes.keptTimeMs()) - row.used_at_ms < dayMs / 24;
  return isNoted ? ok(row) : classes.change(id, async (_, used) => ok(used));
}

/** Returns the settings that the class last played with. */
export async function prepareNewPeriod(
  classes: ClassStore,
  teacher: Teacher,
  id: string,
): Promise<Answer<Partial<Settings>>> {
  const row = await ownClass(classes, teacher, id);
  if (!row.ok) return row;
  const most = {
    periods: limits.periodsPerClass,
    students: limits.classStudents,
    results: limits.resultsPerClass,
  };
  for (const table of ['periods', 'students', 'results'] as const)
    if ((await countIn(classes.sql, table, id)) >= most[table]) return fail('tooMany');
  return ok(JSON.parse(row.value.settings ?? '{}'));
}

export const headingOfClass = (classes: ClassStore, row: Row<'classes'>, nowMs: number) => ({
  id: row.id,
  name: row.name,
  timeZone: row.time_zone,
  kept: row.kept === 1,
  daysLeft: daysLeft(row, nowMs, classes.keeping),
});

/** Looking at the list is no use of a class, or one that is done with would stay for ever. */
export async function teacherView(classes: ClassStore, teacher: Teacher): Promise<TeacherView> {
  const { sql } = classes;
  const nowMs = await classes.keptTimeMs();
  if (nowMs - teacher.used_at_ms > dayMs)
    await sql.updateTable('teachers').set({ used_at_ms: nowMs }).where('id', '=', teacher.id).execute();
  const rows = await sql
    .selectFrom('classes')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('students')
        .select(({ fn }) => fn.count<number>('position').as('count'))
        .whereRef('class_id', '=', 'classes.id')
        .as('students'),
    )
    .where('teacher_id', '=', teacher.id)
    .execute();
  const summaries: ClassSummary[] = [];
  for (const row of rows) {
    const [latestPeriod = null] = await periodsOf(sql, row.id, 1);
    summaries.push({ ...headingOfClass(classes, row, nowMs), students: row.students ?? 0, latestPeriod });
  }
  const sets = await sql
    .selectFrom('question_sets')
    .select(['id', 'title'])
    .where('teacher_id', '=', teacher.id)
    .orderBy('title')
    .execute();
  return { classes: summaries, sets };
}

export async function changeClass(
  classes: ClassStore,
  id: string,
  { name, timeZone, kept }: ClassChange,
): Promise<Answer> {
  const title = name === undefined ? ok(undefined) : readTitle(name);
  if (!title.ok) return title;
  return classes.change(id, async (transaction, row) => {
    const change = { name: title.value, time_zone: timeZone, kept: kept ? 1 : row.kept };
    await transaction.updateTable('classes').set(change).where('id', '=', id).execute();
    return ok({});
  });
}

/** Its rooms go first, so that none can be left without its class. */
export async function eraseWholeClass(classes: ClassStore, id: string): Promise<Answer> {
  const { store } = classes;
  for (const { room, code } of await periodsOf(classes.sql, id)) if (code) await store.end(room);
  const erased = await classes.change(id, async (transaction) => {
    await eraseClass(store.database, transaction, id);
    return ok({});
  });
  await store.database.scrub();
  return erased;
}
