// Copying a room's finished rounds to its class, where they outlive the room. Each copy can be repeated.
import { combinedEntry, entryOf } from '@deerwood/shared/classes/gradebook';
import type { RoundEntry } from '@deerwood/shared/classes/views';
import { ok } from '@deerwood/shared/result';
import { type RoomState, type RoundRecord, summaryOfRound } from '../state/room-state';
import type { Sql } from '../storage/schema';
import type { ClassStore } from './class-store';
import { readMerges } from './merges';
import { readPeriod } from './periods';
import { studentsIn } from './students';

/** Returns, by number, the summary of each of a room's rounds that the class has, as JSON. */
export async function readCopiedRounds(
  sql: Sql,
  classId: string,
  roomId: string,
): Promise<Map<number, string>> {
  const rows = await sql
    .selectFrom('rounds')
    .select(['number', 'summary'])
    .where('class_id', '=', classId)
    .where('room_id', '=', roomId)
    .execute();
  return new Map(rows.map(({ number, summary }) => [number, summary]));
}

/** Pre: the round is finished. A result is never changed, but a round can be voided later. */
export async function writeRound(
  classes: ClassStore,
  { id: roomId, classId, seats }: RoomState,
  record: RoundRecord,
): Promise<void> {
  const key = { class_id: classId!, room_id: roomId, number: record.number };
  const summary = JSON.stringify(summaryOfRound(record));
  const entries = seats.flatMap(({ id, student }) => {
    const entry = student && entryOf(record.result!, id);
    return entry ? { student, entry } : [];
  });
  await classes.change(key.class_id, async (transaction) => {
    const period = await readPeriod(transaction, roomId);
    await transaction
      .insertInto('rounds')
      .values({ ...key, summary, date_ms: record.dateMs ?? period?.opened_at_ms ?? 0 })
      // A server that has lost the room may not have heard of a void, and must not undo it.
      .onConflict((conflict) =>
        record.voided
          ? conflict.columns(['class_id', 'room_id', 'number']).doUpdateSet({ summary })
          : conflict.doNothing(),
      )
      .execute();
    // The room's copy may be a moment behind a merge or an erasure.
    const ids = entries.map(({ student }) => student);
    const merges = await readMerges(transaction, key.class_id, ids);
    const students = studentsIn(transaction, key.class_id).where('id', 'in', [
      '',
      ...ids,
      ...merges.values(),
    ]);
    const known = new Set((await students.execute()).map(({ id }) => id));
    const byStudent = new Map<string, RoundEntry>();
    for (const { student, entry } of entries) {
      const id = merges.get(student) ?? student;
      if (known.has(id)) byStudent.set(id, combinedEntry(byStudent.get(id) ?? entry, entry));
    }
    const results = [...byStudent].map(([id, entry]) => ({
      ...key,
      student_id: id,
      entry: JSON.stringify(entry),
    }));
    if (results.length > 0)
      await transaction
        .insertInto('results')
        .values(results)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    return ok({});
  });
}
