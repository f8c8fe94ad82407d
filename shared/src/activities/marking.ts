// The marker. The student's page, the console and the gradebook all get their marks from these pure functions.
import { parsePrintoutAnswer } from '../check/answer';
import { limits } from '../limits';
import { readNumber } from '../numbers';
import { parseAttempt } from '../puzzles/attempt';
import { check, starsFor } from '../puzzles/checker';
import type { Puzzle } from '../puzzles/puzzle';
import { trailPuzzles } from '../puzzles/trail';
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
  /** Of a puzzle, which is right with one. */
  stars?: number;
}

/** By question, in the activity's order. */
export type Marks = Record<string, Mark>;

/** Returns the one text for all the ways of writing an answer, or undefined if it cannot be read. */
export function readAnswer(question: Question, answer: string): string | undefined {
  switch (question.kind) {
    case 'number':
      return readNumber(answer)?.toString();
    case 'choice':
      return /^\d$/.test(answer) && Number(answer) < question.choices.length ? answer : undefined;
    case 'by-hand': {
      const { grid } = question.from;
      return (/^[.O\s]*$/.test(answer) && makeDrawing(grid, parseDrawing(grid, answer))) || undefined;
    }
    case 'printout':
      return parsePrintoutAnswer(question, answer) && answer;
    case 'words':
    case 'drawing':
    case 'puzzle':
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

function markPuzzle(puzzle: Puzzle, answer: string): Mark {
  const attempt = parseAttempt(answer);
  if (!attempt?.length) return { status: answer ? 'unreadable' : 'blank' };
  const stars = starsFor(puzzle, check(puzzle, attempt).score);
  return { status: stars > 0 ? 'right' : 'wrong', stars };
}

export function markQuestion(question: Question, key: Key, { answers, tries }: Submission): Mark {
  const answer = answers[question.id]?.trim() ?? '';
  if (question.kind === 'puzzle') return markPuzzle(trailPuzzles[question.id], answer);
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

/** Returns the wrong first answer that most students gave, if at least two did. */
export function commonestMistake(marks: readonly Mark[]): { answer: string; count: number } | undefined {
  const counts = new Map<string, number>();
  for (const { tries } of marks)
    if (tries?.first && !tries.firstRight) counts.set(tries.first, (counts.get(tries.first) ?? 0) + 1);
  const [answer, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count > 1 ? { answer: answer!, count } : undefined;
}
