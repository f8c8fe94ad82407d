// A class at a lesson in its room: sending it there and calling it back, and who is shown what of its work.
import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import type { OwnWork } from '@deerwood/shared/activities/answers';
import { isAnswered, type Marks } from '@deerwood/shared/activities/marking';
import { blankWork, marksOf, ownPartOf, type Work } from '@deerwood/shared/classes/work';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import type { HostIntent, ShownAnswer } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { ConsoleView, Report } from '@deerwood/shared/protocol/views';
import { fail } from '@deerwood/shared/result';
import { presentSeats, type RoomState, roundInPlay, type Seat, studentOf, workOf } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

export function sendToLesson({ state, record, updateClass }: TickContext, lesson: LessonId | null): Ack {
  if (lesson === state.lesson) return accepted;
  if (state.mode !== 'class' || (lesson && roundInPlay(state)?.paused === false)) return fail('notNow');
  record({ type: 'sentToLesson', lesson });
  if (lesson) updateClass({ type: 'lesson', lesson });
  state.classCopy.shownAnswer = null;
  return accepted;
}

/** Call after an accepted intent. A round never runs, and no podium is shown, while the class is looking elsewhere. */
export function callBackIfNeeded(context: TickContext, intent: HostIntent): void {
  if (intent.type === 'show' || roundInPlay(context.state)?.paused === false) sendToLesson(context, null);
}

/** The host sends the words that they saw, so a student cannot change them once they are on the projector. */
export function showAnswer({ state: { lesson, classCopy } }: TickContext, shown: ShownAnswer | null): Ack {
  if (!lesson) return fail('notNow');
  if (shown && !questionsOf(lessons[lesson], shown.seed).some(({ id }) => id === shown.question))
    return fail('malformed');
  classCopy.shownAnswer = shown;
  classCopy.changes++;
  return accepted;
}

const workOrBlank = (state: RoomState, seat: Seat, lesson: LessonId): Work =>
  workOf(state, seat, lesson) ?? blankWork(studentOf(state, seat)?.seed ?? 0);

function marksOfSeat(state: RoomState, seat: Seat, lesson: LessonId): Marks {
  const work = workOrBlank(state, seat, lesson);
  return marksOf(questionsOf(lessons[lesson], work.seed), keyOf(lessons[lesson], work.seed), work);
}

const byStudent = <Value>(seats: Seat[], valueFor: (seat: Seat) => Value): Record<number, Value> =>
  Object.fromEntries(seats.filter(({ bot }) => !bot).map((seat) => [seat.id, valueFor(seat)]));

/** Nothing until the lesson's work has been read, or a page would take work from an earlier day for none. */
export function ownWork(state: RoomState, seat: Seat | undefined): Partial<OwnWork> {
  const { lesson, classCopy } = state;
  return seat && lesson && classCopy.work.has(lesson) && studentOf(state, seat)?.seed
    ? ownPartOf(workOrBlank(state, seat, lesson))
    : {};
}

export function lessonProgress(state: RoomState): Pick<ConsoleView, 'progress' | 'marks'> {
  const { lesson } = state;
  if (!lesson) return {};
  const seats = presentSeats(state);
  const marks = byStudent(seats, (seat) => marksOfSeat(state, seat, lesson));
  return { marks, progress: byStudent(seats, ({ id }) => Object.values(marks[id]!).map(isAnswered)) };
}

/** A student who came after a lesson has no marks for it, which is not the same as none right. */
const hadLesson = (state: RoomState, seat: Seat, lesson: LessonId): boolean =>
  seat.attended?.includes(lesson) ||
  (lesson === state.lesson && seat.status === 'seated') ||
  !!workOf(state, seat, lesson);

/** `seats` are those in the report, which keeps a student who has gone until the host erases them. */
export const reportedLessons = (state: RoomState, seats: Seat[]): Report['lessons'] =>
  state.lessonsGiven.map((lesson) => ({
    lesson,
    answers: byStudent(seats, (seat) => workOrBlank(state, seat, lesson).answers),
    marks: byStudent(
      seats.filter((seat) => hadLesson(state, seat, lesson)),
      (seat) => marksOfSeat(state, seat, lesson),
    ),
  }));
