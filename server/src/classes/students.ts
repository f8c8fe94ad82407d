// A class's students: the roster, their cards, merging duplicates, and erasing.

import { isDeepStrictEqual } from 'node:util';
import { activityOf } from '@deerwood/shared/classes/assignments';
import { makeCard, parseCard } from '@deerwood/shared/classes/codes';
import { combinedEntry } from '@deerwood/shared/classes/gradebook';
import type { Roster } from '@deerwood/shared/classes/requests';
import type { Student } from '@deerwood/shared/classes/views';
import { mergedWork, type Work } from '@deerwood/shared/classes/work';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import type { Insertable } from 'kysely';
import { readName } from '../seats/names';
import { hashSecret } from '../secrets';
import { deleteStudent, erasedIn, eraseStudent } from '../storage/class-erasure';
import type { Sql, Tables } from '../storage/schema';
import { assignmentRow } from './assignments';
import type { Answer, ClassStore, Row } from './class-store';
import { submissionsIn, writeSubmission } from './submissions';

export const studentsIn = (sql: Sql, classId: string) =>
  sql.selectFrom('students').selectAll().where('class_id', '=', classId);

export const studentRow = (sql: Sql, classId: string, id: string) =>
  studentsIn(sql, classId).where('id', '=', id).executeTakeFirst();

export const studentWithCard = (sql: Sql, card: string) =>
  sql
    .selectFrom('students')
    .selectAll()
    .where('card_hash', '=', hashSecret(parseCard(card) ?? ''))
    .executeTakeFirst();

export const studentView = (row: Row<'students'>): Student => ({
  id: row.id,
  realName: row.real_name,
  name: row.name,
  onRoster: row.position !== null,
  schoolIds: JSON.parse(row.school_ids ?? '[]'),
  hasCard: row.card_hash !== null,
  seed: row.seed,
});

/** Returns the ids of those who were erased or merged into another, whom a late request must not bring back. */
export async function retiredIn(sql: Sql, classId: string): Promise<Set<string>> {
  const merged = await sql.selectFrom('merges').select('id').where('class_id', '=', classId).execute();
  return new Set([...(await erasedIn(sql, classId)), ...merged.map(({ id }) => id)]);
}

type StudentFields = Omit<Insertable<Tables['students']>, 'class_id' | 'id' | 'seed'>;

export const updateStudent = (transaction: Sql, classId: string, id: string, fields: StudentFields) =>
  transaction
    .updateTable('students')
    .set(fields)
    .where('class_id', '=', classId)
    .where('id', '=', id)
    .execute();

/** Each gets the next seed, so that those who were added together get different versions. Pre: the class is locked. */
export async function insertStudent(
  transaction: Sql,
  row: Row<'classes'>,
  id: string,
  fields: StudentFields,
): Promise<void> {
  await transaction
    .insertInto('students')
    .values({ ...fields, class_id: row.id, id, seed: ++row.seeds })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await transaction.updateTable('classes').set({ seeds: row.seeds }).where('id', '=', row.id).execute();
}

const readRealName = (typed: string | undefined): Answer<string | undefined> =>
  typed === undefined ? ok(undefined) : readName(typed, limits.realNameCharacters);

export async function addToRoster(
  classes: ClassStore,
  classId: string,
  { students }: Roster,
): Promise<Answer> {
  const changes = new Map<string, StudentFields>();
  for (const { id, realName, schoolIds } of students) {
    const name = readRealName(realName);
    if (!name.ok) return name;
    changes.set(id, { real_name: name.value, school_ids: schoolIds && JSON.stringify(schoolIds) });
  }
  return classes.change(classId, async (transaction, row) => {
    const roster = await studentsIn(transaction, classId).where('position', 'is not', null).execute();
    if (new Set([...roster.map(({ id }) => id), ...changes.keys()]).size > limits.rosterStudents)
      return fail('tooMany');
    const retired = await retiredIn(transaction, classId);
    let position = Math.max(0, ...roster.map((student) => student.position!));
    for (const [id, fields] of changes) {
      const change = { ...fields, position: ++position };
      const [updated] = await updateStudent(transaction, classId, id, change);
      if (!updated?.numUpdatedRows && fields.real_name && !retired.has(id))
        await insertStudent(transaction, row, id, change);
    }
    return ok({});
  });
}

/** Runs `work` if the class has the student. */
const changeStudent = <Value>(
  classes: ClassStore,
  classId: string,
  id: string,
  work: (transaction: Sql, student: Row<'students'>, row: Row<'classes'>) => Promise<Answer<Value>>,
) =>
  classes.change<Value>(classId, async (transaction, row) => {
    const student = await studentRow(transaction, classId, id);
    return student ? work(transaction, student, row) : fail('unknownStudent');
  });

export async function renameStudent(
  classes: ClassStore,
  classId: string,
  id: string,
  typed: string,
): Promise<Answer> {
  const name = readRealName(typed);
  if (!name.ok) return name;
  return changeStudent(classes, classId, id, async (transaction) => {
    await updateStudent(transaction, classId, id, { real_name: name.value });
    return ok({});
  });
}

/** Only a card's hash is kept, so this is the one time that it can be printed. Each replaces the student's last. */
export const issueCards = (classes: ClassStore, classId: string, ids: string[]) =>
  classes.change(classId, async (transaction) => {
    const cards: [student: string, card: string][] = [];
    for (const id of new Set(ids)) {
      const card = makeCard(classes.random);
      const [updated] = await updateStudent(transaction, classId, id, { card_hash: hashSecret(card) });
      if (updated?.numUpdatedRows) cards.push([id, card]);
    }
    return ok({ cards: Object.fromEntries(cards) });
  });

export async function eraseOneStudent(classes: ClassStore, classId: string, id: string): Promise<Answer> {
  const { database } = classes.store;
  const erased = await changeStudent(classes, classId, id, async (transaction) => {
    await eraseStudent(database, transaction, classId, id);
    return ok({});
  });
  await database.scrub();
  return erased;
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
    const own = await submissionsIn(transaction, row.id)
      .where('assignment_id', '=', assignment.id)
      .where('student_id', '=', into)
      .executeTakeFirst();
    let work: Work = JSON.parse(other.work);
    if (own) {
      const [kept, activity] = [JSON.parse(own.work) as Work, activityOf(JSON.parse(assignment.activity))];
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
