// Reads a spreadsheet's grid, pasted or saved, with one cell of the sheet for each cell of the forest.
/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { largestSide, smallestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { checkMarks, type MarksSeen, meaningOf } from './marks';
import { type Pattern, RunList } from './pattern';
import { notes, type PatternRefusal, refuse } from './refusal';

interface Row {
  values: string[];
  /** As the spreadsheet numbers it. A value with a line break in it makes this differ from the line. */
  number: number;
  line: number;
}

/** Room for titles and labels beside the largest forest. */
const mostRowsOrColumns = 2 * largestSide + 100;

export function parseSheet(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  const delimiter = findDelimiter(lines);
  if (!delimiter || lines.slice(0, 200).some(isPrintedRow)) return undefined;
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
  const another = secondGridIn(table);
  if (another) return refuse('several-patterns', another.line);
  const skipped: string[] = [];
  const { body, labelColumn } = withoutTitles(table, skipped);
  if (body.length === 0) return undefined;
  const pattern = parseBody(...withoutMargins(body, labelColumn));
  if (!pattern.ok) return pattern;
  const { width, height } = pattern.value;
  return ok({ ...pattern.value, ownGrid: Math.min(width, height) >= smallestSide, notes: skipped });
}

const hasZeros = ({ values }: Row) => values.some((value) => isFilled(value) && meaningOf(value) === false);

/** Returns the first row of a grid that repeats the shape of one above it, as the generations of a printout do. */
function secondGridIn(rows: readonly Row[]): Row | undefined {
  const blocks: Row[][] = [[]];
  for (const row of rows) {
    if (isBlankLine(row) || (row.values.length === 1 && isText(row.values[0]!))) blocks.push([]);
    else blocks.at(-1)!.push(row);
  }
  const [first, second] = blocks.filter((block) => block.length >= smallestSide && block.some(hasZeros));
  return first?.length === second?.length ? second?.[0] : undefined;
}

/** Where every empty cell is written out, blanks around them are not cells, such as the one after a last comma. */
function withoutMargins(rows: readonly Row[], labelColumn: number): [readonly Row[], number] {
  if (!rows.some(hasZeros)) return [rows, labelColumn];
  const filled = rows.slice(rows.findIndex(hasValues), rows.findLastIndex(hasValues) + 1);
  const firstOf = ({ values }: Row) =>
    values.findIndex((value, column) => column > labelColumn && isFilled(value));
  const left = Math.min(...filled.map(firstOf).filter((column) => column >= 0));
  const cut = (row: Row) => ({ ...row, values: row.values.slice(0, row.values.findLastIndex(isFilled) + 1) });
  return [filled.map(cut), left - 1];
}

/** A row of an array, or the top of a frame. No spreadsheet writes those. */
const isPrintedRow = (line: string) =>
  /^[^"]{0,80}[[{(] ?['"]?\w{0,5}\W? ?,.*,|^\s*(?:\+[-=]|[┌╔┏])/.test(line);

/** Returns the separator that turns most lines into rows of cells, unless more lines than that are a picture's. */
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
    skipped.push(notes.skippedBlankLines());
  }

  const starts = body.map(({ values }) => values.findIndex(isFilled)).filter((column) => column >= 0);
  const column = Math.min(...starts);
  const labels = body.filter(hasValues).map(({ values }) => values[column] ?? '');
  const headings = rows[heading]?.values ?? [];
  const underEmptyCorner = headings[column]?.trim() === '' && headings.filter(isFilled).length > 1;
  const labelled = (labels.length > 1 && isLabels(labels)) || (underEmptyCorner && countsUp(labels));
  if (!labelled) return { body, labelColumn: -1 };
  skipped.push(notes.skippedLabels());
  // Where every row has a label, one without is only a gap.
  return { body: body.filter(hasValues), labelColumn: column };
}

function parseBody(rows: readonly Row[], labelColumn: number): Result<Pattern, PatternRefusal> {
  const runs = new RunList();
  const seen: MarksSeen = new Map();
  let width = 0;
  for (const [y, { values, number, line }] of rows.entries()) {
    width = Math.max(width, values.length - labelColumn - 1);
    if (width > largestSide || y >= largestSide) return refuse('too-large', line);
    for (let column = labelColumn + 1; column < values.length; column++) {
      const value = values[column]!;
      const alive = meaningOf(value);
      if (alive === undefined) return refuse('bad-value', line, value, number, column + 1);
      if (alive) runs.add(column - labelColumn - 1, y);
      if (alive && !seen.has(value.trim())) seen.set(value.trim(), line);
    }
  }
  // A mix of 1 and x is plain enough. Only an o could be a nought.
  const clear = seen.has('o') || seen.has('O') ? checkMarks(seen) : ok(undefined);
  return clear.ok ? ok({ runs: runs.finish(), width, height: rows.length }) : clear;
}

const isNumber = (value: string): boolean => /^[+-]?\d[\d.,]*$/.test(value.trim());
const isFilled = (value: string): boolean => value.trim() !== '';
const isText = (value: string) => meaningOf(value) === undefined && !isNumber(value);

/** Whether the values count up in ones, from 0 or 1. */
function countsUp(values: readonly string[]): boolean {
  const first = Number(values[0]);
  return (
    (first === 0 || first === 1) && values.every((value, i) => isFilled(value) && Number(value) === first + i)
  );
}

/** Counting labels are told from deer by reaching 2. */
const isLabels = (values: readonly string[]): boolean =>
  values.length > 0 && (values.every(isText) || (countsUp(values) && Number(values.at(-1)) >= 2));

/** Whether a row is words or column headings. A row of deer with one slip in it is not. */
function isTitle(row: readonly string[]): boolean {
  const filled = row.filter(isFilled);
  const words = filled.filter(isText);
  if (words.length === 0) return isLabels(filled);
  if (isText(filled[0]!) && filled.length > 2 && isLabels(filled.slice(1))) return true;
  const cells = filled.filter((value) => meaningOf(value) !== undefined);
  const startsWithWord = isText(filled[0]!) && filled[0]!.trim().length > 2;
  return words.length > cells.length + (startsWithWord ? -1 : 1);
}
