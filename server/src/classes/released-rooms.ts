// The migration of a class's room from database format 1, whose journal held names and answers. They move to the
// tables, and the journal is written again without them. Its first batch goes last, so a migration that is cut short
// is done again.
import { commonSeed, keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { blankWork, withSave } from '@deerwood/shared/classes/work';
import { type LessonId, lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { anonymousName } from '../seats/names';
import { erasedIn } from '../storage/class-erasure';
import type { Database } from '../storage/database';
import { type BatchRow, deleteSnapshot, readPages } from '../storage/journal-rows';
import { timeOfUse } from '../storage/retention-clock';
import type { Sql } from '../storage/schema';
import { openLesson } from './assignments';
import { classRow } from './class-store';
import { newClassRow } from './classes';
import { insertStudent } from './students';
import { writeSubmission } from './submissions';

interface Names {
  name?: string;
  realName?: string | null;
}

/** The events that matter here, as format 1 stored them. */
type OldEvent =
  | { type: 'opened'; mode: string; hostKeyHash: string; classId?: string }
  | { type: 'seated'; seat: Names & { id: number; bot: string | null; status?: string } }
  | { type: 'seatChanged'; seat: number; change: Names & { gone?: boolean } }
  | { type: 'sentToLesson'; lesson: LessonId | null }
  | { type: 'answered'; seat: number; lesson: LessonId; question: string; answer: string }
  | { type?: undefined };

interface OldStudent extends Names {
  answers: Map<LessonId, Map<string, string>>;
}

const classIdOf = (roomId: string) => `room-${roomId}`;
const studentIdOf = (seat: number) => `seat-${seat}`;

/** A batch that is damaged is left as it is, for the room's own check to find. */
function eventsOf({ events }: BatchRow): OldEvent[] | undefined {
  try {
    return [...JSON.parse(events)];
  } catch {
    return undefined;
  }
}

async function gather(sql: Sql, roomId: string) {
  const students = new Map<number, OldStudent>();
  const given = new Set<LessonId>();
  const bots = new Set<number>();
  for await (const page of readPages(sql, roomId, 1, Infinity)) {
    for (const event of page.flatMap((batch) => eventsOf(batch) ?? [])) {
      if (event.type === 'sentToLesson' && event.lesson) given.add(event.lesson);
      if (event.type === 'seated') {
        const { id, name, realName, bot } = event.seat;
        if (bot) bots.add(id);
        else students.set(id, { name, realName, answers: new Map() });
      }
      if (event.type === 'seatChanged') {
        if (event.change.gone) students.delete(event.seat);
        Object.assign(students.get(event.seat) ?? {}, event.change);
      }
      if (event.type === 'answered') {
        const { answers } = students.get(event.seat) ?? {};
        answers?.set(event.lesson, new Map(answers.get(event.lesson)).set(event.question, event.answer));
      }
    }
  }
  return { students, given, bots };
}

/** The room's key becomes a teacher's key, with this one class. Its students are on the roster in the order in which they came. */
async function addClass(
  transaction: Sql,
  roomId: string,
  keyHash: string,
  dateMs: number,
  { students, given }: Awaited<ReturnType<typeof gather>>,
) {
  const id = classIdOf(roomId);
  const erased = await erasedIn(transaction, id);
  if (erased.has('') || (await classRow(transaction, id))) return;
  const usedAtMs = await timeOfUse(transaction, dateMs);
  await transaction
    .insertInto('teachers')
    .values({ id, key_hash: keyHash, used_at_ms: usedAtMs })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = { ...newClassRow(id, id, usedAtMs), saves: 1, settings: null };
  await transaction.insertInto('classes').values(row).execute();
  await transaction
    .insertInto('periods')
    .values({ class_id: id, room_id: roomId, code: roomId, opened_at_ms: dateMs })
    .execute();
  for (const [i, lesson] of [...given].entries()) await openLesson(transaction, id, lesson, dateMs + i);

  for (const [seat, { name, realName, answers }] of students) {
    const student = studentIdOf(seat);
    if (erased.has(student)) continue;
    await insertStudent(transaction, row, student, { name, real_name: realName, position: seat });
    for (const [lesson, typed] of answers) {
      const key = keyOf(lessons[lesson], commonSeed);
      // Format 1 did not tell a try from typing.
      const work = questionsOf(lessons[lesson], commonSeed).reduce(
        (work, question) =>
          withSave(
            work,
            question,
            key,
            {
              question: question.id,
              answer: typed.get(question.id) ?? '',
              draft: true,
            },
            0,
          ),
        blankWork(commonSeed),
      );
      const assignment = {
        id: lessonAssignmentId(lesson),
        activity: JSON.stringify({ kind: 'lesson', lesson }),
      };
      await writeSubmission(transaction, row, assignment, student, work, {
        changed_at_ms: null,
        handed_in_at_ms: null,
      });
    }
  }
}

function withoutNames<Fields extends Names>({ realName: _, ...fields }: Fields, seat: number) {
  return fields.name === undefined ? fields : { ...fields, name: anonymousName(seat, fields.name) };
}

function scrubbed(event: OldEvent, roomId: string, bots: Set<number>): object[] {
  switch (event.type) {
    case 'opened':
      return [{ ...event, classId: classIdOf(roomId) }];
    case 'seated': {
      const { seat } = event;
      const isOld = !seat.status && !seat.bot;
      return [
        isOld ? { ...event, seat: { ...withoutNames(seat, seat.id), student: studentIdOf(seat.id) } } : event,
      ];
    }
    case 'seatChanged':
      return [bots.has(event.seat) ? event : { ...event, change: withoutNames(event.change, event.seat) }];
    case 'answered':
      return [];
    default:
      return [event];
  }
}

/** Does nothing to any other room. Pre: no server is running the room. */
export async function moveClassOutOfJournal(
  database: Database,
  roomId: string,
  dateMs: number,
): Promise<void> {
  const { sql } = database;
  const first = await sql
    .selectFrom('batches')
    .select(['sequence', 'events'])
    .where('code', '=', roomId)
    .where('sequence', '=', 1)
    .executeTakeFirst();
  const opened = first && eventsOf(first)?.[0];
  if (!first || opened?.type !== 'opened' || opened.mode !== 'class' || opened.classId) return;
  const found = await gather(sql, roomId);
  await sql
    .transaction()
    .execute((transaction) => addClass(transaction, roomId, opened.hostKeyHash, dateMs, found));

  const rewrite = (page: BatchRow[]) =>
    sql.transaction().execute(async (transaction) => {
      await deleteSnapshot(transaction, roomId);
      for (const batch of page) {
        const events =
          JSON.stringify(eventsOf(batch)?.flatMap((event) => scrubbed(event, roomId, found.bots))) ??
          batch.events;
        if (events !== batch.events)
          await transaction
            .updateTable('batches')
            .set({ events })
            .where('code', '=', roomId)
            .where('sequence', '=', batch.sequence)
            .execute();
      }
      await database.requestRewrite(transaction);
    });
  for await (const page of readPages(sql, roomId, 2, Infinity)) await rewrite(page);
  await rewrite([first]);
  await database.scrub();
}
