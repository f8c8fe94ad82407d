// Reads a spreadsheet's grid, pasted or saved, with one cell of the sheet for each cell of the forest.
/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { largestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { checkMarks, type MarksSeen } from './marks';
import type { Pattern } from './pattern';
import { type Refusal, refuse } from './refusal';
import { RunList } from './run-list';
import { countsUp, isFilled, isLabels, isNumber, isTitle, meaningOf } from './sheet-values';
import { notes } from './text';

interface Row {
  values: string[];
  /** As the spreadsheet numbers it. A value with a line break in it makes this differ from the line. */
  number: number;
  line: number;
}

/** Room for titles and labels beside the largest forest. */
const mostRowsOrColumns = 2 * largestSide + 100;

export function parseSheet(lines: readonly string[]): Result<Pattern, Refusal> | undefined {
  const delimiter = findDelimiter(lines);
  if (!delimiter) return undefined;
  const used = lines.slice(0, lines.findLastIndex((line) => line !== '') + 1);
  if (used.length > mostRowsOrColumns) return refuse('too-large', largestSide + 1);
  const wide = used.findIndex(
    (line) => line.split(delimiter, mostRowsOrColumns).length === mostRowsOrColumns,
  );
  if (wide >= 0) return refuse('too-large', wide + 1);
  const { data, errors } = Papa.parse(used.join('\n'), { delimiter, newline: '\n' });
  let nextLine = 1;
  const rows = data.map((values, index): Row => {
    const line = nextLine;
    for (const value of values) if (value.length > 1) nextLine += value.split('\n').length - 1;
    nextLine++;
    return { values, number: index + 1, line };
  });
  if (errors[0]) return refuse('bad-quotes', rows[errors[0].row ?? 0]?.line);
  // A Markdown table has a row of dashes under its first row.
  const table = rows.filter(
    ({ values }) => delimiter !== '|' || !values.some((value) => value.includes('--')),
  );
  const skipped: string[] = [];
  const { body, labelColumn } = withoutTitles(table, skipped);
  if (body.length === 0) return undefined;
  const pattern = parseBody(body, labelColumn);
  return pattern.ok ? ok({ ...pattern.value, notes: skipped }) : pattern;
}

/** Post: the separator that turns most lines into rows of cells, unless more lines than that are a picture's. */
function findDelimiter(lines: readonly string[]): string | undefined {
  const sample = lines
    .filter(isFilled)
    .slice(0, 200)
    .map((line) => line.slice(0, 10_000));
  const isRow = (line: string, delimiter: string) => {
    const values = line.split(delimiter, largestSide);
    const filled = values.filter(isFilled);
    const cells = filled.filter(
      (value) => meaningOf(value) !== undefined || isNumber(value.replaceAll(',', ' ')),
    );
    return values.length > 1 && 2 * cells.length >= filled.length;
  };
  let best: string | undefined;
  let most = sample.filter((line) => /^[.O*]{2,}$/i.test(line.trim())).length;
  for (const delimiter of ['\t', ';', '|', ',']) {
    const count = sample.filter((line) => isRow(line, delimiter)).length;
    if (count > most) [best, most] = [delimiter, count];
  }
  return best;
}

const isBlankLine = ({ values }: Row) => values.length === 1 && !isFilled(values[0]!);
const hasValues = ({ values }: Row) => values.some(isFilled);
const textOf = ({ values }: Row) => values.filter(isFilled).join(' ');

function withoutTitles(rows: readonly Row[], skipped: string[]): { body: Row[]; labelColumn: number } {
  const isCells = (row: Row) => hasValues(row) && !isTitle(row.values);
  const isTotal = (row: Row) => /^\s*(total|sum)/i.test(textOf(row));
  const [first, last] = [rows.findIndex(isCells), rows.findLastIndex((row) => isCells(row) && !isTotal(row))];
  // Rows of separators alone are empty rows of the forest, unless they lie beyond a title.
  const heading = rows.slice(0, first < 0 ? undefined : first).findLastIndex((row) => textOf(row) !== '');
  const footer = rows.findIndex((row, index) => index > Math.max(last, heading) && textOf(row) !== '');
  for (const row of [rows[heading], rows[footer]]) {
    if (row && !/^sep=/i.test(textOf(row))) skipped.push(notes.skipped(textOf(row)));
  }
  let body = rows.slice(heading + 1, footer < 0 ? undefined : footer);
  body = body.slice(
    body.findIndex((row) => !isBlankLine(row)),
    body.findLastIndex((row) => !isBlankLine(row)) + 1,
  );
  // Where empty cells are written as 0, an empty row would be too.
  if (body.some(isBlankLine) && body.some(({ values }) => values.includes('0'))) {
    body = body.filter((row) => !isBlankLine(row));
    skipped.push(notes.skippedBlankLines);
  }

  const starts = body.map(({ values }) => values.findIndex(isFilled)).filter((column) => column >= 0);
  const column = Math.min(...starts);
  const labels = body.filter(hasValues).map(({ values }) => values[column] ?? '');
  const headings = rows[heading]?.values ?? [];
  const underEmptyCorner = headings[column]?.trim() === '' && headings.filter(isFilled).length > 1;
  const labelled = (labels.length > 1 && isLabels(labels)) || (underEmptyCorner && countsUp(labels));
  if (!labelled) return { body, labelColumn: -1 };
  skipped.push(notes.skippedLabels);
  // Where every row has a label, one without is only a gap.
  return { body: body.filter(hasValues), labelColumn: column };
}

function parseBody(rows: readonly Row[], labelColumn: number): Result<Pattern, Refusal> {
  const runs = new RunList();
  const seen: MarksSeen = new Map();
  let width = 0;
  for (const [y, { values, number, line }] of rows.entries()) {
    width = Math.max(width, values.length - labelColumn - 1);
    if (width > largestSide || y >= largestSide) return refuse('too-large', line);
    for (let column = labelColumn + 1; column < values.length; column++) {
      const value = values[column]!;
      const alive = meaningOf(value);
      if (alive === undefined) {
        const pairs = rows.every((row) => row.values.length === 2 && row.values.every(isNumber));
        return pairs
          ? refuse('maybe-coordinates', line)
          : refuse('bad-value', line, value, number, column + 1);
      }
      if (alive) runs.add(column - labelColumn - 1, y);
      if (alive && !seen.has(value.trim())) seen.set(value.trim(), line);
    }
  }
  // A mix of 1 and x is plain enough. Only an o could be a nought.
  const clear = seen.has('o') || seen.has('O') ? checkMarks(seen) : ok(undefined);
  return clear.ok ? ok({ runs: runs.finish(), width, height: rows.length }) : clear;
}
