// The sets of questions that a teacher has written. They belong to the teacher, and so can be given to any class.
import type { QuestionSetSave } from '@deerwood/shared/classes/requests';
import type { QuestionSet } from '@deerwood/shared/classes/views';
import { limits } from '@deerwood/shared/limits';
import { fail, ok } from '@deerwood/shared/result';
import { noteErased } from '../storage/class-erasure';
import type { Sql } from '../storage/schema';
import type { Answer, ClassStore } from './class-store';
import { readTitle } from './classes';

export async function readSet(sql: Sql, teacherId: string, id: string): Promise<Answer<QuestionSet>> {
  const row = await sql
    .selectFrom('question_sets')
    .selectAll()
    .where('teacher_id', '=', teacherId)
    .where('id', '=', id)
    .executeTakeFirst();
  return row
    ? ok({ id, title: row.title, revision: row.revision, questions: JSON.parse(row.questions) })
    : fail('unknownSet');
}

/** Refuses to overwrite what another device has saved meanwhile. */
export async function saveSet(
  classes: ClassStore,
  teacherId: string,
  id: string,
  save: QuestionSetSave,
): Promise<Answer<{ revision: number }>> {
  const title = readTitle(save.title);
  if (!title.ok) return title;
  const set = { revision: save.revision + 1, title: title.value, questions: JSON.stringify(save.questions) };
  return classes.store.commit('', async (transaction): Promise<Answer<{ revision: number }>> => {
    await classes.store.database
      .locking(transaction.selectFrom('teachers').select('id').where('id', '=', teacherId))
      .execute();
    const stored = await readSet(transaction, teacherId, id);
    if (stored.ok && stored.value.revision !== save.revision) {
      const isRepeat =
        stored.value.title === set.title && JSON.stringify(stored.value.questions) === set.questions;
      return isRepeat ? ok({ revision: stored.value.revision }) : fail('changedElsewhere');
    }
    const own = await transaction
      .selectFrom('question_sets')
      .select('id')
      .where('teacher_id', '=', teacherId)
      .execute();
    if (!stored.ok && own.length >= limits.questionSetsPerTeacher) return fail('tooMany');
    await transaction
      .insertInto('question_sets')
      .values({ teacher_id: teacherId, id, ...set })
      .onConflict((conflict) => conflict.columns(['teacher_id', 'id']).doUpdateSet(set))
      .execute();
    return ok({ revision: set.revision });
  });
}

/** Assignments that were made from it keep their copies. */
export const deleteSet = (classes: ClassStore, teacherId: string, id: string): Promise<Answer> =>
  classes.store.commit('', async (transaction): Promise<Answer> => {
    const [deleted] = await transaction
      .deleteFrom('question_sets')
      .where('teacher_id', '=', teacherId)
      .where('id', '=', id)
      .execute();
    if (!deleted?.numDeletedRows) return fail('unknownSet');
    await noteErased(transaction, teacherId, [id]);
    await classes.store.database.requestRewrite(transaction);
    return ok({});
  });
