// A class's students: the roster, their cards, and erasing them.
import { makeCard, parseCard } from '@deerwood/shared/classes/codes';
import type { Roster } from '@deerwood/shared/classes/requests';
import type { Student } from '@deerwood/shared/classes/views';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import type { Insertable } from 'kysely';
import { readName } from '../seats/names';
import { hashSecret } from '../secrets';
import { erasedIn, eraseStudent } from '../storage/class-erasure';
import type { Sql, Tables } from '../storage/schema';
import type { Answer, ClassStore, Row } from './class-store';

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
export const changeStudent = <Value>(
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
