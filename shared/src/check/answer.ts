// A printout as the answer to a question: its grids in `.` and `O`, and nothing else of what was pasted.
import type { Cell } from '../life/cells';
import type { Grid } from '../life/grid';
import type { Printout } from './printout';

/** The forest that a program starts from, and how many generations it must print after that one. */
export interface PrintoutTask {
  from: { grid: Grid; cells: readonly Cell[] };
  generations: number;
}

/** Rows are parted by a space, and generations by a slash. */
export function makePrintoutAnswer({ width, height, generations }: Printout): string {
  const draw = (cells: Uint8Array, y: number) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => (cell ? 'O' : '.')).join('');
  return generations
    .map(({ cells }) => Array.from({ length: height }, (_, y) => draw(cells, y)).join(' '))
    .join('/');
}

/** The text may be anything. Returns undefined unless it is just the grids that the task asks for. */
export function parsePrintoutAnswer(
  { from, generations }: PrintoutTask,
  answer: string,
): Printout | undefined {
  const { width, height } = from.grid;
  const picture = new RegExp(`^[.O]{${width}}(?: [.O]{${width}}){${height - 1}}$`);
  const pictures = answer.split('/');
  if (pictures.length !== generations + 1 || !pictures.every((each) => picture.test(each))) return undefined;
  const cellsIn = (each: string) => Uint8Array.from(each.replaceAll(' ', ''), (mark) => Number(mark === 'O'));
  return { width, height, generations: pictures.map((each, number) => ({ number, cells: cellsIn(each) })) };
}
