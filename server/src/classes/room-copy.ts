// The copy of its class that an awake room reads, and the updates that it writes back. Each write can be repeated.
import type { Work } from '@deerwood/shared/classes/work';
import { type LessonId, lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { ok } from '@deerwood/shared/result';
import type { ClassUpdate, StudentCopy, StudentDetails } from '../state/class-copy';
import { deleteStudent, eraseClass, eraseStudent } from '../storage/class-erasure';
import type { Sql } from '../storage/schema';
import { openLesson } from './assignments';
import type { ClassStore, Row } from './class-store';
import { goesWithRoom } from './periods';
import { insertStudent, retiredIn, studentRow, studentsIn, studentView, updateStudent } from './students';
import { submissionsIn } from './submissions';

export const readHeading = (sql: Sql, classId: string) =>
  sql
    .selectFrom('classes')
    .innerJoin('teachers', 'teachers.id', 'classes.teacher_id')
    .select(['name', 'kept', 'revision', 'saves', 'key_hash'])
    .where('classes.id', '=', classId)
    .executeTakeFirst();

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
