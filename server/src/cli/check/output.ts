// The output of `deerwood check`: a report on one printout, or a table of several.

import { type Check, type checkOutput, summaryOf, type WrongCell } from '@deerwood/shared/check/check';
import { arrayOf, indexesAround, type Printout } from '@deerwood/shared/check/printout';
import { testForest, testSize, testSteps } from '@deerwood/shared/check/test-forest';
import {
  causeNames,
  describeEdges,
  describeReading,
  explainBug,
  explainCrash,
  explainWrongCell,
  headline,
  introduceBugs,
  tooTame,
} from '@deerwood/shared/check/wording';
import { decimalMarkOf, makeCsv } from '@deerwood/shared/csv';
import { describeRefusal } from '@deerwood/shared/patterns/refusal';
import type { CheckFlags } from './flags';

export interface HandIn {
  file: string;
  result: ReturnType<typeof checkOutput>;
}

/** A student chose the file's name, so nothing in it may be obeyed by a terminal. */
export const printable = (name: string): string => name.replace(/\p{C}/gu, '?');

const jsonOf = (result: HandIn['result']) =>
  result.ok
    ? summaryOf(result.value)
    : {
        ok: false,
        generations: 0,
        edges: null,
        firstWrong: null,
        cause: null,
        error: describeRefusal(result.error),
      };

export function formatOne(format: CheckFlags['format'], result: HandIn['result']): string {
  if (format === 'json') return `${JSON.stringify(jsonOf(result))}\n`;
  return result.ok ? `${paragraphsOf(result.value).join('\n\n')}\n` : '';
}

function paragraphsOf({ checked, crash, rule, notes }: Check): string[] {
  const crashed = crash ? [`${causeNames.indexOutOfBounds}\n${explainCrash(crash)}`] : [];
  if (!checked) return crashed;
  const { reading, verdict } = checked;
  const opening = `${headline(verdict, reading.generations.length)}. ${describeEdges(verdict)}`;
  const closing = [describeReading(reading), ...notes].join('\n');
  if (verdict.kind === 'right') {
    const hidden = [tooTame(), ...verdict.hidden.map((cause) => `- ${causeNames[cause]}`)].join('\n');
    return [...crashed, opening, ...(verdict.hidden.length > 0 ? [hidden, offerOfForest()] : []), closing];
  }
  const { firstWrong, bugs } = verdict;
  return [
    ...crashed,
    opening,
    aroundWrongCell(reading, firstWrong),
    explainWrongCell(firstWrong, rule),
    ...[introduceBugs(bugs) ?? []].flat(),
    ...bugs.map((bug) => `${causeNames[bug.cause]}\n${explainBug(bug, rule)}`),
    ...(bugs.length > 1 ? [offerOfForest()] : []),
    closing,
  ];
}

function offerOfForest(): string {
  const cells = arrayOf(testSize, testForest(0));
  const { width, height } = testSize;
  const rows = Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width).join(' '));
  return [
    `This forest shows the usual mistakes. Print it, and the ${testSteps} generations after it:`,
    ...rows,
  ].join('\n');
}

/** Two of these fit side by side in 80 columns. */
const mostShown = 11;

/** Draws the grid with the wrong cell beside the one before it, with that cell in brackets. */
function aroundWrongCell(printout: Printout, { generation, row, column }: WrongCell): string {
  const rows = indexesAround(row, printout.height, mostShown);
  const columns = indexesAround(column, printout.width, mostShown);
  const at = printout.generations.findIndex(({ number }) => number === generation);
  const [before, after] = printout.generations.slice(at - 1, at + 1).map(({ number, cells }) => {
    const draw = (x: number, y: number) => {
      const mark = cells[y * printout.width + x] ? 'O' : '.';
      return x === column && y === row ? `(${mark})` : ` ${mark} `;
    };
    return [
      `    Generation ${number}`,
      `   ${columns.map((x) => String(x).padStart(3)).join('')}`,
      ...rows.map((y) => `${String(y).padStart(3)} ${columns.map((x) => draw(x, y)).join('')}`),
    ];
  });
  const width = Math.max(20, 6 + 3 * columns.length);
  return before!.map((line, i) => (line.padEnd(width) + after![i]).trimEnd()).join('\n');
}

const headings = [
  'file',
  'result',
  'generations',
  'edges',
  'generation',
  'row',
  'column',
  'cause',
  'untested',
];

function rowOf({ file, result }: HandIn): (string | number | undefined)[] {
  if (!result.ok)
    return [
      printable(file),
      'unreadable',
      ...Array(5).fill(undefined),
      describeRefusal(result.error),
      undefined,
    ];
  const { ok, generations, edges, firstWrong, cause, couldBe, untested } = summaryOf(result.value);
  const where = [firstWrong?.generation, firstWrong?.row, firstWrong?.column];
  return [
    printable(file),
    ok ? 'right' : 'wrong',
    generations,
    edges ?? undefined,
    ...where,
    cause ?? (couldBe.join(' or ') || undefined),
    untested.join(' ') || undefined,
  ];
}

export function formatSeveral(format: CheckFlags['format'], handIns: readonly HandIn[]): string {
  if (format === 'json')
    return `${JSON.stringify(handIns.map(({ file, result }) => ({ file, ...jsonOf(result) })))}\n`;
  const table = [headings, ...handIns.map(rowOf)];
  if (format === 'csv') return makeCsv(table, decimalMarkOf());
  const cells = table.map((row) => row.map((cell) => String(cell ?? '-')));
  const widths = headings.map((_, x) => Math.max(...cells.map((row) => row[x]!.length)));
  return cells
    .map(
      (row) =>
        `${row
          .map((cell, x) => cell.padEnd(widths[x]!))
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}
