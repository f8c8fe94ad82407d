// Sending a class to a lesson, calling it back, and saving its answers.
import { isAnswered, questionsOf } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import type { Answers, LessonId } from '@deerwood/shared/lessons/titles';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent, PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { LessonProgress, Report } from '@deerwood/shared/protocol/views';
import { fail } from '@deerwood/shared/result';
import { answersOf } from '../state/classwork';
import { presentSeats, type RoomState, reportedSeats, roundInPlay, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

export function sendToLesson({ state, record }: TickContext, lesson: LessonId | null): Ack {
  if (lesson === state.classwork.lesson) return accepted;
  if (state.mode !== 'class' || (lesson && roundInPlay(state)?.paused === false)) return fail('notNow');
  record({ type: 'sentToLesson', lesson });
  return accepted;
}

/** Pre: the intent was accepted. A round never runs, and no podium is shown, while the class is looking elsewhere. */
export function callBackIfNeeded(context: TickContext, intent: HostIntent): void {
  if (intent.type === 'show' || roundInPlay(context.state)?.paused === false) sendToLesson(context, null);
}

/** An answer is still taken after the class is called back: the last words typed may be on their way. */
export function saveAnswer(
  { state: { classwork }, record }: TickContext,
  seat: Seat,
  { lesson, question, answer }: Extract<PlayerIntent, { type: 'answer' }>,
): Ack {
  if (!classwork.given.includes(lesson)) return fail('notNow');
  if (!questionsOf(lessons[lesson]).some(({ id }) => id === question)) return fail('malformed');
  if (answer === (answersOf(classwork, seat.id, lesson)[question] ?? '')) return accepted;
  if ((classwork.seats[seat.id]?.saves ?? 0) >= limits.answerSavesPerSeat) return fail('tooLarge');
  record({ type: 'answered', seat: seat.id, lesson, question, answer });
  return accepted;
}

const students = (state: RoomState): Seat[] => presentSeats(state).filter(({ bot }) => !bot);

export function ownAnswers({ classwork }: RoomState, seat: Seat | undefined): Answers | undefined {
  return seat && classwork.lesson ? answersOf(classwork, seat.id, classwork.lesson) : undefined;
}

export function lessonProgress(state: RoomState): LessonProgress | undefined {
  const { lesson } = state.classwork;
  if (!lesson) return undefined;
  const questions = questionsOf(lessons[lesson]);
  return Object.fromEntries(
    students(state).map(({ id }) => {
      const answers = answersOf(state.classwork, id, lesson);
      return [id, questions.map((question) => isAnswered(question, answers))];
    }),
  );
}

export function reportedLessons(state: RoomState): Report['lessons'] {
  return state.classwork.given.map((lesson) => ({
    lesson,
    answers: Object.fromEntries(
      reportedSeats(state).flatMap(({ id, bot }) =>
        bot ? [] : [[id, answersOf(state.classwork, id, lesson)]],
      ),
    ),
  }));
}
