// A class's periods: which rooms are its own, and the code of each.
import type { Period } from '@deerwood/shared/classes/views';
import { limits } from '@deerwood/shared/limits';
import { ok } from '@deerwood/shared/result';
import type { Sql } from '../storage/schema';
import type { Answer, ClassStore, Row } from './class-store';

export async function periodsOf(
  sql: Sql,
  classId: string,
  most: number = limits.periodsPerClass,
): Promise<Period[]> {
  const rows = await sql
    .selectFrom('periods')
    .leftJoin('rooms', 'rooms.code', 'periods.room_id')
    .select(['room_id', 'periods.code', 'opened_at_ms', 'ended'])
    .where('class_id', '=', classId)
    .orderBy('opened_at_ms', 'desc')
    .limit(most)
    .execute();
  return rows.map((row) => ({
    room: row.room_id,
    code: row.ended ? null : row.code,
    openedAtMs: row.opened_at_ms,
  }));
}

export const addPeriod = (classes: ClassStore, classId: string, roomId: string): Promise<Answer> =>
  classes.change(classId, async (transaction) => {
    const period = { class_id: classId, room_id: roomId, code: roomId, opened_at_ms: classes.clock.dateMs() };
    // A code is used again long after its room has expired, and a kept class may still remember that room.
    await transaction.deleteFrom('periods').where('room_id', '=', roomId).execute();
    await transaction.insertInto('periods').values(period).execute();
    return ok({});
  });

export const readPeriod = (sql: Sql, roomId: string) =>
  sql.selectFrom('periods').selectAll().where('room_id', '=', roomId).executeTakeFirst();

/** A card leads to today's room by this code. */
export async function writeCode(
  classes: ClassStore,
  classId: string,
  roomId: string,
  code: string,
): Promise<void> {
  await classes.change(classId, async (transaction) => {
    await transaction.updateTable('periods').set({ code }).where('room_id', '=', roomId).execute();
    return ok({});
  });
}

/** A class that is not kept goes when its last room is deleted. */
export const goesWithRoom = async (
  sql: Sql,
  { id, kept }: Pick<Row<'classes'>, 'id' | 'kept'>,
  roomId: string,
): Promise<boolean> =>
  kept === 0 && (await periodsOf(sql, id)).every(({ room, code }) => room === roomId || code === null);

/** The hash of the key that hosts a class's room today, and whether the class is meant to outlive it. */
export const classOfRoom = (sql: Sql, roomId: string) =>
  sql
    .selectFrom('periods')
    .innerJoin('classes', 'classes.id', 'periods.class_id')
    .innerJoin('teachers', 'teachers.id', 'classes.teacher_id')
    .select(['classes.id', 'kept', 'key_hash'])
    .where('room_id', '=', roomId)
    .executeTakeFirst();
