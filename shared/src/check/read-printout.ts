// From the text that a program printed to its generations. Where the text leaves room for doubt, there are several readings.
import { t } from '../i18n';
import { smallestSide } from '../life/grid';
import { commonest, type FoundGrid, type FoundGrids, findGrids } from '../patterns/grids';
import { linesOf } from '../patterns/input-text';
import type { Marks } from '../patterns/marks';
import type { PatternRefusal } from '../patterns/refusal';
import { withColoursAsMarks } from '../patterns/terminal-text';
import { fail, ok, type Result } from '../result';
import { printoutLimits } from './limits';
import { isSame, type Printout } from './printout';
import { framings, type Rows, splittings } from './readings';

/** Why a printout cannot be checked, in words for the student. */
export type Unreadable = Omit<PatternRefusal, 'code'>;

export interface Reading extends Printout {
  /** Missing if only colour tells the cells apart. */
  marks?: Marks;
  /** A long shot, which is believed only if it turns out right. */
  doubtful?: boolean;
}

export interface Readings {
  /** The likeliest first. They are made as they are needed. */
  all(): Iterable<Reading>;
  /** What was skipped or assumed. */
  notes: string[];
}

const unreadable = (cause: string, line?: number) => fail({ cause, line });

export const tooBig = (): Result<never, Unreadable> =>
  unreadable(
    t('This printout is too big. The most that can be checked is {megabytes} MB.', {
      megabytes: printoutLimits.bytes / 2 ** 20,
    }),
  );

export function readPrintout(text: string): Result<Readings, Unreadable> {
  if (text.length > printoutLimits.bytes) return tooBig();
  const lines = linesOf(text);
  if (!lines.ok) return lines;
  if (lines.value.length > printoutLimits.lines)
    return unreadable(
      t('This printout is too long. The most that can be checked is {most, number} lines.', {
        most: printoutLimits.lines,
      }),
    );
  const plain = findGrids(lines.value);
  const painted =
    !plain?.marks.live && text.includes('\x1b[') ? linesOf(withColoursAsMarks(text)) : undefined;
  const coloured = painted?.ok ? findGrids(painted.value) : undefined;
  const found = coloured ?? plain;
  if (!found)
    return unreadable(
      t(
        'No grid was found. Paste what your program printed, not its code. Each row of the forest needs a line of its own, with one mark for a deer and another for an empty cell.',
      ),
    );

  const notes: string[] = [];
  const grids = found.rowsEndAt === 'nothing' ? ok(padded(found)) : evenGrids(found, notes);
  if (!grids.ok) return grids;
  const numbers = numbersOf(grids.value, found);
  if (!numbers.ok) return numbers;
  const rows = grids.value.map((grid) => grid.rows);
  const ways =
    rows.length > 1 ? [{ grids: rows, doubtful: false }] : splittings(rows[0] ?? [], found.rowsEndAt);
  if (ways.length === 0) return unreadable(tooFewGrids(found));
  const tooMuch = pastLimits(ways[0]!.grids, numbers.value);
  if (tooMuch) return unreadable(tooMuch);
  if (found.rowsEndAt === 'nothing')
    notes.push(
      t(
        'Spaces do not show where a forest ends, so its size is a guess. To be sure, print a dot for each empty cell.',
      ),
    );

  const { marks, guessed } = found;
  // On a dark screen, a white square is the one that stands out.
  const mayBeSwapped = guessed || /[⬛■◼●]/u.test(marks.live) || !/^[ .\-_0·]$|\w{2}/.test(marks.dead);
  const endsWithRecap = /\b(?:final|last|end)/i.test(titleOf(grids.value.at(-1)!));
  function* all(): Iterable<Reading> {
    for (const swapped of mayBeSwapped ? [false, true] : [false]) {
      const shown = coloured ? undefined : swapped ? { live: marks.dead, dead: marks.live } : marks;
      for (const { grids: split, doubtful } of ways) {
        for (const framed of framings(split, found!)) {
          const printout = printoutOf(framed, swapped, numbers.ok ? numbers.value : undefined, endsWithRecap);
          if (printout.generations.length > 1) yield { ...printout, marks: shown, doubtful };
        }
      }
    }
  }
  const [first] = all();
  return first ? ok({ all, notes }) : unreadable(tooFewGrids(found));
}

const tooFewGrids = ({ rowsEndAt }: FoundGrids) =>
  rowsEndAt === 'nothing'
    ? t(
        'With spaces for empty cells, it is not clear where each generation starts. Print a title above each one, or a dot for each empty cell.',
      )
    : t(
        'Only one grid was found. Print at least two generations, with an empty line or a title between them.',
      );

function pastLimits(grids: readonly Rows[], numbers: readonly number[] | undefined): string | undefined {
  const [height, width] = [grids[0]!.length, grids[0]![0]!.length];
  const gaps = (numbers ?? []).slice(1).map((number, i) => number - numbers![i]!);
  if (Math.max(width, height) > printoutLimits.side)
    return t('This forest is too large to check. The most is {side} by {side}.', {
      side: printoutLimits.side,
    });
  if (gaps.some((gap) => gap * width * height > printoutLimits.cellsBetweenGrids))
    return t('Too many generations are left out between these grids. Print every generation.');
  return width * height * (numbers?.at(-1) ?? grids.length) > printoutLimits.cells
    ? t(
        'This printout is too long to check. For a forest of this size, print up to {most, number} generations.',
        {
          most: Math.floor(printoutLimits.cells / (width * height)),
        },
      )
    : undefined;
}

/** Returns grids that all have one size. One that was cut short by copying is skipped. */
function evenGrids(found: FoundGrids, notes: string[]): Result<FoundGrid[], Unreadable> {
  const width = commonest(found.grids.flatMap(({ rows }) => rows.map((row) => row.length)))!;
  const grids: FoundGrid[] = [];
  for (const grid of found.grids) {
    if (grid.fault) return fail(grid.fault);
    // A number or a line of dashes that touches a grid can look like a row of another length.
    const isWhole = (row: Uint8Array) => row.length === width;
    const [top, bottom] = [grid.rows.findIndex(isWhole), grid.rows.findLastIndex(isWhole) + 1];
    const uneven = grid.rows.findIndex((row, y) => !isWhole(row) && (top < 0 || (y > top && y < bottom)));
    if (uneven >= 0) {
      const cause = t(
        'This row has {count, plural, one {# cell} other {# cells}}, but most rows have {width}. Print the same forest each time, with rows of one length.',
        {
          count: grid.rows[uneven]!.length,
          width,
        },
      );
      return unreadable(cause, grid.lines[uneven]!.number);
    }
    grids.push({ ...grid, rows: grid.rows.slice(top, bottom), lines: grid.lines.slice(top, bottom) });
  }
  const heights = grids.map(({ rows }) => rows.length);
  const height = commonest([...heights].sort((a, b) => b - a))!;
  for (const [i, { rows, lines }] of grids.entries()) {
    const line = lines[0]!.number;
    if (rows.length === height) continue;
    if (rows.length > height || (i > 0 && i < grids.length - 1) || grids.length === 2) {
      const cause = t(
        'This grid has {count, plural, one {# row} other {# rows}}, but another has {height}. Paste one run of your program, and all of each grid.',
        { count: rows.length, height },
      );
      return unreadable(cause, line);
    }
    notes.push(t('The grid at line {line} is cut short, so it was skipped.', { line }));
  }
  return ok(grids.filter(({ rows }) => rows.length === height));
}

/** Where rows are cut off after their last deer, a grid is whatever lies between two titles. */
function padded({ grids }: FoundGrids): FoundGrid[] {
  const hasDeer = (row: Uint8Array) => row.includes(1);
  const drawn = grids.filter(({ rows }) => rows.some(hasDeer));
  const between = drawn.filter((grid) => grid.above.length > 0 && grid !== grids.at(-1));
  const usual = commonest((between.length > 0 ? between : drawn).map(({ rows }) => rows.length))!;
  const height = drawn.reduce((most, { rows }) => Math.max(most, rows.findLastIndex(hasDeer) + 1), usual);
  const empty = new Uint8Array(grids[0]!.rows[0]!.length);
  return grids
    .slice(grids.indexOf(drawn[0]!))
    .filter((grid) => drawn.includes(grid) || grid.rows.length >= Math.max(smallestSide, usual - 2))
    .map((grid) => {
      // With no title above it, only the end of the first grid is known.
      const missing =
        grid.above.length === 0 && drawn.length > 1 ? Math.max(0, height - grid.rows.length) : 0;
      return { ...grid, rows: Array.from({ length: height }, (_, y) => grid.rows[y - missing] ?? empty) };
    });
}

const titleOf = ({ above }: FoundGrid) => above.findLast(({ text }) => /\p{L}/u.test(text))?.text ?? '';

const counter = '(?:generation|gen|step|round|turn|tick|iteration|cycle|day|year|time|frame)';
const numbered = new RegExp(`\\b${counter}\\b[ .:#=]{0,4}(\\d{1,9})\\b|\\bafter (\\d{1,9}) ${counter}`, 'i');

/** Returns each grid's generation, counted from the first, if the titles give them. */
function numbersOf(
  grids: readonly FoundGrid[],
  { below }: FoundGrids,
): Result<number[] | undefined, Unreadable> {
  const numberIn = (lines: FoundGrid['above']) => {
    const match = lines.map(({ text }) => numbered.exec(text.slice(0, 200))).findLast(Boolean);
    return match ? Number(match[1] ?? match[2]) : undefined;
  };
  const above = grids.map((grid) => numberIn(grid.above));
  const titlesAreBelow = above[0] === undefined && numberIn(below) !== undefined;
  // The first is often called the start, and the ones after it are counted from there.
  const numbers = titlesAreBelow ? [...above.slice(1), numberIn(below)] : [above[0] ?? 0, ...above.slice(1)];
  if (grids.length < 2 || !numbers.every((number) => number !== undefined)) return ok(undefined);
  const restart = numbers.findIndex((number, i) => i > 1 && number <= 1 && number < numbers[i - 1]!);
  if (restart > 0)
    return unreadable(
      t('The generations start again here. Paste one run of your program at a time.'),
      grids[restart]!.lines[0]!.number,
    );
  const rise = numbers.every((number, i) => i === 0 || number > numbers[i - 1]!);
  return ok(rise ? numbers.map((number) => number - numbers[0]!) : undefined);
}

function printoutOf(
  grids: readonly Rows[],
  swapped: boolean,
  numbers: readonly number[] | undefined,
  endsWithRecap: boolean,
): Printout {
  const [height, width] = [grids[0]!.length, grids[0]![0]!.length];
  const printed = grids.map((rows) => {
    const cells = new Uint8Array(width * height);
    for (const [y, row] of rows.entries()) cells.set(row, y * width);
    return swapped ? cells.map((cell) => 1 - cell) : cells;
  });
  // A forest that stands still does so for ever. So one that repeats and then changes was only printed twice.
  const repeats = printed.map((cells, i) => i > 0 && isSame(cells, printed[i - 1]!));
  const lastChange = repeats.lastIndexOf(false);
  const isReprint = (i: number) =>
    repeats[i] && (i < lastChange || (endsWithRecap && lastChange > 0 && i === printed.length - 1));
  let number = -1;
  const generations = printed.flatMap((cells, i) => {
    if (isReprint(i)) return [];
    number += numbers && i > 0 ? numbers[i]! - numbers[i - 1]! : 1;
    return { number, cells };
  });
  return { width, height, generations };
}
