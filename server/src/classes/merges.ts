// Making one student of two, when the same person has joined under a second name.
import { isDeepStrictEqual } from 'node:util';
import { combinedEntry } from '@deerwood/shared/classes/gradebook';
import { mergedWork, type Work } from '@deerwood/shared/classes/work';
import { fail, ok } from '@deerwood/shared/result';
import { deleteStudent } from '../storage/class-erasure';
import type { Sql } from '../storage/schema';
import { assignmentRow } from './assignments';
import type { Answer, ClassStore, Row } from './class-store';
import { changeStudent, studentRow, updateStudent } from './students';
import { activities, submissionRow, submissionsIn, writeSubmission } from './submissions';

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

const earliest = (a: number | null, b: number | null) =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

async function mergeSubmissions(
  transaction: Sql,
  row: Row<'classes'>,
  from: string,
  into: string,
): Promise<void> {
  await transaction
    .updateTable('classes')
    .set({ saves: ++row.saves })
    .where('id', '=', row.id)
    .execute();
  for (const other of await submissionsIn(transaction, row.id).where('student_id', '=', from).execute()) {
    const assignment = (await assignmentRow(transaction, row.id, other.assignment_id))!;
    const own = await submissionRow(transaction, {
      classId: row.id,
      assignment: assignment.id,
      student: into,
    });
    let work: Work = JSON.parse(other.work);
    if (own) {
      const [kept, activity] = [JSON.parse(own.work) as Work, activities.memo(assignment.activity)];
      const asked = (seed: number, id: string) =>
        activity.items(seed).find(({ question }) => question.id === id)?.question;
      const { seed } = work;
      work = mergedWork(kept, work, (id) => isDeepStrictEqual(asked(kept.seed, id), asked(seed, id)));
    }
    await writeSubmission(transaction, row, assignment, into, work, {
      changed_at_ms: Math.max(own?.changed_at_ms ?? 0, other.changed_at_ms ?? 0) || null,
      handed_in_at_ms: earliest(own?.handed_in_at_ms ?? null, other.handed_in_at_ms),
    });
  }
}

async function mergeResults(transaction: Sql, classId: string, from: string, into: string): Promise<void> {
  const resultsOf = (id: string) =>
    transaction
      .selectFrom('results')
      .selectAll()
      .where('class_id', '=', classId)
      .where('student_id', '=', id)
      .execute();
  const own = new Map(
    (await resultsOf(into)).map(({ room_id, number, entry }) => [`${room_id} ${number}`, entry]),
  );
  for (const result of await resultsOf(from)) {
    const before = own.get(`${result.room_id} ${result.number}`);
    const entry = before
      ? JSON.stringify(combinedEntry(JSON.parse(before), JSON.parse(result.entry)))
      : result.entry;
    await transaction
      .insertInto('results')
      .values({ ...result, student_id: into, entry })
      .onConflict((conflict) =>
        conflict.columns(['class_id', 'room_id', 'number', 'student_id']).doUpdateSet({ entry }),
      )
      .execute();
  }
}

/** `into` gets all of the duplicate's work and results, and whichever of their details it lacks. */
export const mergeStudent = (
  classes: ClassStore,
  classId: string,
  id: string,
  into: string,
): Promise<Answer> =>
  changeStudent(classes, classId, id, async (transaction, duplicate, row) => {
    const kept = id === into ? undefined : await studentRow(transaction, classId, into);
    if (!kept) return fail('unknownStudent');
    await mergeSubmissions(transaction, row, id, into);
    await mergeResults(transaction, classId, id, into);
    await deleteStudent(classes.store.database, transaction, classId, id);
    const details = ['position', 'card_hash', 'team', 'look', 'name', 'real_name', 'school_ids'] as const;
    await updateStudent(
      transaction,
      classId,
      into,
      Object.fromEntries(details.map((each) => [each, kept[each] ?? duplicate[each]])),
    );
    await transaction
      .updateTable('merges')
      .set({ into_id: into })
      .where('class_id', '=', classId)
      .where('into_id', '=', id)
      .execute();
    await transaction
      .insertInto('merges')
      .values({ class_id: classId, id, into_id: into })
      .onConflict((conflict) => conflict.columns(['class_id', 'id']).doUpdateSet({ into_id: into }))
      .execute();
    return ok({});
  });
