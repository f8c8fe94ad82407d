// What passes between a class and one of its rooms: the copy that the room reads, and the updates and results that it
// writes. Every write can be repeated, so a crash between it and the room's journal is mended by doing it again.
import { combinedEntry, entryOf } from '@deerwood/shared/classes/gradebook';
import type { RoundEntry } from '@deerwood/shared/classes/views';
import type { Work } from '@deerwood/shared/classes/work';
import { type LessonId, lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { ok } from '@deerwood/shared/result';
import type { ClassUpdate, StudentCopy, StudentDetails } from '../state/class-copy';
import { type RoomState, type RoundRecord, summaryOfRound } from '../state/room-state';
import { deleteStudent, eraseClass, eraseStudent } from '../storage/class-erasure';
import type { Sql } from '../storage/schema';
import { openLesson } from './assignments';
import type { ClassStore, Row } from './class-store';
import { goesWithRoom } from './classes';
import { insertStudent, retiredIn, studentRow, studentsIn, studentView, updateStudent } from './students';
import { submissionsIn } from './submissions';

export const readHeading = (sql: Sql, classId: string) =>
  sql
    .selectFrom('classes')
    .innerJoin('teachers', 'teachers.id', 'classes.teacher_id')
    .select(['name', 'kept', 'revision', 'saves', 'key_hash'])
    .where('classes.id', '=', classId)
    .executeTakeFirst();

/** Returns, for those of `ids` who were merged into another student, that student. */
export async function readMerges(sql: Sql, classId: string, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const rows = await sql
    .selectFrom('merges')
    .selectAll()
    .where('class_id', '=', classId)
    .where('id', 'in', ids)
    .execute();
  return new Map(rows.map(({ id, into_id }) => [id, into_id]));
}

export async function readStudents(
  sql: Sql,
  classId: string,
  seated: string[],
): Promise<Map<string, StudentCopy>> {
  const rows = await studentsIn(sql, classId)
    .where((row) =>
      row.or([
        row('position', 'is not', null),
        row('card_hash', 'is not', null),
        row('id', 'in', ['', ...seated]),
      ]),
    )
    .orderBy('position')
    .execute();
  const copyOf = (row: Row<'students'>): StudentCopy => ({
    realName: row.real_name,
    name: row.name,
    look: JSON.parse(row.look ?? 'null'),
    team: row.team,
    cardHash: row.card_hash,
    onRoster: row.position !== null,
    schoolId: studentView(row).schoolIds.find(([, id]) => id)?.[1],
    seed: row.seed,
  });
  return new Map(rows.map((row) => [row.id, copyOf(row)]));
}

/** Returns the work on a lesson that has changed since the class had so many `saves`. */
export async function readWork(
  sql: Sql,
  classId: string,
  lesson: LessonId,
  saves: number,
): Promise<[student: string, Work][]> {
  const rows = await submissionsIn(sql, classId)
    .where('assignment_id', '=', lessonAssignmentId(lesson))
    .where('saved', '>', saves)
    .execute();
  return rows.map(({ student_id: id, work }) => [id, JSON.parse(work)]);
}

/** The next period opens to everyone, at whichever address the server then has, and without this room's own forest. */
function lastingSettings({ locked: _, address: __, forest, ...settings }: Settings): Partial<Settings> {
  return forest.kind === 'own' ? settings : { ...settings, forest };
}

const columnsOf = ({ realName, name, look, team, cardHash }: Partial<StudentDetails>) => ({
  real_name: realName,
  name,
  look: look && JSON.stringify(look),
  team,
  card_hash: cardHash,
});

async function hasLeftNothing(sql: Sql, classId: string, id: string): Promise<boolean> {
  const student = await studentRow(sql, classId, id);
  if (!student || student.position !== null || student.card_hash !== null) return false;
  for (const table of ['submissions', 'results'] as const) {
    const rows = sql
      .selectFrom(table)
      .select('student_id')
      .where('class_id', '=', classId)
      .where('student_id', '=', id)
      .limit(1);
    if (await rows.executeTakeFirst()) return false;
  }
  return true;
}

export async function writeUpdates(
  classes: ClassStore,
  classId: string,
  roomId: string,
  updates: ClassUpdate[],
): Promise<void> {
  const { database } = classes.store;
  async function write(
    transaction: Sql,
    row: Row<'classes'>,
    retired: Set<string>,
    update: ClassUpdate,
  ): Promise<unknown> {
    switch (update.type) {
      case 'added':
        return (
          !retired.has(update.id) && insertStudent(transaction, row, update.id, columnsOf(update.details))
        );
      case 'changed':
        return updateStudent(transaction, classId, update.id, columnsOf(update.details));
      case 'dropped':
        return (
          (await hasLeftNothing(transaction, classId, update.id)) &&
          deleteStudent(database, transaction, classId, update.id)
        );
      case 'erased':
        return eraseStudent(database, transaction, classId, update.id);
      case 'lesson':
        return openLesson(transaction, classId, update.lesson, classes.clock.dateMs());
      case 'settings':
        return transaction
          .updateTable('classes')
          .set({ settings: JSON.stringify(lastingSettings(update.settings)) })
          .where('id', '=', classId)
          .execute();
      case 'roomDeleted':
        return (await goesWithRoom(transaction, row, roomId)) && eraseClass(database, transaction, classId);
    }
  }
  await classes.change(classId, async (transaction, row) => {
    const retired = await retiredIn(transaction, classId);
    for (const update of updates) await write(transaction, row, retired, update);
    return ok({});
  });
  if (updates.some(({ type }) => type === 'erased' || type === 'roomDeleted')) await database.scrub();
}

export const readPeriod = (sql: Sql, roomId: string) =>
  sql.selectFrom('periods').selectAll().where('room_id', '=', roomId).executeTakeFirst();

/** A card leads to today's room by this code. */
export async function writeCode(classes: ClassStore, { id, classId, code }: RoomState): Promise<void> {
  await classes.change(classId!, async (transaction) => {
    await transaction.updateTable('periods').set({ code }).where('room_id', '=', id).execute();
    return ok({});
  });
}

/** Returns, by number, the summary of each of a room's rounds that the class has, as JSON. */
export async function readCopiedRounds(
  sql: Sql,
  classId: string,
  roomId: string,
): Promise<Map<number, string>> {
  const rows = await sql
    .selectFrom('rounds')
    .select(['number', 'summary'])
    .where('class_id', '=', classId)
    .where('room_id', '=', roomId)
    .execute();
  return new Map(rows.map(({ number, summary }) => [number, summary]));
}

/** Pre: the round is finished. A result is never changed, but a round can be voided later. */
export async function writeRound(
  classes: ClassStore,
  { id: roomId, classId, seats }: RoomState,
  record: RoundRecord,
): Promise<void> {
  const key = { class_id: classId!, room_id: roomId, number: record.number };
  const summary = JSON.stringify(summaryOfRound(record));
  const entries = seats.flatMap(({ id, student }) => {
    const entry = student && entryOf(record.result!, id);
    return entry ? { student, entry } : [];
  });
  await classes.change(key.class_id, async (transaction) => {
    const period = await readPeriod(transaction, roomId);
    await transaction
      .insertInto('rounds')
      .values({ ...key, summary, date_ms: record.dateMs ?? period?.opened_at_ms ?? 0 })
      // A server that has lost the room may not have heard of a void, and must not undo it.
      .onConflict((conflict) =>
        record.voided
          ? conflict.columns(['class_id', 'room_id', 'number']).doUpdateSet({ summary })
          : conflict.doNothing(),
      )
      .execute();
    // The room's copy may be a moment behind a merge or an erasure.
    const ids = entries.map(({ student }) => student);
    const merges = await readMerges(transaction, key.class_id, ids);
    const known = await readStudents(transaction, key.class_id, [...ids, ...merges.values()]);
    const byStudent = new Map<string, RoundEntry>();
    for (const { student, entry } of entries) {
      const id = merges.get(student) ?? student;
      if (known.has(id)) byStudent.set(id, combinedEntry(byStudent.get(id) ?? entry, entry));
    }
    const results = [...byStudent].map(([id, entry]) => ({
      ...key,
      student_id: id,
      entry: JSON.stringify(entry),
    }));
    if (results.length > 0)
      await transaction
        .insertInto('results')
        .values(results)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    return ok({});
  });
}
