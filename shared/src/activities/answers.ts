// A student's answers. They are kept and sent as text, drawings included.
import { type Cell, cellsOf } from '../life/cells';
import type { Grid } from '../life/grid';
import type { Question } from './activity';

/** By question: the answer as it stands, just as it was typed. A question left blank is missing. */
export type Answers = Record<string, string>;

/** By question: the different answers that were checked, in order, as `readAnswer` gives them. */
export type Tries = Record<string, string[]>;

/** One student's work on one activity. */
export interface Submission {
  answers: Answers;
  tries: Tries;
}

/** What a student may see of their work before it is given back. */
export interface OwnWork extends Submission {
  /** Which version of the activity they have. */
  seed: number;
  /** By question: answers that another device replaced without having seen them, oldest first. */
  displaced: Record<string, string[]>;
}

export const blankSubmission: Submission = { answers: {}, tries: {} };

/** Returns a copy. An empty answer takes the earlier one back. */
export function withAnswer(answers: Answers, question: string, answer: string): Answers {
  const { [question]: _, ...others } = answers;
  return answer === '' ? others : { ...others, [question]: answer };
}

/** Returns the grid on which the question is answered, if it is answered on one. */
export function gridOf(question: Question): Grid | undefined {
  if (question.kind === 'drawing') return question.grid;
  return question.kind === 'by-hand' ? question.from.grid : undefined;
}

/** Returns every row of the grid in `.` and `O`, parted by spaces; or nothing, if there are no deer. */
export function makeDrawing({ width, height }: Grid, cells: readonly Cell[]): string {
  if (cells.length === 0) return '';
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [x, y] of cells) rows[y]![x] = 'O';
  return rows.map((row) => row.join('')).join(' ');
}

/** The text may be anything. What lies outside the grid is dropped. */
export const parseDrawing = ({ width, height }: Grid, drawing: string): Cell[] =>
  cellsOf(drawing).filter(([x, y]) => x < width && y < height);
