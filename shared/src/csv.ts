// Writes a table so that Excel and Sheets open it rightly, and nothing a user typed becomes a formula or a date.
/// <reference path="./patterns/papaparse.d.ts" />
import Papa from 'papaparse';

/** An `id` is for another program to match, so it is changed only if it would be a formula. */
export type Table = (string | number | { id: string } | undefined)[][];

/** Spreadsheets skip leading spaces, and take the full-width signs for the plain ones. */
const formula = /^\s*[=+\-@\t\r＝＋－＠]/;
const month =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
/** Text that a spreadsheet would turn into a date, a time or another number, such as 2-3, 1/2, 007 and May 5. */
const numberLike = new RegExp(
  `^(?![1-9]\\d{0,10}$|0$)(?=[^]*\\d)(?:[\\d\\s.,:/%()$€£e+-]|${month}|[ap]m)+$`,
  'i',
);
/** Without it, Excel reads accented letters in the computer's old code page. */
const byteOrderMark = '\ufeff';

/** Where the decimal mark is a comma, Excel expects semicolons between the fields. */
export function makeCsv(table: Table, decimalMark = '.'): string {
  const write = (cell: Table[number][number]) => {
    if (typeof cell === 'string') return formula.test(cell) || numberLike.test(cell) ? `'${cell}` : cell;
    if (typeof cell === 'object') return cell.id.replace(formula, "'$&");
    return cell === undefined || Number.isInteger(cell) ? cell : String(cell).replace('.', decimalMark);
  };
  const rows = table.map((row) => row.map(write));
  const options = {
    delimiter: decimalMark === ',' ? ';' : ',',
    quotes: (cell: unknown) => typeof cell === 'string',
  };
  return `${byteOrderMark}${Papa.unparse(rows, options)}\r\n`;
}

/** Without a locale, the system's. */
export const decimalMarkOf = (locale?: string): ',' | '.' =>
  (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
