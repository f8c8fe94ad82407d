// The one path of an answer, from a room or from home: saved, marked, handed in, and reviewed by the teacher.
import { type Activity, keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { isAnswered } from '@deerwood/shared/activities/marking';
import { activityOf, firstTryOnlyIn } from '@deerwood/shared/classes/assignments';
import type { AnswerSave, ReviewChange } from '@deerwood/shared/classes/requests';
import { blankWork, pointsOf, type Work, withReview, withSave } from '@deerwood/shared/classes/work';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import { LRUCache } from 'lru-cache';
import type { Sql } from '../storage/schema';
import { assignmentRow } from './assignments';
import type { Answer, ClassStore, Row } from './class-store';

/** Names one submission. */
export interface Whose {
  classId: string;
  assignment: string;
  student: string;
}

type Times = Pick<Row<'submissions'>, 'changed_at_ms' | 'handed_in_at_ms'>;

/** By an assignment's JSON, so that a set's versions and keys are not worked out afresh for every save. */
export const activities = new LRUCache<string, Activity>({
  maxSize: 2 ** 20,
  sizeCalculation: (_, json) => json.length,
  memoMethod: (json) => activityOf(JSON.parse(json)),
});

export const submissionsIn = (sql: Sql, classId: string) =>
  sql.selectFrom('submissions').selectAll().where('class_id', '=', classId);

export const submissionRow = (sql: Sql, { classId, assignment, student }: Whose) =>
  submissionsIn(sql, classId)
    .where('assignment_id', '=', assignment)
    .where('student_id', '=', student)
    .executeTakeFirst();

/** Pre: the class's `saves` has been raised for this change. */
export async function writeSubmission(
  transaction: Sql,
  { id: classId, saves }: Pick<Row<'classes'>, 'id' | 'saves'>,
  assignment: Pick<Row<'assignments'>, 'id' | 'activity'>,
  student: string,
  work: Work,
  times: Times,
): Promise<void> {
  const submission = {
    ...times,
    saved: saves,
    answered: Object.values(work.marks).filter(isAnswered).length,
    points: JSON.stringify(pointsOf(work, firstTryOnlyIn(JSON.parse(assignment.activity)))),
    work: JSON.stringify(work),
  };
  await transaction
    .insertInto('submissions')
    .values({ class_id: classId, assignment_id: assignment.id, student_id: student, ...submission })
    .onConflict((conflict) =>
      conflict.columns(['class_id', 'assignment_id', 'student_id']).doUpdateSet(submission),
    )
    .execute();
}

interface Draft {
  work: Work;
  times: Times;
}

/** Reads, changes and writes under the class's lock, so that two devices at once lose nothing. */
function changeSubmission(
  classes: ClassStore,
  whose: Whose,
  change: (draft: Draft, activity: Activity, isReturned: boolean) => Answer<Draft>,
): Promise<Answer> {
  const { classId } = whose;
  async function write(transaction: Sql, row: Row<'classes'>): Promise<Answer> {
    const assignment = await assignmentRow(transaction, classId, whose.assignment);
    if (!assignment) return fail('unknownAssignment');
    const student = await transaction
      .selectFrom('students')
      .select(['id', 'seed'])
      .where('class_id', '=', classId)
      // A room may not have heard yet that the student was merged into another.
      .where((each) =>
        each(
          'id',
          '=',
          each.fn.coalesce(
            each
              .selectFrom('merges')
              .select('into_id')
              .where('merges.class_id', '=', classId)
              .where('merges.id', '=', whose.student),
            each.val(whose.student),
          ),
        ),
      )
      .executeTakeFirst();
    if (!student) return fail('unknownStudent');
    const stored = await submissionRow(transaction, { ...whose, student: student.id });
    const before: Draft = {
      work: stored ? JSON.parse(stored.work) : blankWork(student.seed),
      times: {
        changed_at_ms: stored?.changed_at_ms ?? null,
        handed_in_at_ms: stored?.handed_in_at_ms ?? null,
      },
    };
    const after = change(before, activities.memo(assignment.activity), assignment.released === 1);
    if (after.ok && after.value !== before)
      await writeSubmission(transaction, row, assignment, student.id, after.value.work, after.value.times);
    return after.ok ? ok({}) : after;
  }
  return classes.change(classId, write, 'saves');
}

const bytesOf = (work: Work) => Buffer.byteLength(JSON.stringify(work));

/** Saves keep their order, and one that is sent twice counts once. */
export async function saveAnswer(classes: ClassStore, whose: Whose, save: AnswerSave): Promise<Answer> {
  const { clock } = classes;
  const rates = classes.saveRates.memo(`${whose.classId} ${whose.student}`);
  if (!rates.bytes.has(clock.nowMs()) || !rates.saves.spend(clock.nowMs())) return fail('tooFast');
  return changeSubmission(classes, whose, (draft, activity, isReturned) => {
    const { seed } = draft.work;
    const question = questionsOf(activity, seed).find(({ id }) => id === save.question);
    if (!question) return fail('malformed');
    const work = withSave(draft.work, question, keyOf(activity, seed), save, clock.dateMs());
    if (work === draft.work) return ok(draft);
    if (isReturned) return fail('returned');
    const bytes = bytesOf(work);
    if (bytes > limits.workBytes && bytes > bytesOf(draft.work)) return fail('tooLarge');
    rates.bytes.charge(clock.nowMs(), bytes);
    const times =
      work.answers === draft.work.answers ? draft.times : { ...draft.times, changed_at_ms: clock.dateMs() };
    return ok({ work, times });
  });
}

/** Only the first hand-in is dated. A change after it still counts, and makes the work late if it is. */
export const handIn = (classes: ClassStore, whose: Whose): Promise<Answer> =>
  changeSubmission(classes, whose, (draft, _, isReturned) => {
    if (draft.times.handed_in_at_ms !== null) return ok(draft);
    return isReturned
      ? fail('returned')
      : ok({ ...draft, times: { ...draft.times, handed_in_at_ms: classes.clock.dateMs() } });
  });

export const review = (
  classes: ClassStore,
  whose: Whose,
  question: string,
  change: ReviewChange,
): Promise<Answer> =>
  changeSubmission(classes, whose, (draft, activity) => {
    if (!questionsOf(activity, draft.work.seed).some(({ id }) => id === question)) return fail('malformed');
    const work = withReview(draft.work, question, change);
    return work ? ok({ ...draft, work }) : fail('changedElsewhere');
  });
