// Splits each line of a text into cells, whatever a program put around them: frames, brackets, commas and labels.
import { largestSide, smallestSide } from '../life/grid';
import { blank, meaningOf } from './marks';
import { splitScreens } from './terminal-text';

export interface Line {
  /** Counted from 1. The rows of a nested list share one. */
  number: number;
  text: string;
  /** Present if the line could be a row of a grid. */
  row?: Row;
}

export interface Row {
  /** Its marks from left to right. Without separators, each space is here too, as `blank`. */
  cells: string[];
  /** The one or two marks that can be seen. */
  marks: string[];
  /** Whether a frame, brackets or separators show where it ends. */
  closed: boolean;
}

/** Stands between two grids where the text has no line of its own between them. */
const gridBreak = '(next grid)';

export function splitLines(texts: readonly string[]): Line[] {
  const lines: Line[] = texts.flatMap((line, index) =>
    splitScreens(line.replaceAll('\ufe0f', ''))
      .flatMap((screen, i, all) => [
        ...(i > 0 ? [gridBreak] : []),
        ...(screen === '' && i < all.length - 1 ? [] : unnested(screen)),
      ])
      .map((text) => ({ number: index + 1, text })),
  );
  removeRowLabels(lines);
  redrawSolidFrames(lines);
  const isBoxed = (line?: Line) => /^\s*[|│║┃]/.test(line?.text ?? '');
  lines.forEach((line, i) => {
    const isFrame = /^\s*[+*#/\\.'][-=+ ]+[+*#/\\.']\s*$|^[-=_ ]+$/.test(line.text);
    if (!(isFrame && (isBoxed(lines[i - 1]) || isBoxed(lines[i + 1])))) line.row = splitRow(line.text);
  });
  return lines;
}

/** `[[0, 1], [1, 0]]` becomes a line for each row, after one for whatever came before it. */
function unnested(text: string): string[] {
  const start = text.search(/[[{(] ?[[{(](?![\]})])|\[(?=["'][^"']{3})/);
  if (start < 0) return [text];
  const rows = text.slice(start + 1).split(/(?<=[\]})]|["'][^"',]{3,200}["']), ?(?=[[{("'])/);
  return [`${text.slice(0, start)} ${gridBreak}`, ...rows];
}

/** Labels count up from 0, 1 or A down the side, and are told from cells by getting to a third. */
function removeRowLabels(lines: Line[]): void {
  const label = /^\s{0,20}(?:row ?)?(\d{1,4}|[a-z])(?: ?[:)]|(?=[\s|│[,]))/i;
  let labelled: Line[] = [];
  let [last, lastIndex] = [0, 0];
  function finish(): void {
    if (labelled.length >= smallestSide)
      for (const line of labelled) line.text = line.text.replace(label, '');
  }
  lines.forEach((line, index) => {
    const written = label.exec(line.text)?.[1];
    if (!written) return;
    const number = /\d/.test(written) ? Number(written) : Number.parseInt(written, 36) - 9;
    // A table has a rule between its rows, and a narrow label keeps only its last digit.
    const follows = index - lastIndex <= 2 && (number === last + 1 || (last === 9 && number === 0));
    if (!follows) {
      finish();
      labelled = [];
    }
    if (labelled.length > 0 || number <= 1) labelled.push(line);
    [last, lastIndex] = [number, index];
  });
  finish();
}

/** A frame of one mark all round, such as #, becomes one of lines, so that its mark is not taken for a cell. */
function redrawSolidFrames(lines: Line[]): void {
  for (let top = 0; top < lines.length; top++) {
    const edge = lines[top]!.text.trim();
    const mark = edge[0]!;
    if (edge.length < 5 || !/^[#*+@%X█]$/.test(mark) || edge.replaceAll(mark, '').trim()) continue;
    const inside = (line?: Line) => {
      const [before, cells, after, ...more] = line?.text.trim().split(mark) ?? [];
      return before === '' && after === '' && more.length === 0 ? cells : undefined;
    };
    let bottom = top + 1;
    while (inside(lines[bottom])) bottom++;
    if (bottom - top <= smallestSide || lines[bottom]?.text.trim() !== edge) continue;
    for (const line of lines.slice(top + 1, bottom)) line.text = `|${inside(line)}|`;
    lines[top]!.text = lines[bottom]!.text = '+-+';
    top = bottom;
  }
}

/** Room for the widest forest, written as numpy writes its numbers. */
const longestRow = 30 * largestSide;

/** Returns undefined for a line with more than two marks, which is no row. */
export function splitRow(text: string): Row | undefined {
  const row = cellsOfLine(text);
  const marks = [...new Set(row?.cells)].filter((mark) => mark !== blank);
  return row && marks.length <= 2 && !marks.some((mark) => /[|─-╿]/.test(mark))
    ? { ...row, marks }
    : undefined;
}

/** Returns what would be the line's cells, whatever their marks. */
export function cellsOfLine(text: string): Omit<Row, 'marks'> | undefined {
  if (text.length > longestRow) return undefined;
  // Some draw a deer as [], and some put every cell in brackets.
  const plain = /^[[\] .|]*$/.test(text) ? text.replaceAll('[]', '██') : text;
  const enclosed = inside(plain.replace(/\] ?\[|\) ?\(/g, '|').trim());
  const drawn = enclosed ?? plain;
  const separated = splitAtSeparators(drawn);
  const cells = separated ?? splitWords(drawn) ?? [...drawn.replaceAll('\t', blank)];
  return { cells, closed: enclosed !== undefined || separated !== undefined };
}

/** Returns what stands between a line's frame, brackets or quotation marks, if it has any. */
function inside(text: string): string | undefined {
  const enclosures = [
    /^[|│║┃](.*)[|│║┃]$/,
    /^[[{(]+([^[\]{}()]*)[\]})][\]}),;]*$/,
    /^["']([^"']*)["'][\]}),;]*$/,
    /^[|│║┃](.*)$/,
  ];
  return enclosures.map((form) => form.exec(text)?.[1]).find((cells) => cells !== undefined);
}

const isOneMark = (value: string) => value.length === 1 || /^.$/u.test(value);

/** Returns one text for all the ways to write a value: 1.0 is 1, and True is true. */
function plainValue(value: string): string {
  if (isOneMark(value)) return value;
  return /^\d/.test(value) ? String(Number(meaningOf(value))) : value.toLowerCase();
}

function splitAtSeparators(text: string): string[] | undefined {
  const separator = /[,;|│║┃\t]/.exec(text.trim())?.[0];
  if (!separator) return undefined;
  const values = text.split(separator);
  // A loop that prints a separator after each cell prints one after the last too.
  if (values.at(-1) === '' || (values.at(-1) === ' ' && text.includes(`${separator} `) && separator === ','))
    values.pop();
  const cells = values.map(
    (value) =>
      value
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
        .trim() || blank,
  );
  const areCells = cells.every((cell) => isOneMark(cell) || meaningOf(cell) !== undefined);
  return areCells && cells.length >= smallestSide ? cells.map(plainValue) : undefined;
}

function splitWords(text: string): string[] | undefined {
  if (!/[a-z]{2}|[01]\./i.test(text)) return undefined;
  const words = text.trim().split(/\s+|(?<=true|false)(?=[tf])/i);
  const areNames = new Set(words).size <= 2 && words.every((word) => /^(\p{L})(?!\1)\p{L}{2,}$/u.test(word));
  const areCells = areNames || words.every((word) => meaningOf(word) !== undefined);
  return areCells && words.length >= smallestSide ? words.map(plainValue) : undefined;
}
