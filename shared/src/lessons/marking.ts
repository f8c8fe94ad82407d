// Answers as text, which is how they are kept and sent, and the marking of those that have one right answer.
import { packCells } from '../game/packed-cells';
import { parseWhole } from '../lab/parse-whole';
import { type Cell, cellsOf } from '../life/cells';
import type { Grid } from '../life/grid';
import { type Marking, mark, type SolvedCell, solve } from '../rounds/predict/solution';
import type { Question } from './lesson';

type ByHand = Extract<Question, { kind: 'by-hand' }>;

/** Post: every row of the grid in `.` and `O`, parted by spaces; or nothing, if there are no deer. */
export function makeDrawing({ width, height }: Grid, cells: readonly Cell[]): string {
  if (cells.length === 0) return '';
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [x, y] of cells) rows[y]![x] = 'O';
  return rows.map((row) => row.join('')).join(' ');
}

/** The text may be anything. Post: every cell is inside the grid. */
export const parseDrawing = ({ width, height }: Grid, drawing: string): Cell[] =>
  cellsOf(drawing).filter(([x, y]) => x < width && y < height);

/** Post: the grid on which the question is answered, if it is answered on one. */
export function gridOf(question: Question): Grid | undefined {
  if (question.kind === 'drawing') return question.grid;
  return question.kind === 'by-hand' ? question.from.grid : undefined;
}

export function markByHand(
  { from, generations }: ByHand,
  answer: string,
): Marking & { solution: SolvedCell[] } {
  const { grid } = from;
  const solution = solve({ grid, cells: packCells(from.cells, grid.width), generations });
  return { solution, ...mark(solution, packCells(parseDrawing(grid, answer), grid.width)) };
}

/** Post: undefined for a question that only a person can judge. */
export function isRight(question: Question, answer: string): boolean | undefined {
  if (question.kind === 'number') return parseWhole(answer) === question.answer();
  if (question.kind !== 'by-hand') return undefined;
  return markByHand(question, answer).right.every(Boolean);
}
