// A class at its lessons: sending it there and calling it back, and saving and marking its answers.
import { keyOf, questionsOf, seedOf } from '@deerwood/shared/activities/activity';
import { blankSubmission, type Submission } from '@deerwood/shared/activities/answers';
import { isAnswered, type Marks, markAll, withTry } from '@deerwood/shared/activities/marking';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent, PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { ConsoleView, Report, YouView } from '@deerwood/shared/protocol/views';
import { fail } from '@deerwood/shared/result';
import { type Classwork, editTo, jsonBytes, submissionOf, workOf } from '../state/classwork';
import { presentSeats, type RoomState, roundInPlay, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import { TokenBucket } from '../token-bucket';

export function sendToLesson({ state, record }: TickContext, lesson: LessonId | null): Ack {
  if (lesson === state.classwork.lesson) return accepted;
  if (state.mode !== 'class' || (lesson && roundInPlay(state)?.paused === false)) return fail('notNow');
  record({ type: 'sentToLesson', lesson });
  return accepted;
}

/** Call after an accepted intent. A round never runs, and no podium is shown, while the class is looking elsewhere. */
export function callBackIfNeeded(context: TickContext, intent: HostIntent): void {
  if (intent.type === 'show' || roundInPlay(context.state)?.paused === false) sendToLesson(context, null);
}

/** By seat, so that connecting again does not refill them. */
const saveRates = new WeakMap<Seat, { saves: TokenBucket; bytes: TokenBucket }>();

function saveRatesOf(seat: Seat) {
  if (!saveRates.has(seat)) {
    saveRates.set(seat, {
      saves: new TokenBucket(limits.answerSavesBurst, limits.answerSavesPerSecond),
      bytes: new TokenBucket(limits.answerBytesHeld, limits.answerBytesPerSecond),
    });
  }
  return saveRates.get(seat)!;
}

/** Someone with many seats cannot take the space of those who have written little. */
const journalLimitOf = ({ journalBytes }: Classwork): number =>
  journalBytes < limits.roomBytes / 2 ? limits.answerJournalBytes : limits.answerJournalBytesAssured;

/** An answer is still taken after the class is called back: the last words typed may be on their way. */
export function saveAnswer(
  { state: { classwork }, record, nowMs }: TickContext,
  seat: Seat,
  { lesson, question: id, answer, draft }: Extract<PlayerIntent, { type: 'answer' }>,
): Ack {
  if (!classwork.given.includes(lesson)) return fail('notNow');
  const rates = saveRatesOf(seat);
  if (!rates.saves.spend(nowMs)) return fail('tooFast');
  const question = questionsOf(lessons[lesson], seedOf(seat.id)).find((each) => each.id === id);
  if (!question) return fail('malformed');
  const { answers, tries } = submissionOf(classwork, seat.id, lesson);
  const [before = '', earlier = []] = [answers[id], tries[id]];
  const tried = draft ? undefined : withTry(question, earlier, answer)[earlier.length];
  if (answer === before && tried === undefined) return accepted;

  const event = { ...editTo(classwork, { seat: seat.id, lesson, question: id, answer }), tried };
  const [bytes, growth] = [jsonBytes(event), jsonBytes(answer) - jsonBytes(before)];
  const { heldBytes, journalBytes } = workOf(classwork, seat.id);
  if (growth > 0 && heldBytes + growth > limits.answerBytesHeld) return fail('tooLarge');
  if (journalBytes + bytes > journalLimitOf(classwork)) return fail('tooLarge');
  if (!rates.bytes.spend(nowMs, bytes)) return fail('tooFast');
  record(event);
  return accepted;
}

const marked = new WeakMap<Submission, Marks>();

/** A submission is marked once, however often it is looked at. */
function marksOf(classwork: Classwork, seat: number, id: LessonId): Marks {
  const submission = submissionOf(classwork, seat, id);
  const [lesson, seed] = [lessons[id], seedOf(seat)];
  const marks = marked.get(submission) ?? markAll(questionsOf(lesson, seed), keyOf(lesson, seed), submission);
  // Every lesson shares the blank one.
  if (submission !== blankSubmission) marked.set(submission, marks);
  return marks;
}

const byStudent = <Value>(seats: Seat[], valueFor: (seat: number) => Value): Record<number, Value> =>
  Object.fromEntries(seats.filter(({ bot }) => !bot).map(({ id }) => [id, valueFor(id)]));

export function ownSubmission(
  { classwork }: RoomState,
  seat: Seat | undefined,
): Pick<YouView, 'answers' | 'tries'> {
  return seat && classwork.lesson ? submissionOf(classwork, seat.id, classwork.lesson) : {};
}

export function lessonProgress(state: RoomState): Pick<ConsoleView, 'progress' | 'marks'> {
  const { classwork } = state;
  const { lesson } = classwork;
  if (!lesson) return {};
  const seats = presentSeats(state);
  const marks = byStudent(seats, (seat) => marksOf(classwork, seat, lesson));
  return { marks, progress: byStudent(seats, (seat) => Object.values(marks[seat]!).map(isAnswered)) };
}

/** A student who came after a lesson has no marks for it, which is not the same as none right. */
const hadLesson = (classwork: Classwork, { id, status, attended = [] }: Seat, lesson: LessonId): boolean =>
  attended.includes(lesson) ||
  (lesson === classwork.lesson && status === 'seated') ||
  lesson in workOf(classwork, id).submissions;

/** `seats` are those in the report, which keeps a student who has gone until the host erases them. */
export const reportedLessons = ({ classwork }: RoomState, seats: Seat[]): Report['lessons'] =>
  classwork.given.map((lesson) => ({
    lesson,
    answers: byStudent(seats, (seat) => submissionOf(classwork, seat, lesson).answers),
    marks: byStudent(
      seats.filter((seat) => hadLesson(classwork, seat, lesson)),
      (seat) => marksOf(classwork, seat, lesson),
    ),
  }));
