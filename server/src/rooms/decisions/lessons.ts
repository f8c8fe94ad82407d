// Sending a class to a lesson, calling it back, and saving its answers.

import { questionsOf } from '@deerwood/shared/lab/lessons/lesson';
import { lessons } from '@deerwood/shared/lab/lessons/lessons';
import type { LessonId } from '@deerwood/shared/lab/lessons/titles';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent, PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { answersOf } from '../classwork';
import { roundInPlay, type Seat } from '../state';
import { accepted, type Desk } from './desk';

export function sendToLesson({ state, record }: Desk, lesson: LessonId | null): Ack {
  if (lesson === state.classwork.lesson) return accepted;
  if (state.mode !== 'class' || (lesson && roundInPlay(state)?.paused === false)) return fail('notNow');
  record({ type: 'sentToLesson', lesson });
  return accepted;
}

/** Pre: the intent was accepted. A round never runs, and no podium is shown, while the class is looking elsewhere. */
export function callBackIfNeeded(desk: Desk, intent: HostIntent): void {
  if (intent.type === 'show' || roundInPlay(desk.state)?.paused === false) sendToLesson(desk, null);
}

/** An answer is still taken after the class is called back: the last words typed may be on their way. */
export function saveAnswer(
  { state: { classwork }, record }: Desk,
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
