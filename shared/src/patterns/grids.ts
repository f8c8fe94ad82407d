// Finds the grids in a text, among its titles and prompts. A course's file has one, and a printout has several.
//
// A program draws all its grids alike. So the two marks that fill most rows are found first, and then any run of
// rows that are drawn with them is a grid.
import { smallestSide } from '../life/grid';
import { cellsOfLine, type Line, type Row, splitLines, splitRow } from './grid-lines';
import { blank, type Marks, meaningOf, tellApart } from './marks';
import { type PatternRefusal, refusalOf } from './refusal';

export interface FoundGrid {
  /** One number for each cell, which is 1 for a deer. Rows may differ in length. */
  rows: Uint8Array[];
  /** The line of each row. */
  lines: Line[];
  /** The text since the grid before. */
  above: Line[];
  /** Set if a row has a third mark. */
  fault?: PatternRefusal;
}

export interface FoundGrids {
  grids: FoundGrid[];
  /** The text after the last grid. */
  below: Line[];
  marks: Marks;
  /** Set if the marks do not say which is the deer. The rarer one has been taken. */
  guessed?: boolean;
  /** Where spaces are empty cells, what shows the end of a row. With `nothing`, empty lines may be rows or gaps. */
  rowsEndAt?: 'frame' | 'spaces' | 'nothing';
}

export function findGrids(texts: readonly string[]): FoundGrids | undefined {
  const lines = splitLines(texts);
  for (const find of [findMarked, findSpaced, findEmpty]) {
    const found = find(lines);
    if (found?.grids.length) return withoutDoubling(found);
  }
  return undefined;
}

/** The first among equals. Undefined if there are none. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const rowsOf = (lines: readonly Line[]): Row[] => lines.flatMap(({ row }) => row ?? []);
const visible = (cells: readonly string[]) => cells.filter((cell) => cell !== blank);
const bitsOf = (cells: readonly string[], live: string) =>
  new Uint8Array(cells.length).map((_, x) => Number(cells[x] === live));

/** Grids with a mark for a deer and another for an empty cell. Spaces in them are only layout. */
function findMarked(lines: Line[]): FoundGrids | undefined {
  const pairOf = ({ marks }: Row) => [...marks].sort().join('\n');
  const mixed = rowsOf(lines).filter(
    ({ marks, cells }) => marks.length === 2 && cells.length >= smallestSide,
  );
  const pair = commonest(mixed.map(pairOf));
  if (!pair) return undefined;
  const rows = mixed.filter((row) => pairOf(row) === pair);
  const [one, other] = rows[0]!.marks as [string, string];
  const share = (mark: string) =>
    rows.reduce((sum, { cells }) => sum + cells.filter((cell) => cell === mark).length, 0);
  const told = tellApart(one, other);
  const marks =
    told ?? (share(one) <= share(other) ? { live: one, dead: other } : { live: other, dead: one });
  return { ...gridsDrawnLike(lines, rows, marks), guessed: !told };
}

/** Grids without a single deer. */
function findEmpty(lines: Line[]): FoundGrids | undefined {
  const rows = rowsOf(lines).filter(({ marks }) => marks.length === 1 && meaningOf(marks[0]!) === false);
  const dead = commonest(rows.map(({ marks }) => marks[0]!));
  return dead === undefined ? undefined : gridsDrawnLike(lines, rows, { live: '', dead });
}

function gridsDrawnLike(lines: Line[], samples: readonly Row[], marks: Marks): FoundGrids {
  const isMark = (cell: string) => cell === marks.live || cell === marks.dead;
  const isSpread = ({ cells, closed }: Row) => closed || cells.join('').trim().includes(blank);
  const width = commonest(samples.map(({ cells }) => visible(cells).length))!;
  const spread = commonest(samples.map(isSpread));

  function cellsOf(row: Row | undefined): string[] | undefined {
    if (!row?.marks.every(isMark)) return undefined;
    const cells = visible(row.cells);
    // A line of dashes between two grids is seldom just like an empty row.
    const fits = row.marks.length === 2 || (cells.length === width && isSpread(row) === spread);
    return fits && cells.length >= smallestSide ? cells : undefined;
  }

  /** A row with a slip in it must not pass for a title, or only a part of its grid would be read. */
  function faultOf({ text, number }: Line): PatternRefusal | undefined {
    const cells = visible(cellsOfLine(text)?.cells ?? []);
    const strays = cells.filter((cell) => !isMark(cell));
    const isSlip = cells.length === width && 2 * strays.length < width && !/\p{L}{2}/u.test(strays.join(''));
    return isSlip && strays[0]
      ? refusalOf('third-mark', number, strays[0], marks.live || '1', marks.dead)
      : undefined;
  }

  const found = gather(lines, marks, cellsOf, { faultOf, width });
  const isEven = ({ rows }: FoundGrid) => rows.filter((row) => row.length === width).length >= smallestSide;
  return found.grids.some(isEven) ? found : { ...found, grids: [] };
}

/** Grids that have a mark for a deer, and a space for an empty cell. */
function findSpaced(lines: Line[]): FoundGrids | undefined {
  const isLone = ({ marks: [mark, other] }: Row) =>
    mark !== undefined && other === undefined && meaningOf(mark) !== false && !/[=~^>:\d]/.test(mark);
  const lone = rowsOf(lines).filter((row) => isLone(row) || row.marks.join() === '1');
  const live = commonest(lone.filter(({ cells }) => cells.includes(blank)).map(({ marks }) => marks[0]!));
  if (!live) return undefined;
  const marks = { live, dead: blank };
  // A line of stars between two grids is longer than any row with a gap in it.
  const own = lone.filter((row) => row.marks[0] === live);
  const longest = own.reduce(
    (most, { cells }) => (cells.includes(blank) ? Math.max(most, cells.length) : most),
    0,
  );
  const isRule = ({ cells }: Row) => cells.length > longest + smallestSide && !cells.includes(blank);
  const drawn = own.filter((row) => !isRule(row));

  // An emoji is as wide as two spaces.
  const isWide =
    /\p{Emoji_Presentation}/u.test(live) &&
    drawn.every(({ cells }) =>
      cells
        .join('')
        .split(live)
        .every((gap) => gap.length % 2 === 0),
    );
  const columnsOf = ({ cells }: Row) => (isWide ? [...cells.join('').replaceAll('  ', blank)] : cells);
  const pictures = drawn.map(columnsOf);
  const closed = commonest(drawn.map((row) => row.closed));
  const rowsEndAt = closed
    ? 'frame'
    : pictures.some((cells) => cells.at(-1) === blank)
      ? 'spaces'
      : 'nothing';
  const usualLength = commonest(pictures.map(({ length }) => length))!;
  const length =
    rowsEndAt === 'spaces' ? usualLength : pictures.reduce((most, { length }) => Math.max(most, length), 0);

  // Cells that are printed with spaces between them are all in every second, third or fourth column.
  const used = new Set(pictures.flatMap((cells) => cells.flatMap((cell, x) => (cell === live ? x : []))));
  const [first = 0, ...others] = [...used].sort((a, b) => a - b);
  const pitch =
    [2, 3, 4].find(
      (n) => others.every((x) => (x - first) % n === 0) && others.some((x) => used.has(x - n)),
    ) ?? 1;

  function cellsOf(row: Row | undefined): string[] | undefined {
    if (!row?.marks.every((mark) => mark === live) || (closed && !row.closed) || isRule(row))
      return undefined;
    const columns = columnsOf(row);
    if (rowsEndAt === 'spaces' && row.marks.length === 0 && columns.length !== length) return undefined;
    const padded = Array.from({ length: Math.max(length, columns.length) }, (_, x) => columns[x] ?? blank);
    return padded.filter((_, x) => x % pitch === first % pitch);
  }

  const found = gather(lines, marks, cellsOf, { width: length });
  const hasBoth = [0, 1].every((bit) =>
    found.grids.some(({ rows }) => rows.some((row) => row.includes(bit))),
  );
  return hasBoth ? { ...found, rowsEndAt } : undefined;
}

const isPrompt = (text: string) => /[?:>.)!] ?$/.test(text) && /\p{L}/u.test(text);

/** Groups the lines that `cellsOf` takes for rows. Three rows or more together are a grid. */
function gather(
  lines: Line[],
  marks: Marks,
  cellsOf: (row: Row | undefined) => string[] | undefined,
  { faultOf, width }: { faultOf?: (line: Line) => PatternRefusal | undefined; width: number },
): FoundGrids {
  const rows = lines.map(({ row }) => {
    const cells = cellsOf(row);
    return cells && bitsOf(cells, marks.live);
  });

  // A prompt that ends without a new line runs into the first row.
  lines.forEach(({ text }, i) => {
    const [next, nextText] = [rows[i + 1], lines[i + 1]?.text ?? ''];
    if (rows[i] || !next || nextText === '' || text.length > 400 + nextText.length) return;
    const starts = [text.length - nextText.length, /^.*[?:>] ?/.exec(text)?.[0].length ?? 0];
    for (const start of starts.filter((at) => at > 0 && isPrompt(text.slice(0, at)))) {
      const row = splitRow(text.slice(start));
      const cells = row && row.cells.length >= width ? cellsOf(row) : undefined;
      if (cells?.length === next.length) rows[i] ??= bitsOf(cells, marks.live);
    }
  });

  // A table has a rule between its rows, and some programs leave an empty line there.
  const isTable = !rows.some((row, i) => row && rows[i + 1]);
  const isRule = (i: number) => isTable && rows[i + 1] && !/[\p{L}\d]/u.test(lines[i]!.text);

  const grids: FoundGrid[] = [];
  let grid: FoundGrid = { rows: [], lines: [], above: [] };
  function endGrid(): void {
    const isGrid = grid.rows.length >= smallestSide;
    if (isGrid) grids.push(grid);
    else grid.above.push(...grid.lines);
    grid = { rows: [], lines: [], above: isGrid ? [] : grid.above };
  }
  lines.forEach((line, i) => {
    const fault = !rows[i] && (rows[i - 1] || rows[i + 1]) ? faultOf?.(line) : undefined;
    if (rows[i] || fault) {
      grid.rows.push(rows[i] ?? new Uint8Array(width));
      grid.lines.push(line);
      grid.fault ??= fault;
    } else if (grid.rows.length === 0 || !isRule(i)) {
      endGrid();
      grid.above.push(line);
    }
  });
  endGrid();
  return { grids, below: grid.above, marks };
}

/** Square cells are drawn with each mark twice. Life itself keeps no such columns in step, except in blocks. */
function withoutDoubling(found: FoundGrids): FoundGrids {
  const { grids, marks } = found;
  const isDoubled = (row: Uint8Array) =>
    row.length >= 2 * smallestSide && row.every((bit, x) => bit === row[x ^ 1]);
  if (!grids.every(({ rows }) => rows.every(isDoubled))) return found;
  const changes = new Set(grids.map(({ rows }) => rows.join())).size > 1;
  if (!changes && !/[█▓◆◇]/.test(marks.live)) return found;
  const halved = (row: Uint8Array) => row.filter((_, x) => x % 2 === 0);
  return { ...found, grids: grids.map((grid) => ({ ...grid, rows: grid.rows.map(halved) })) };
}
