// Runs `deerwood teacher-key`, for a teacher who has lost their key.
import { formatSecret, makeTeacherKey } from '@deerwood/shared/classes/codes';
import { ClassStore, classRow } from '../classes/class-store';
import { classIdsOf, replaceKey } from '../classes/teachers';
import { systemClock } from '../clock';
import { secureRandom } from '../secrets';
import { formatOf } from '../storage/schema';
import { createSqlStore } from '../storage/sql-store';
import { CommandError } from './command';
import { type DatabaseSettings, openDatabase, readDatabase } from './open-database';

/** A name was tidied when it was typed, so it holds nothing that a terminal would act on. */
async function listClasses(settings: DatabaseSettings): Promise<void> {
  const rows = await (await readDatabase(settings)).atOneMoment(async (sql) =>
    (await formatOf(sql)) < 2
      ? []
      : sql
          .selectFrom('classes')
          .select(['id', 'name', 'teacher_id', 'used_at_ms'])
          .where('kept', '=', 1)
          .orderBy('teacher_id')
          .orderBy('name')
          .execute(),
  );
  if (rows.length === 0) return console.log('No class has been kept.');
  const teachers = [...new Set(rows.map(({ teacher_id }) => teacher_id))];
  for (const { id, name, teacher_id, used_at_ms } of rows)
    console.log(
      `${id}  teacher ${teachers.indexOf(teacher_id) + 1}  last used ${new Date(used_at_ms).toISOString().slice(0, 10)}  ${name}`,
    );
}

export async function teacherKey(settings: DatabaseSettings, classId: string | undefined): Promise<void> {
  if (classId === undefined) return listClasses(settings);
  const store = createSqlStore(await openDatabase(settings, 'restore'), systemClock.dateMs);
  try {
    const classes = new ClassStore({ store, clock: systemClock, random: secureRandom });
    const row = await classRow(classes.sql, classId);
    if (!row) throw new CommandError('No class has that id. Run `deerwood teacher-key` alone to list them.');
    const key = makeTeacherKey(secureRandom);
    await replaceKey(classes, row.teacher_id, key);
    const count = (await classIdsOf(classes.sql, row.teacher_id)).length;
    console.log(
      `${formatSecret(key)}\nThis key opens ${count === 1 ? 'that class' : `all ${count} classes of that teacher`}. Their old key no longer works.`,
    );
  } finally {
    await store.close();
  }
}
