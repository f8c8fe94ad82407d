// Reads a file as a programming course hands it out: one grid of values, often under a line that gives its size.
import { largestSide, smallestSide } from '../life/grid';
import { fail, ok, type Result } from '../result';
import { cellsOfLine, type Line } from './grid-lines';
import { type FoundGrid, type FoundGrids, findGrids } from './grids';
import { isComment } from './input-text';
import { blank, meaningOf } from './marks';
import { type Pattern, RunList } from './pattern';
import { notes, type PatternRefusal, refuse } from './refusal';

type Size = Pick<Pattern, 'width' | 'height'>;
type Read = Result<Pattern, PatternRefusal>;

/** Room for the largest forest, with a rule between its rows and some notes around it. */
const mostGridLines = 2 * largestSide + 1000;

/** A comment has words in it. A row may start with # too. */
const isRemark = (line: string) => /^\s*(?:[#!%]|\/\/).*\p{L}{2}|^\s*#\s*$/u.test(line);
const isFilled = (line: string) => line.trim() !== '';

/** A list of pairs does not say whether rows or columns come first, nor whether it counts from 0 or 1. */
export function refuseCoordinates(lines: readonly string[]): Read | undefined {
  const pair = /^[\s[({]*(-?(?:0|[1-9]\d{0,8}))[\s,;]+(-?(?:0|[1-9]\d{0,8}))[\s\])},;]*$/;
  const sample = lines
    .slice(0, 500)
    .flatMap((line, index) => line.split(/(?<=[\])}]),? ?(?=[[({])/, 50).map((text) => ({ text, index })))
    .filter(({ text }) => isFilled(text) && !isRemark(text));
  const pairs = sample.filter(({ text }) => text.length < 80 && pair.test(text));
  // Pairs of 0 and 1 are a grid two cells wide, if one comes twice or a spreadsheet wrote them.
  const texts = pairs.map(({ text }) => text.trim());
  const areCells =
    !texts.some((text) => /[2-9]|\d\d/.test(text)) &&
    (new Set(texts).size < Math.max(texts.length, smallestSide) || texts[0]!.includes('\t'));
  return 2 * pairs.length > sample.length && !areCells
    ? refuse('maybe-coordinates', pairs[0]!.index + 1)
    : undefined;
}

/** Returns the numbers of a line such as `6 8`, `6x8`, `rows = 6` or `8 # columns`. */
function sizesIn(line: string): number[] | undefined {
  const bare = line
    .slice(0, 200)
    .replace(/\s(?:#|\/\/).*/, '')
    .replace(/\b(?:rows?|col(?:umn)?s?|width|height|size)\b ?[:=]?/gi, ' ');
  const numbers = bare.split(/[\s,;x×]+/i).filter(Boolean);
  const areSizes = numbers.length <= 3 && numbers.every((number) => /^[1-9]\d{0,8}$/.test(number));
  return areSizes && numbers.length > 0 ? numbers.map(Number) : undefined;
}

const mostTitleLines = 3;

/** Returns the numbers at the top of the file, and the index of the line after them. */
function findSizeLines(lines: readonly string[]): { sizes: number[]; line: number; end: number } | undefined {
  const sizes: number[] = [];
  let [line, end] = [0, 0];
  for (let index = 0; index < lines.length && sizes.length < 4; index++) {
    const text = lines[index]!;
    if (!isFilled(text) || isRemark(text)) continue;
    const numbers = sizesIn(text);
    if (!numbers && sizes.length === 0 && index < mostTitleLines && !isDrawn(text)) continue;
    // 110 is a row of packed digits, unless the rows under it are far longer.
    const digits = text.replace(/\s/g, '');
    const isRow =
      /^[01]{2,}$/.test(digits) && lines.slice(index + 1, index + 4).every((next) => next.length < 10);
    if (!numbers || isRow || /^[01]{5,}$/.test(text.trim())) break;
    sizes.push(...numbers);
    line ||= index + 1;
    end = index + 1;
  }
  return sizes.length > 0 && sizes.slice(0, 2).every((size) => size >= smallestSide)
    ? { sizes, line, end }
    : undefined;
}

/** The grid says which number is its rows. What comes after the last row is not part of it. */
export function parseSizedGrid(lines: readonly string[]): Read | undefined {
  const stated = findSizeLines(lines);
  if (!stated) return undefined;
  const [first, second = first] = stated.sizes as [number, number?];
  const body = lines
    .slice(0, mostGridLines)
    .map((text, index) => (index < stated.end || isRemark(text) ? '' : text));
  const firstRow = body.findIndex(isFilled);
  if (firstRow < 0 || !isDrawn(body[firstRow]!)) return undefined;
  if (Math.max(first, second) > largestSide) return refuse('too-large', stated.line);

  // Where spaces are empty cells, an empty line is a row, and the size lines must not be taken for any.
  const found = findGrids(body.map((text, index) => (index < stated.end ? 'size' : text)));
  if (found?.guessed) return unclearMarks(found);
  const [grid] = found?.grids ?? [];
  // A second number that fits neither side is something else, such as how many generations to run.
  const shapes = [
    { height: first, width: second },
    { height: second, width: first },
    { height: first, width: first },
  ];
  const fillsIt = ({ width, height }: Size) =>
    grid!.rows.length >= height && grid!.rows.slice(0, height).every((row) => row.length === width);
  const whole = grid && grid.lines[0]!.number <= firstRow + 3 ? shapes.find(fillsIt) : undefined;
  if (whole) {
    if (grid!.fault) return fail(grid!.fault);
    const rest = body.slice(grid!.lines[whole.height - 1]!.number).find(isText);
    return ok(patternOf(grid!.rows, whole, rest));
  }

  const short = parseShortRows(body.slice(stated.end), shapes.slice(0, 2));
  if (short) return ok(short);
  // A number under a title may be anything.
  if (lines.slice(0, stated.line - 1).some((text) => isFilled(text) && !isRemark(text))) return undefined;
  if (!grid) return refuse('no-grid-under-size', stated.line);
  const size = { width: grid.rows[0]!.length, height: grid.rows.length };
  return grid.fault ? fail(grid.fault) : refuse('wrong-size', stated.line, [first, second], size);
}

/** Whether a line is mostly marks, a frame or brackets, rather than words or RLE. */
const isDrawn = (text: string): boolean =>
  new Set(cellsOfLine(text)?.cells.filter((cell) => cell !== blank)).size <= 3 || /^\s*[[{(]/.test(text);

/** Whether a line is worth a note when it is skipped, as a frame is not. */
const isText = (text: string): boolean => /[^\s|+=\-─-╿[\]{}(),;]/.test(text);

/** Rows may stop after their last deer, and the file after its last row with one. */
function parseShortRows(lines: readonly string[], shapes: readonly Size[]): Pattern | undefined {
  const first = lines.findIndex(isFilled);
  const cellsOf = (text: string) => cellsOfLine(text.trimEnd())?.cells ?? [];
  const spacesAreCells =
    cellsOf(lines[first]!).every((cell) => cell === blank || meaningOf(cell)) &&
    !lines.slice(first, first + 3).some((text) => /^[^a-np-wyz]*[-._0]/i.test(text));
  const drawn = lines.slice(spacesAreCells ? 0 : first);
  for (const shape of shapes) {
    const rows = drawn.slice(0, shape.height).map((text) =>
      cellsOf(text)
        .filter((cell) => spacesAreCells || cell !== blank)
        .map(meaningOf),
    );
    const rest = drawn.slice(shape.height).find(isText);
    // An even rectangle of another size is a mistake in the file.
    const isRagged = spacesAreCells || new Set(rows.map(({ length }) => length).filter(Boolean)).size > 1;
    const fits = rows.every((row) => row.length <= shape.width && !row.includes(undefined));
    if (isRagged && fits && !(rest && isDrawn(rest)))
      return patternOf(
        rows.map((row) => Uint8Array.from(row, Number)),
        shape,
        rest,
      );
  }
  return undefined;
}

/** Leaves Life's own pictures to the plaintext reader, and whatever is not one even rectangle. */
export function parseBareGrid(lines: readonly string[]): Read | undefined {
  if (lines.length > mostGridLines || lines.some((line) => /^\s*!/.test(line)) || isLifePicture(lines))
    return undefined;
  // The first few rows are enough to show a grid that is too wide.
  const [top] = findGrids(lines.slice(0, 20))?.grids ?? [];
  if (top && top.rows[0]!.length > largestSide) return refuse('too-large', top.lines[0]!.number);
  const found = findGrids(lines);
  if (!found || found.rowsEndAt === 'nothing') return undefined;
  const [grid, another] = found.grids as [FoundGrid, FoundGrid?];
  const size = { width: grid.rows[0]!.length, height: grid.rows.length };
  if (Math.max(size.width, size.height) > largestSide) return refuse('too-large', grid.lines[0]!.number);
  if (grid.fault) return fail(grid.fault);
  if (found.guessed) return unclearMarks(found);
  if (another?.rows.length === size.height) return refuse('several-patterns', another.lines[0]!.number);

  const around = [...grid.above, ...found.below];
  const hasDeer = ({ row }: Line) => row?.marks.includes(found.marks.live);
  const isEven = grid.rows.every((row) => row.length === size.width);
  if (another || !isEven || around.some(hasDeer) || size.width < smallestSide) return undefined;
  const drawn = new Set(grid.lines.map(({ number }) => number));
  const skipped = around.filter(({ number }) => !drawn.has(number)).map(({ number }) => lines[number - 1]!);
  const prose = skipped.find((text) => isText(text) && !isComment(text));
  // A few lines of dashes in a letter are not an empty forest.
  return prose && !found.marks.live ? undefined : ok(patternOf(grid.rows, size, prose));
}

/** `.cells` has dots and Os. Older collections have dots and stars, with no margin around the shape. */
function isLifePicture(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.trim()).filter((line) => /^[.O*]{2,}$/.test(line));
  const others = lines.filter((line) => isFilled(line) && !/\p{L}{2}|^\s*[#.O*]+\s*$/u.test(line));
  if (rows.length <= others.length) return false;
  const sides = [
    rows[0]!,
    rows.at(-1)!,
    rows.map((row) => row[0]).join(),
    rows.map((row) => row.at(-1)).join(),
  ];
  const hasHash = lines.some((line) => /^[.#]*\.#[.#]*$|^#+\.[.#]*$/.test(line.trim()));
  const hasOtherDeer = hasHash || others.some((line) => /^[^.]?\.|\.[^.]?$/.test(line.trim()));
  return (
    rows.some((row) => row.includes('O')) || (!hasOtherDeer && sides.every((side) => side.includes('*')))
  );
}

const unclearMarks = ({ grids, marks }: FoundGrids): Read =>
  refuse('unclear-marks', grids[0]!.lines[0]!.number, marks.dead, marks.live);

function patternOf(rows: readonly Uint8Array[], size: Size, skipped?: string): Pattern {
  const runs = new RunList();
  rows.slice(0, size.height).forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x]) runs.add(x, y);
  });
  return { ...size, runs: runs.finish(), ownGrid: true, notes: skipped ? [notes.skipped(skipped)] : [] };
}
