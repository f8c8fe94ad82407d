// The rows that a benchmark reports, and the Markdown table in which they are printed.

/** Each entry is text with its unit, ready to print. */
export interface Row {
  what: string;
  measured: string;
  baseline?: string;
  ratio?: string;
  target?: string;
}

const columns = ['what', 'measured', 'baseline', 'ratio', 'target'] as const;

/** Three significant digits. */
export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export const duration = (ms: number): string => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

export const verdict = (target: string, met: boolean): string => `${target}: ${met ? 'met' : 'MISSED'}`;

export function tableOf(rows: readonly Row[]): string {
  const body = rows.map((row) => columns.map((column) => row[column] ?? ''));
  const widths = columns.map((column, i) => Math.max(column.length, ...body.map((line) => line[i]!.length)));
  return [columns, widths.map((width) => '-'.repeat(width)), ...body]
    .map((line) => `| ${line.map((entry, i) => entry.padEnd(widths[i]!)).join(' | ')} |`)
    .join('\n');
}
