// Why a pattern or a rule was refused, and what was skipped in one that was read, with the English for each.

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

export function refuse<Code extends keyof Causes>(
  code: Code,
  line: number | undefined,
  ...details: Parameters<Causes[Code]>
): Result<never, PatternRefusal> {
  const explain = causes[code] as (...details: unknown[]) => string;
  return fail({ code, cause: explain(...details), line });
}

/** Returns the cause, after its line if it has one. */
export const describeRefusal = ({ cause, line }: PatternRefusal): string =>
  line ? atLine(line, cause) : cause;

interface Size {
  width: number;
  height: number;
}

/** A stranger's text, cut short, with nothing in it that a terminal would obey. */
function quoted(text: string): string {
  const shown = text.slice(0, 40).replace(/\p{C}/gu, (mark) => `\\u{${mark.codePointAt(0)!.toString(16)}}`);
  return `"${shown}${text.length > 40 ? '…' : ''}"`;
}

const sizeOf = ({ width, height }: Size) => `${width} by ${height}`;
const formats =
  'RLE, a picture made of . and O, Life 1.05 or 1.06, an apgcode, or a spreadsheet of 1s and 0s';

export const causes = {
  empty: () => 'There is nothing here to read.',
  'file-too-big': (megabytes: number) =>
    `This file is too big. The most that can be read is ${megabytes} MB.`,
  'too-many-lines': (most: number) => `This file is too long. The most that can be read is ${most} lines.`,
  'other-format': (format: keyof typeof otherFormats) => otherFormats[format],
  'not-a-pattern': () => `No pattern was found. Deerwood reads ${formats}.`,
  'several-patterns': () => 'There is more than one pattern here. Give them one at a time.',
  'too-large': () => `This pattern is too large. The biggest forest is ${largestSide} by ${largestSide}.`,
  'does-not-fit': (deer: Size, grid: Size) =>
    `The pattern is ${sizeOf(deer)}, so it does not fit in a forest of ${sizeOf(grid)}.`,
  'off-the-grid': (grid: Size) =>
    `The file puts some deer outside its own forest of ${sizeOf(grid)}. Check its position and its size.`,

  'bad-rule': (rule: string) => `${quoted(rule)} is not a rule that Deerwood knows. Write it like B3/S23.`,
  'bad-neighbour-count': (rule: string) =>
    `The rule ${quoted(rule)} has a 9, but a cell has only 8 neighbours.`,
  'unsupported-rule': (rule: string, family: keyof typeof ruleFamilies) =>
    `The rule ${quoted(rule)} is not supported: ${ruleFamilies[family]}.`,
  'bad-grid': (grid: string) =>
    `${quoted(grid)} is not a grid. Write :T64,48 for a torus, or :P64,48 for an island.`,
  'unsupported-grid': (grid: string, shape: keyof typeof gridShapes) =>
    `The grid ${quoted(grid)} is not supported: it is ${gridShapes[shape]}. Use a plain torus or an island.`,
  'grid-size': (grid: Size) =>
    `A forest cannot be ${sizeOf(grid)}. Each side must be from ${smallestSide} to ${largestSide}.`,

  'bad-header': () => 'This line should look like x = 3, y = 3, rule = B3/S23.',
  'bad-position': (line: string) => `${quoted(line)} should give a position as two whole numbers.`,
  'bad-tag': (tag: string) => `${quoted(tag)} does not belong in RLE, which uses numbers, b, o, $ and !.`,
  'many-states': (tag: string) =>
    `${quoted(tag)} is an extra kind of cell (a multi-state pattern). Here a cell is only alive or dead.`,
  'bad-count': () => 'A number in RLE must be 1 or more, and be followed by b, o or $.',
  'cut-short': () => 'The pattern stops too soon, without its closing !. Was all of it copied?',

  'bad-mark': (mark: string, column: number) =>
    `${quoted(mark)} in column ${column} is neither alive nor dead. Use O for a deer and . for an empty cell.`,
  'unclear-marks': (one: string, other: string) =>
    `Both ${quoted(one)} and ${quoted(other)} are used, and either could mean a deer. Use one mark for every deer.`,
  'uneven-rows': () => 'The spaces in this row could be empty cells or just spaces. Use . for empty cells.',
  'bad-value': (value: string, row: number, column: number) =>
    `${quoted(value)} in row ${row}, column ${column} is neither alive nor dead. Use 1 for a deer and 0 for an empty cell.`,
  'bad-quotes': () => 'A quotation mark (") here is out of place, or is never closed.',
  'maybe-coordinates': () =>
    'These two columns of numbers could be coordinates. If they are, put x,y on a line above them.',

  'bad-apgcode': (code: string) => `The apgcode ${quoted(code)} is damaged. Was all of it copied?`,
  'apgcode-without-cells': (code: string) =>
    `The apgcode ${quoted(code)} does not say where the cells are. Only xs, xp and xq codes do.`,
};

const otherFormats = {
  workbook: 'This is a workbook or a zip file. Copy the cells and paste them, or save the sheet as CSV.',
  gzip: 'This file is compressed with gzip. Unpack it first.',
  image: `This is an image or a PDF. Deerwood reads text: ${formats}.`,
  binary: `This is not a text file. Deerwood reads ${formats}.`,
  richText: 'This is rich text (RTF). Save it as plain text.',
  json: `This is JSON. Deerwood reads ${formats}.`,
  macrocell: 'The macrocell format (.mc) is not supported. Open it in Golly and save it as RLE.',
  mcell: 'The MCell format (.mcl) is not supported. Open it in Golly and save it as RLE.',
  lifeVersion: 'Only versions 1.05 and 1.06 of the Life format are supported.',
};

const ruleFamilies = {
  b0: 'B0 means a birth with no neighbours, and a birth needs parents',
  nonTotalistic: 'it is non-totalistic, which means that it cares where the neighbours stand',
  generations: 'it is a Generations rule, whose cells have more than two states',
  hexagonal: 'it is for a hexagonal grid',
  vonNeumann: 'it counts only four neighbours (the von Neumann neighbourhood)',
  map: 'it is a MAP rule, which lists every arrangement of neighbours',
  wolfram: 'it is a Wolfram rule, for a single line of cells',
  largerThanLife: 'it is a Larger than Life rule, which counts neighbours that are further away',
};

const gridShapes = {
  K: 'a Klein bottle',
  C: 'a cross-surface',
  S: 'a sphere',
  shifted: 'a shifted torus',
  endless: 'endless in one direction',
};

export const notes = {
  skipped: (line: string) => `Skipped ${quoted(line.trim())}, which is not part of the pattern.`,
  skippedLabels: 'Skipped the first column, which holds labels.',
  skippedBlankLines: 'Skipped the blank lines. To make an empty row, fill it with 0s.',
  firstOfSeveral: 'There is more than one pattern here. Only the first was read.',
  biggerThanHeader: 'The pattern is bigger than its header says. All of it was read.',
  hugeGeneration: 'The generation number is too big to keep, so counting starts from 0.',
};

export const atLine = (line: number, cause: string) => `Line ${line}: ${cause}`;
