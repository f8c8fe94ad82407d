// Giving an activity to a class, changing its dates, giving it back, and taking it away.
import { countedOf, questionIdsOf } from '@deerwood/shared/classes/assignments';
import type { AssignmentChange, NewAssignment } from '@deerwood/shared/classes/requests';
import type { AssignedActivity, Assignment } from '@deerwood/shared/classes/views';
import type { Points } from '@deerwood/shared/classes/work';
import { type LessonId, lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import { below } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import type { Sql } from '../storage/schema';
import { type Answer, type ClassStore, countIn, type Row } from './class-store';
import { readTitle } from './classes';
import { readSet } from './question-sets';

export const assignmentsIn = (sql: Sql, classId: string) =>
  sql
    .selectFrom('assignments')
    .selectAll()
    .where('class_id', '=', classId)
    .orderBy('assigned_at_ms')
    .orderBy('id');

export const assignmentRow = (sql: Sql, classId: string, id: string) =>
  assignmentsIn(sql, classId).where('id', '=', id).executeTakeFirst();

/** It holds no key. `counted` are the questions that are worth a mark. */
export function assignmentView(
  row: Row<'assignments'>,
  everyonesPoints: readonly Points[],
): { assignment: Assignment; counted: string[] } {
  const activity: AssignedActivity = JSON.parse(row.activity);
  const counted = countedOf(activity, everyonesPoints);
  const assignment: Assignment = {
    id: row.id,
    title: row.title,
    activity: activity.kind === 'set' ? { kind: 'set' } : activity,
    due: row.due,
    released: row.released === 1,
    assignedAtMs: row.assigned_at_ms,
    questions: questionIdsOf(activity).length,
    outOf: counted.length,
  };
  return { assignment, counted };
}

/** A lesson that the class has had already stays as it is, given back or not. */
export async function openLesson(
  transaction: Sql,
  classId: string,
  lesson: LessonId,
  dateMs: number,
): Promise<void> {
  const activity = JSON.stringify({ kind: 'lesson', lesson });
  await transaction
    .insertInto('assignments')
    .values({
      class_id: classId,
      id: lessonAssignmentId(lesson),
      assigned_at_ms: dateMs,
      released: 0,
      due: null,
      title: '',
      activity,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns the activity as it is stored: a set's questions are copied, and a test is drawn. Only a set has a title. */
async function settle(
  transaction: Sql,
  { random }: ClassStore,
  teacherId: string,
  activity: NewAssignment['activity'],
): Promise<Answer<{ activity: AssignedActivity; title?: string }>> {
  switch (activity.kind) {
    case 'set': {
      const set = await readSet(transaction, teacherId, activity.set);
      if (!set.ok) return set;
      return ok({ activity: { kind: 'set', questions: set.value.questions }, title: set.value.title });
    }
    case 'test':
      return ok({ activity: { kind: 'test', draw: below(random, 2 ** 32) } });
    case 'puzzles':
      return ok({ activity: { kind: 'puzzles', puzzles: [...new Set(activity.puzzles)] } });
    default:
      return ok({ activity });
  }
}

export async function assign(
  classes: ClassStore,
  classId: string,
  { id, title: typed, activity, due }: NewAssignment,
): Promise<Answer<{ id: string }>> {
  const title = typed ? readTitle(typed) : ok('');
  if (!title.ok) return title;
  return classes.change(classId, async (transaction, row) => {
    const dateMs = classes.clock.dateMs();
    if (activity.kind === 'lesson') {
      const id = lessonAssignmentId(activity.lesson);
      await openLesson(transaction, classId, activity.lesson, dateMs);
      await transaction
        .updateTable('assignments')
        .set({ due, title: title.value, released: 0 })
        .where('class_id', '=', classId)
        .where('id', '=', id)
        .execute();
      return ok({ id });
    }
    if (id.startsWith(lessonAssignmentId(''))) return fail('malformed');
    if ((await countIn(transaction, 'assignments', classId)) >= limits.assignmentsPerClass)
      return fail('tooMany');
    const settled = await settle(transaction, classes, row.teacher_id, activity);
    if (!settled.ok) return settled;
    await transaction
      .insertInto('assignments')
      .values({
        class_id: classId,
        id,
        assigned_at_ms: dateMs,
        released: 0,
        due,
        title: title.value || (settled.value.title ?? ''),
        activity: JSON.stringify(settled.value.activity),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return ok({ id });
  });
}

export async function changeAssignment(
  classes: ClassStore,
  classId: string,
  id: string,
  { title: typed, due, released }: AssignmentChange,
): Promise<Answer> {
  const title = typed === undefined ? ok(undefined) : readTitle(typed);
  if (!title.ok) return title;
  return classes.change(classId, async (transaction) => {
    const before = await assignmentRow(transaction, classId, id);
    if (!before) return fail('unknownAssignment');
    const change = { title: title.value, due, released: Number(released ?? before.released) };
    await transaction
      .updateTable('assignments')
      .set(change)
      .where('class_id', '=', classId)
      .where('id', '=', id)
      .execute();
    return ok({});
  });
}

export const deleteAssignment = (classes: ClassStore, classId: string, id: string): Promise<Answer> =>
  classes.change(classId, async (transaction) => {
    const [deleted] = await transaction
      .deleteFrom('assignments')
      .where('class_id', '=', classId)
      .where('id', '=', id)
      .execute();
    if (!deleted?.numDeletedRows) return fail('unknownAssignment');
    await transaction
      .deleteFrom('submissions')
      .where('class_id', '=', classId)
      .where('assignment_id', '=', id)
      .execute();
    await classes.store.database.requestRewrite(transaction);
    return ok({});
  });
