// The marker. The student's page, the console and the report all get their marks from these pure functions.
import { limits } from '../limits';
import { readNumber } from '../numbers';
import type { Key, Question } from './activity';
import { makeDrawing, parseDrawing, type Submission } from './answers';

export interface Mark {
  /** Of the answer as it stands. `written` is for the teacher to judge, and `unreadable` is asked for again. */
  status: 'blank' | 'written' | 'unreadable' | 'wrong' | 'right';
  /** Present if the key has an answer to the question. */
  tries?: {
    /** Up to and including the first right one. An answer that stands unchecked is the last. */
    count: number;
    first: string | null;
    firstRight: boolean;
  };
}

/** By question, in the activity's order. */
export type Marks = Record<string, Mark>;

/** Returns the one text for all the ways of writing an answer, or undefined if it cannot be read. */
export function readAnswer(question: Question, answer: string): string | undefined {
  switch (question.kind) {
    case 'number':
      return readNumber(answer)?.toString();
    case 'by-hand': {
      const { grid } = question.from;
      return (/^[.O\s]*$/.test(answer) && makeDrawing(grid, parseDrawing(grid, answer))) || undefined;
    }
    case 'words':
    case 'drawing':
      return undefined;
  }
}

/**
 * Returns the same list if `answer` is no new try: it cannot be read, or it has been tried.
 * So a try that is sent twice counts once.
 */
export function withTry(question: Question, tries: string[], answer: string): string[] {
  const read = readAnswer(question, answer);
  const isNew = read !== undefined && !tries.includes(read) && tries.length < limits.triesPerQuestion;
  return isNew ? [...tries, read] : tries;
}

export function markQuestion(question: Question, key: Key, { answers, tries }: Submission): Mark {
  const answer = answers[question.id]?.trim() ?? '';
  const solution = key[question.id];
  if (solution === undefined) return { status: answer ? 'written' : 'blank' };
  const read = readAnswer(question, answer);
  const all = [...new Set([...(tries[question.id] ?? []), ...(read === undefined ? [] : [read])])];
  const unread = answer ? 'unreadable' : 'blank';
  return {
    status: read === undefined ? unread : read === solution ? 'right' : 'wrong',
    tries: {
      count: all.indexOf(solution) + 1 || all.length,
      first: all[0] ?? null,
      firstRight: all[0] === solution,
    },
  };
}

export const markAll = (questions: readonly Question[], key: Key, submission: Submission): Marks =>
  Object.fromEntries(questions.map((question) => [question.id, markQuestion(question, key, submission)]));

export const isAnswered = ({ status }: Mark): boolean => status !== 'blank' && status !== 'unreadable';

export interface Score {
  rightFirstTime: number;
  rightInTheEnd: number;
  /** The questions that the key marks. */
  outOf: number;
  answered: number;
  /** All of them, with those that the teacher judges. */
  questions: number;
}

export function scoreOf(marks: Marks): Score {
  const all = Object.values(marks);
  return {
    rightFirstTime: all.filter(({ tries }) => tries?.firstRight).length,
    rightInTheEnd: all.filter(({ status }) => status === 'right').length,
    outOf: all.filter(({ tries }) => tries).length,
    answered: all.filter(isAnswered).length,
    questions: all.length,
  };
}
