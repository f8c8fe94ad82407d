// What a student reads with their card. Each field is picked by name: nothing here is about anybody else, and no key,
// mark or comment is sent before the teacher gives the work back.
import { questionsOf } from '@deerwood/shared/activities/activity';
import type { StudentHome, WorkView } from '@deerwood/shared/classes/views';
import { blankWork, ownPartOf, type Work } from '@deerwood/shared/classes/work';
import { fail, ok } from '@deerwood/shared/result';
import { assignmentRow } from './assignments';
import { type Answer, type ClassStore, classRow, type Row } from './class-store';
import { gradesOf } from './gradebook';
import { periodsOf } from './periods';
import { activities, submissionRow } from './submissions';

/** A room is offered for this long after it was opened. */
const periodLastsMs = 24 * 3_600_000;
const mostRooms = 60;

async function ownGrades(
  { sql }: ClassStore,
  row: Row<'classes'>,
  student: string,
  only?: string,
): Promise<StudentHome['assignments']> {
  const { assignments, grades } = await gradesOf(sql, row, only);
  return assignments.map((assignment) => {
    const own = grades.find((grade) => grade.student === student && grade.assignment === assignment.id);
    return {
      ...assignment,
      progress: own
        ? { answered: own.answered, handedIn: own.handedIn, late: own.late, changedAtMs: own.changedAtMs }
        : null,
      marks: own && assignment.released ? own.marks : null,
    };
  });
}

export async function studentHome(
  classes: ClassStore,
  student: Row<'students'>,
): Promise<Answer<StudentHome>> {
  const row = await classRow(classes.sql, student.class_id);
  if (!row) return fail('unknownCard');
  const dateMs = classes.clock.dateMs();
  const open = (await periodsOf(classes.sql, row.id, mostRooms)).filter(({ code }) => code);
  const [period] = open;
  return ok({
    student: { id: student.id, realName: student.real_name, name: student.name },
    classId: row.id,
    className: row.name,
    timeZone: row.time_zone,
    dateMs,
    room: period && dateMs - period.openedAtMs < periodLastsMs ? period.code : null,
    rooms: open.map(({ code }) => code!),
    assignments: await ownGrades(classes, row, student.id),
  });
}

export async function workView(
  classes: ClassStore,
  student: Row<'students'>,
  id: string,
): Promise<Answer<WorkView>> {
  const { sql } = classes;
  const [row, assigned] = [
    await classRow(sql, student.class_id),
    await assignmentRow(sql, student.class_id, id),
  ];
  const [assignment] = row ? await ownGrades(classes, row, student.id, id) : [];
  if (!assigned || !assignment) return fail('unknownAssignment');
  const submission = await submissionRow(sql, {
    classId: student.class_id,
    assignment: id,
    student: student.id,
  });
  const work: Work = submission ? JSON.parse(submission.work) : blankWork(student.seed);
  const activity = activities.memo(assigned.activity);
  const isSet = assignment.activity.kind === 'set';
  const view: WorkView = {
    assignment,
    work: ownPartOf(work),
    ...(isSet && { questions: questionsOf(activity, work.seed) }),
  };
  if (assignment.released) {
    const notes = isSet
      ? activity.items(work.seed).map(({ question, explain }) => [question.id, explain(undefined)])
      : [];
    view.feedback = {
      marks: work.marks,
      reviews: work.reviews,
      points: JSON.parse(submission?.points ?? '{}'),
      notes: Object.fromEntries(notes),
    };
  }
  return ok(view);
}
