// What a teacher reads of a class: its students and assignments, the gradebook, and one assignment or student in full.
// Large reads come in pieces, so that hand-ins get their turn at the database in between.
import { questionsOf } from '@deerwood/shared/activities/activity';
import { totalOf } from '@deerwood/shared/classes/assignments';
import { localMinuteIn } from '@deerwood/shared/classes/due-dates';
import type {
  Assignment,
  ClassRound,
  Grade,
  Gradebook,
  MarkingView,
  Progress,
  StudentRecord,
} from '@deerwood/shared/classes/views';
import type { Points } from '@deerwood/shared/classes/work';
import { fail, ok } from '@deerwood/shared/result';
import type { Sql } from '../storage/schema';
import { assignmentRow, assignmentsIn, assignmentView } from './assignments';
import type { Answer, ClassStore, Row } from './class-store';
import { headingOfClass } from './classes';
import { periodsOf } from './periods';
import { studentRow, studentsIn, studentView } from './students';
import { activities, submissionRow, submissionsIn } from './submissions';

type Summary = Pick<Row<'submissions'>, 'answered' | 'changed_at_ms' | 'handed_in_at_ms'>;

/** Lateness is worked out when it is read, so moving a due date moves it too. */
function progressIn(timeZone: string): (submission: Summary, due: string | null) => Progress {
  const minuteOf = localMinuteIn(timeZone);
  return ({ answered, changed_at_ms: changedAtMs, handed_in_at_ms: handedInAtMs }, due) => {
    // Work that was finished in time is not made late by pressing "Hand in" afterwards.
    const lastMs = changedAtMs ?? handedInAtMs;
    return {
      answered,
      handedIn: handedInAtMs !== null,
      late: !!due && lastMs !== null && minuteOf(lastMs) > due,
      changedAtMs,
    };
  };
}

/** A teacher's comment alone does not turn missing work into a 0. */
const isBegun = ({ changed_at_ms, handed_in_at_ms, points }: Summary & { points: string }): boolean =>
  changed_at_ms !== null || handed_in_at_ms !== null || points !== '{}';

const inPieces = <Item>(items: Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

export async function gradesOf(
  sql: Sql,
  row: Row<'classes'>,
  only?: string,
): Promise<{ assignments: Assignment[]; grades: Grade[] }> {
  const progressOf = progressIn(row.time_zone);
  const [assignments, grades]: [Assignment[], Grade[]] = [[], []];
  const rows = await assignmentsIn(sql, row.id)
    .$if(only !== undefined, (query) => query.where('id', '=', only!))
    .execute();
  for (const piece of inPieces(rows, 10)) {
    const summaries = await sql
      .selectFrom('submissions')
      .select(['assignment_id', 'student_id', 'answered', 'changed_at_ms', 'handed_in_at_ms', 'points'])
      .where('class_id', '=', row.id)
      .where(
        'assignment_id',
        'in',
        piece.map(({ id }) => id),
      )
      .execute();
    for (const each of piece) {
      const own = summaries.filter((summary) => summary.assignment_id === each.id && isBegun(summary));
      const points = own.map((summary): Points => JSON.parse(summary.points));
      const { assignment, counted } = assignmentView(each, points);
      assignments.push(assignment);
      for (const [i, summary] of own.entries())
        grades.push({
          assignment: each.id,
          student: summary.student_id,
          ...progressOf(summary, each.due),
          ...totalOf(points[i]!, counted),
        });
    }
  }
  return { assignments, grades };
}

async function roundsOf(sql: Sql, classId: string): Promise<Gradebook['rounds']> {
  const rows = await sql
    .selectFrom('rounds')
    .selectAll()
    .where('class_id', '=', classId)
    .orderBy('date_ms')
    .orderBy('number')
    .execute();
  const rounds = new Map(
    rows.map(({ room_id: room, number, date_ms: dateMs, summary }): [string, Gradebook['rounds'][number]] => [
      `${room} ${number}`,
      { ...(JSON.parse(summary) as ClassRound), room, dateMs, entries: {} },
    ]),
  );
  for (const rooms of inPieces([...new Set(rows.map(({ room_id }) => room_id))], 5)) {
    const results = await sql
      .selectFrom('results')
      .selectAll()
      .where('class_id', '=', classId)
      .where('room_id', 'in', rooms)
      .execute();
    for (const { room_id, number, student_id, entry } of results) {
      const round = rounds.get(`${room_id} ${number}`);
      if (round) round.entries[student_id] = JSON.parse(entry);
    }
  }
  return [...rounds.values()];
}

export async function gradebookOf(classes: ClassStore, row: Row<'classes'>): Promise<Gradebook> {
  const { sql } = classes;
  const [{ assignments, grades }, rounds] = [await gradesOf(sql, row), await roundsOf(sql, row.id)];
  const active = new Set([
    ...grades.map(({ student }) => student),
    ...rounds.flatMap(({ entries }) => Object.keys(entries)),
  ]);
  const students = (await studentsIn(sql, row.id).execute()).sort(
    (a, b) =>
      Number(a.position === null) - Number(b.position === null) ||
      (a.position ?? 0) - (b.position ?? 0) ||
      a.seed - b.seed,
  );
  return {
    ...headingOfClass(classes, row, await classes.keptTimeMs()),
    students: students.map(studentView).map((student) => ({ ...student, hasWork: active.has(student.id) })),
    assignments,
    periods: await periodsOf(sql, row.id),
    dateMs: classes.clock.dateMs(),
    grades,
    rounds,
  };
}

export async function markingView(
  { sql }: ClassStore,
  row: Row<'classes'>,
  id: string,
): Promise<Answer<MarkingView>> {
  const assigned = await assignmentRow(sql, row.id, id);
  if (!assigned) return fail('unknownAssignment');
  const progressOf = progressIn(row.time_zone);
  const submissions: MarkingView['submissions'] = {};
  for (let after: string | undefined = ''; after !== undefined; ) {
    const piece: Row<'submissions'>[] = await submissionsIn(sql, row.id)
      .where('assignment_id', '=', id)
      .where('student_id', '>', after)
      .orderBy('student_id')
      .limit(20)
      .execute();
    for (const each of piece)
      submissions[each.student_id] = { ...progressOf(each, assigned.due), work: JSON.parse(each.work) };
    after = piece.at(-1)?.student_id;
  }
  return ok({ activity: JSON.parse(assigned.activity), submissions });
}

export async function studentRecord(
  { sql }: ClassStore,
  row: Row<'classes'>,
  id: string,
): Promise<Answer<StudentRecord>> {
  const student = await studentRow(sql, row.id, id);
  if (!student) return fail('unknownStudent');
  const progressOf = progressIn(row.time_zone);
  const work: StudentRecord['work'] = [];
  for (const assignment of (await gradesOf(sql, row)).assignments) {
    const submission = await submissionRow(sql, { classId: row.id, assignment: assignment.id, student: id });
    const assigned = submission && (await assignmentRow(sql, row.id, assignment.id));
    if (!assigned) continue;
    const own = JSON.parse(submission.work);
    const questions = questionsOf(activities.memo(assigned.activity), own.seed);
    work.push({
      ...progressOf(submission, assignment.due),
      handedInAtMs: submission.handed_in_at_ms,
      assignment,
      questions,
      work: own,
    });
  }
  return ok({
    deerwoodStudent: 1,
    className: row.name,
    student: { ...studentView(student), look: JSON.parse(student.look ?? 'null'), team: student.team },
    work,
    rounds: (await roundsOf(sql, row.id)).flatMap(({ entries, ...round }) =>
      entries[id] ? { ...round, ...entries[id] } : [],
    ),
  });
}
