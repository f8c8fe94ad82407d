// A class's work on the Lab's lessons: which one it is at, and each seat's answers.
import { type Answers, type LessonId, withAnswer } from '@deerwood/shared/lessons/titles';

interface SeatWork {
  answers: Partial<Record<LessonId, Answers>>;
  /** How often an answer has been saved. Each save lengthens the journal, so there is a limit. */
  saves: number;
}

export interface Classwork {
  /** Where the class is now. Null when it is in the game. */
  lesson: LessonId | null;
  /** Every lesson that it has been sent to, in that order. */
  given: LessonId[];
  seats: Record<number, SeatWork>;
}

export type ClassworkEvent =
  | { type: 'sentToLesson'; lesson: LessonId | null }
  | { type: 'answered'; seat: number; lesson: LessonId; question: string; answer: string };

export const blankClasswork = (): Classwork => ({ lesson: null, given: [], seats: {} });

export function applyToClasswork(classwork: Classwork, event: ClassworkEvent): void {
  if (event.type === 'sentToLesson') {
    classwork.lesson = event.lesson;
    if (event.lesson && !classwork.given.includes(event.lesson)) classwork.given.push(event.lesson);
    return;
  }
  const { answers, saves } = classwork.seats[event.seat] ?? { answers: {}, saves: 0 };
  classwork.seats[event.seat] = {
    answers: { ...answers, [event.lesson]: withAnswer(answers[event.lesson], event.question, event.answer) },
    saves: saves + 1,
  };
}

export const answersOf = (classwork: Classwork, seat: number, lesson: LessonId): Answers =>
  classwork.seats[seat]?.answers[lesson] ?? {};
