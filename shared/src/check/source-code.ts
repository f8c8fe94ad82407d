// Writes a forest as an array to paste into a program.
import type { Cell } from '../life/cells';
import { arrayOf, type Size } from './printout';

export const languages = ['Java', 'Python', 'JavaScript', 'C'] as const;
export type Language = (typeof languages)[number];

/** The array is indexed [row][column], with 1 for a deer. */
export function makeArray(language: Language, size: Size, deer: readonly Cell[]): string {
  const { width, height } = size;
  const cells = arrayOf(size, deer);
  const [declaration, open, close, end] = {
    Java: ['int[][] forest', '{', '}', ';'],
    Python: ['forest', '[', ']', ''],
    JavaScript: ['let forest', '[', ']', ';'],
    C: [`int forest[${height}][${width}]`, '{', '}', ';'],
  }[language];
  const rows = Array.from({ length: height }, (_, y) =>
    cells.subarray(y * width, (y + 1) * width).join(', '),
  );
  return [
    `${declaration} = ${open}`,
    ...rows.map((row) => `    ${open}${row}${close},`),
    `${close}${end}\n`,
  ].join('\n');
}
