// Why a pattern or a rule was refused, and what was skipped in one that was read.
import { t } from '../i18n';
import { largestSide, smallestSide } from '../life/grid';
import { fail, type Result } from '../result';

type Causes = typeof causes;

export interface PatternRefusal {
  code: keyof Causes;
  /** A sentence or two for the person who gave the file. It may quote the file, so show it as text. */
  cause: string;
  /** Counted from 1. Missing when the fault lies in no one line. */
  line?: number;
}

/** The cause is worded here from its code, in the language of whoever opens the file. */
export function refusalOf<Code extends keyof Causes>(
  code: Code,
  line: number | undefined,
  ...details: Parameters<Causes[Code]>
): PatternRefusal {
  const explain = causes[code] as (...details: unknown[]) => string;
  return { code, cause: explain(...details), line };
}

export const refuse = <Code extends keyof Causes>(
  code: Code,
  line: number | undefined,
  ...details: Parameters<Causes[Code]>
): Result<never, PatternRefusal> => fail(refusalOf(code, line, ...details));

/** Returns the cause, after its line if it has one. */
export const describeRefusal = ({ cause, line }: Omit<PatternRefusal, 'code'>): string =>
  line ? t('Line {line}: {cause}', { line, cause }) : cause;

interface Size {
  width: number;
  height: number;
}

/** A stranger's text, cut short, with nothing in it that a terminal would obey. */
export function quoted(text: string): string {
  const shown = text.slice(0, 40).replace(/\p{C}/gu, (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`);
  return `"${shown}${text.length > 40 ? '…' : ''}"`;
}

// biome-ignore format: a table reads best with each message on one line
const causes = {
  empty: () => t('There is nothing here to read.'),
  'file-too-big': (megabytes: number) =>
    t('This file is too big. The most that can be read is {megabytes} MB.', { megabytes }),
  'unpacks-too-big': (megabytes: number) =>
    t('This file is too big once it is unpacked. The most that can be read is {megabytes} MB.', { megabytes }),
  'bad-gzip': () => t('This file is packed with gzip, but it is damaged. Was all of it copied?'),
  'too-many-lines': (most: number) =>
    t('This file is too long. The most that can be read is {most, plural, one {# line} other {# lines}}.', { most }),
  'other-format': (format: keyof typeof otherFormats) => otherFormats[format](),
  'not-unicode': () =>
    t('Some characters here cannot be read. Save the file again as UTF-8: in Excel choose "CSV UTF-8", and in Notepad set Encoding to "UTF-8".'),
  'not-a-pattern': () =>
    t('No pattern was found. Deerwood reads RLE, a picture made of . and O, Life 1.05 or 1.06, an apgcode, or a spreadsheet of 1s and 0s.'),
  'several-patterns': () => t('There is more than one pattern here. Give them one at a time.'),
  'too-large': () =>
    t('This pattern is too large. The biggest forest is {largestSide} by {largestSide}.', { largestSide }),
  'does-not-fit': (deer: Size, grid: Size) =>
    t('The pattern is {across} by {down}, so it does not fit in a forest of {width} by {height}.', { across: deer.width, down: deer.height, width: grid.width, height: grid.height }),
  'off-the-grid': (grid: Size) =>
    t('The file puts some deer outside its own forest of {width} by {height}. Check its position and its size.', { width: grid.width, height: grid.height }),

  'bad-rule': (rule: string) =>
    t('{rule} is not a rule that Deerwood knows. Write it like B3/S23.', { rule: quoted(rule) }),
  'bad-neighbour-count': (rule: string) =>
    t('The rule {rule} has a 9, but a cell has only 8 neighbours.', { rule: quoted(rule) }),
  'unsupported-rule': (rule: string, family: keyof typeof ruleFamilies) =>
    ruleFamilies[family](quoted(rule)),
  'bad-grid': (grid: string) =>
    t('{grid} is not a grid. Write :T64,48 for a torus, or :P64,48 for an island.', { grid: quoted(grid) }),
  'unsupported-grid': (grid: string, shape: keyof typeof gridShapes) =>
    gridShapes[shape](quoted(grid)),
  'grid-size': (grid: Size) =>
    t('A forest cannot be {width} by {height}. Each side must be from {smallestSide} to {largestSide}.', { width: grid.width, height: grid.height, smallestSide, largestSide }),

  'bad-header': () => t('This line should look like x = 3, y = 3, rule = B3/S23.'),
  'bad-position': (line: string) =>
    t('{line} should give a position as two whole numbers.', { line: quoted(line) }),
  'bad-tag': (tag: string) =>
    t('{tag} does not belong in RLE, which uses numbers, b, o, $ and !.', { tag: quoted(tag) }),
  'many-states': (tag: string) =>
    t('{tag} is an extra kind of cell (a multi-state pattern). Here a cell is only alive or dead.', { tag: quoted(tag) }),
  'bad-count': () => t('A number in RLE must be 1 or more, and be followed by b, o or $.'),
  'cut-short': () =>
    t('The pattern stops too soon, without its closing !. Was all of it copied?'),

  'bad-mark': (mark: string, column: number) =>
    t('{mark} in column {column} is neither alive nor dead. Use O for a deer and . for an empty cell.', { mark: quoted(mark), column }),
  'unclear-marks': (one: string, other: string) =>
    t('Both {first} and {second} are used, and either could mean a deer. Use one mark for every deer.', { first: quoted(one), second: quoted(other) }),
  'uneven-rows': () =>
    t('The spaces in this row could be empty cells or just spaces. Use . for empty cells.'),
  'bad-value': (value: string, row: number, column: number) =>
    t('{value} in row {row}, column {column} is neither alive nor dead. Use 1 for a deer and 0 for an empty cell.', { value: quoted(value), row, column }),
  'bad-quotes': () => t('A quotation mark (") here is out of place, or is never closed.'),
  'maybe-coordinates': () =>
    t('These pairs of numbers look like coordinates, but they do not say which way round they are. Keep only the pairs, and put x,y or row,column on a line above them.'),
  'third-mark': (mark: string, live: string, dead: string) =>
    t('This grid is drawn with {live} and {dead}, but this row also has {mark}. Use one mark for a deer and one for an empty cell.', { mark: quoted(mark), live: quoted(live), dead: quoted(dead) }),
  'wrong-size': ([first, second]: [number, number], grid: Size) =>
    t('This gives the size as {first} by {second}, but the grid under it has {height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}.', { first, second, width: grid.width, height: grid.height }),
  'no-grid-under-size': () =>
    t('This looks like the size of a grid, but no grid of that size comes after it. Use one mark for a deer and one for an empty cell.'),
  'bad-macrocell': () => t('This macrocell file is damaged. Was all of it copied?'),

  'bad-apgcode': (code: string) =>
    t('The apgcode {code} is damaged. Was all of it copied?', { code: quoted(code) }),
  'apgcode-without-cells': (code: string) =>
    t('The apgcode {code} does not say where the cells are. Only xs, xp and xq codes do.', { code: quoted(code) }),
};

// biome-ignore format: a table reads best with each message on one line
const otherFormats = {
  workbook: () => t('This is a workbook or a zip file. Copy the cells and paste them, or save the sheet as CSV.'),
  image: () => t('This is an image or a PDF. Deerwood reads text: RLE, a picture made of . and O, Life 1.05 or 1.06, an apgcode, or a spreadsheet of 1s and 0s.'),
  binary: () => t('This cannot be read as text. If it is a pattern, save it again as UTF-8: in Excel choose "CSV UTF-8", and in Notepad set Encoding to "UTF-8".'),
  richText: () => t('This is rich text (RTF). Save it as plain text.'),
  json: () => t('This is JSON. Deerwood reads RLE, a picture made of . and O, Life 1.05 or 1.06, an apgcode, or a spreadsheet of 1s and 0s.'),
  mcell: () => t('The MCell format (.mcl) is not supported. Open it in Golly and save it as RLE.'),
  lifeVersion: () => t('Only versions 1.05 and 1.06 of the Life format are supported.'),
};

// biome-ignore format: a table reads best with each message on one line
const ruleFamilies = {
  b0: (rule: string) =>
    t('The rule {rule} is not supported: B0 means a birth with no neighbours, and a birth needs parents.', { rule }),
  nonTotalistic: (rule: string) =>
    t('The rule {rule} is not supported: it is non-totalistic, which means that it cares where the neighbours stand.', { rule }),
  generations: (rule: string) =>
    t('The rule {rule} is not supported: it is a Generations rule, whose cells have more than two states.', { rule }),
  hexagonal: (rule: string) =>
    t('The rule {rule} is not supported: it is for a hexagonal grid.', { rule }),
  vonNeumann: (rule: string) =>
    t('The rule {rule} is not supported: it counts only four neighbours (the von Neumann neighbourhood).', { rule }),
  map: (rule: string) =>
    t('The rule {rule} is not supported: it is a MAP rule, which lists every arrangement of neighbours.', { rule }),
  wolfram: (rule: string) =>
    t('The rule {rule} is not supported: it is a Wolfram rule, for a single line of cells.', { rule }),
  largerThanLife: (rule: string) =>
    t('The rule {rule} is not supported: it is a Larger than Life rule, which counts neighbours that are further away.', { rule }),
};

// biome-ignore format: a table reads best with each message on one line
const gridShapes = {
  K: (grid: string) =>
    t('The grid {grid} is not supported: it is a Klein bottle. Use a plain torus or an island.', { grid }),
  C: (grid: string) =>
    t('The grid {grid} is not supported: it is a cross-surface. Use a plain torus or an island.', { grid }),
  S: (grid: string) =>
    t('The grid {grid} is not supported: it is a sphere. Use a plain torus or an island.', { grid }),
  shifted: (grid: string) =>
    t('The grid {grid} is not supported: it is a shifted torus. Use a plain torus or an island.', { grid }),
  endless: (grid: string) =>
    t('The grid {grid} is not supported: it is endless in one direction. Use a plain torus or an island.', { grid }),
};

export const notes = {
  skipped: (line: string) =>
    t('Skipped {line}, which is not part of the pattern.', { line: quoted(line.trim()) }),
  noRule: (comment: string) =>
    t('The comment {comment} names no rule that Deerwood knows, so it was skipped.', {
      comment: quoted(comment.trim()),
    }),
  skippedLabels: () => t('Skipped the first column, which holds labels.'),
  skippedBlankLines: () => t('Skipped the blank lines. To make an empty row, fill it with 0s.'),
  firstOfSeveral: () => t('There is more than one pattern here. Only the first was read.'),
  biggerThanHeader: () => t('The pattern is bigger than its header says. All of it was read.'),
  hugeGeneration: () => t('The generation number is too big to keep, so counting starts from 0.'),
};
