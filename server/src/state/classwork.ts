// A class's work on lessons: which one it is at, and each seat's answers and tries.
import { blankSubmission, type Submission, withAnswer } from '@deerwood/shared/activities/answers';
import type { LessonId } from '@deerwood/shared/lessons/ids';

interface SeatWork {
  /** A submission is replaced and never changed, so that its marks can be cached. */
  submissions: Partial<Record<LessonId, Submission>>;
  /** What the seat's answers take as they stand, and so in every snapshot. */
  heldBytes: number;
  /** What the seat's saves have added to the journal. */
  journalBytes: number;
}

export interface Classwork {
  /** Where the class is now. Null when it is in the game. */
  lesson: LessonId | null;
  /** Every lesson that it has been sent to, in that order. */
  given: LessonId[];
  seats: Record<number, SeatWork>;
  /** Of all seats. Erasing one does not shorten the journal. */
  journalBytes: number;
}

/** A save holds only what changed. Otherwise a paragraph would be stored afresh for every word of it. */
export interface AnswerEdited {
  type: 'answerEdited';
  seat: number;
  lesson: LessonId;
  question: string;
  /** How many characters stay at the answer's start and at its end. `text` takes the place of those between. */
  kept: [start: number, end: number];
  text: string;
  /** The answer as it was read, if it counts as a new try. */
  tried?: string;
}

export type ClassworkEvent = { type: 'sentToLesson'; lesson: LessonId | null } | AnswerEdited;

export const blankClasswork = (): Classwork => ({ lesson: null, given: [], seats: {}, journalBytes: 0 });

const blankWork: SeatWork = { submissions: {}, heldBytes: 0, journalBytes: 0 };

export const workOf = (classwork: Classwork, seat: number): SeatWork => classwork.seats[seat] ?? blankWork;

export const submissionOf = (classwork: Classwork, seat: number, lesson: LessonId): Submission =>
  workOf(classwork, seat).submissions[lesson] ?? blankSubmission;

export const jsonBytes = (value: string | AnswerEdited): number => Buffer.byteLength(JSON.stringify(value));

/** Returns the event that turns the stored answer into `answer`. */
export function editTo(
  classwork: Classwork,
  { seat, lesson, question, answer }: Pick<AnswerEdited, 'seat' | 'lesson' | 'question'> & { answer: string },
): AnswerEdited {
  const before = submissionOf(classwork, seat, lesson).answers[question] ?? '';
  const shorter = Math.min(before.length, answer.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === answer[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === answer.at(-1 - end)) end++;
  const text = answer.slice(start, answer.length - end);
  return { type: 'answerEdited', seat, lesson, question, kept: [start, end], text };
}

function applyEdit(classwork: Classwork, event: AnswerEdited): void {
  const {
    seat,
    lesson,
    question,
    kept: [start, end],
    text,
    tried,
  } = event;
  const work = workOf(classwork, seat);
  const { answers, tries } = submissionOf(classwork, seat, lesson);
  const before = answers[question] ?? '';
  const answer = before.slice(0, start) + text + before.slice(before.length - end);
  const submission = {
    answers: withAnswer(answers, question, answer),
    tries: tried === undefined ? tries : { ...tries, [question]: [...(tries[question] ?? []), tried] },
  };
  const eventBytes = jsonBytes(event);
  classwork.journalBytes += eventBytes;
  classwork.seats[seat] = {
    submissions: { ...work.submissions, [lesson]: submission },
    heldBytes: work.heldBytes + jsonBytes(answer) - jsonBytes(before),
    journalBytes: work.journalBytes + eventBytes,
  };
}

export function applyToClasswork(classwork: Classwork, event: ClassworkEvent): void {
  if (event.type === 'answerEdited') {
    applyEdit(classwork, event);
    return;
  }
  classwork.lesson = event.lesson;
  if (event.lesson && !classwork.given.includes(event.lesson)) classwork.given.push(event.lesson);
}
