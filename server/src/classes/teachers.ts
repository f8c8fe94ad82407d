// Teachers, who are known by their key alone. It opens all of their classes, and hosts all of their rooms.
import { makeTeacherKey } from '@deerwood/shared/classes/codes';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import { hashSecret, makeToken } from '../secrets';
import type { Sql } from '../storage/schema';
import type { Answer, ClassStore, Row } from './class-store';

export type Teacher = Row<'teachers'>;

export const teacherWithKey = (sql: Sql, key: string): Promise<Teacher | undefined> =>
  sql.selectFrom('teachers').selectAll().where('key_hash', '=', hashSecret(key)).executeTakeFirst();

/** Whoever has no key that this server knows is given a new one. */
export async function findOrAddTeacher(
  classes: ClassStore,
  key: string,
): Promise<{ teacher: Teacher; key: string }> {
  const known = await teacherWithKey(classes.sql, key);
  if (known) return { teacher: known, key };
  const newKey = makeTeacherKey(classes.random);
  const teacher = {
    id: makeToken(classes.random),
    key_hash: hashSecret(newKey),
    used_at_ms: await classes.keptTimeMs(),
  };
  await classes.store.commit('', (transaction) =>
    transaction.insertInto('teachers').values(teacher).execute(),
  );
  return { teacher, key: newKey };
}

export const classIdsOf = async (sql: Sql, teacherId: string): Promise<string[]> =>
  (await sql.selectFrom('classes').select('id').where('teacher_id', '=', teacherId).execute()).map(
    ({ id }) => id,
  );

/** The page makes the new key and stores it first, so that an answer which is lost cannot lock the teacher out. */
export async function replaceKey(classes: ClassStore, teacherId: string, key: string): Promise<Answer> {
  const replaced = await classes.store.commit('', async (transaction) => {
    if (await teacherWithKey(transaction, key)) return false;
    await transaction
      .updateTable('teachers')
      .set({ key_hash: hashSecret(key) })
      .where('id', '=', teacherId)
      .execute();
    return true;
  });
  if (!replaced) return fail('malformed');
  for (const id of await classIdsOf(classes.sql, teacherId)) classes.announce(id);
  return ok({});
}

/** Gives a class to the holder of another key. */
export async function moveClass(classes: ClassStore, classId: string, key: string): Promise<Answer> {
  const teacher = await teacherWithKey(classes.sql, key);
  if (!teacher) return fail('unknownKey');
  return classes.change(classId, async (transaction) => {
    if ((await classIdsOf(transaction, teacher.id)).length >= limits.classesPerTeacher)
      return fail('tooMany');
    await transaction
      .updateTable('classes')
      .set({ teacher_id: teacher.id })
      .where('id', '=', classId)
      .execute();
    return ok({});
  });
}
