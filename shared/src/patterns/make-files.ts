// Writes a pattern as RLE, plaintext or a spreadsheet's grid. `parsePattern` reads each of them back.
import type { Cell } from '../life/cells';
import { conway, formatRule, isConway } from '../life/rule';
import { forEachRun, type Pattern } from './pattern';
import { middleOf } from './plant';

const longestRleLine = 70;

const oneLine = (name: string) => name.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
const joined = (lines: readonly string[]) => `${lines.join('\n')}\n`;

/** Keeps the rule, edges, position, generation and name. A whole forest's header is the forest's size. */
export function makeRle(pattern: Pattern): string {
  const { width, height, edges, name, generation, rule = conway } = pattern;
  const [x, y] = middleOf(pattern);
  const corner: Cell | undefined = edges ? [-x, -y] : pattern.corner;
  const extras = [corner && `Pos=${corner[0]},${corner[1]}`, generation && `Gen=${generation}`].filter(
    Boolean,
  );
  const grid = edges ? `:${edges === 'torus' ? 'T' : 'P'}${width},${height}` : '';
  return joined([
    // Golly heeds this line only if it comes first.
    ...(extras.length > 0 ? [`#CXRLE ${extras.join(' ')}`] : []),
    ...(name ? [`#N ${oneLine(name)}`] : []),
    `x = ${width}, y = ${height}, rule = ${formatRule(rule)}${grid}`,
    ...rleLines(pattern),
  ]);
}

function rleLines(pattern: Pattern): string[] {
  const lines: string[] = [];
  let items: string[] = [];
  let [lineLength, column, row] = [0, 0, 0];
  const write = (count: number, tag: string) => {
    if (count === 0) return;
    const item = count === 1 ? tag : count + tag;
    if (lineLength + item.length > longestRleLine) {
      lines.push(items.join(''));
      [items, lineLength] = [[], 0];
    }
    items.push(item);
    lineLength += item.length;
  };
  forEachRun(pattern, (x, y, length) => {
    write(y - row, '$');
    write(y > row ? x : x - column, 'b');
    write(length, 'o');
    column = x + length;
    row = y;
  });
  write(1, '!');
  return [...lines, items.join('')];
}

/** Returns every row of the rectangle in full, and at least one cell, so that an empty pattern is still a file. */
export function drawRows(pattern: Pattern, dead: string, alive: string, separator = ''): string[] {
  const rows: string[] = [];
  const cells = Array<string>(Math.max(pattern.width, 1)).fill(dead);
  const finishRowsBefore = (y: number) => {
    while (rows.length < y) {
      rows.push(cells.join(separator));
      cells.fill(dead);
    }
  };
  forEachRun(pattern, (x, y, length) => {
    finishRowsBefore(y);
    cells.fill(alive, x, x + length);
  });
  finishRowsBefore(Math.max(pattern.height, 1));
  return rows;
}

/** The format has no place for a rule, so one that is not Life's goes in a comment. */
export function makePlaintext(pattern: Pattern): string {
  const { name, rule } = pattern;
  return joined([
    ...(name ? [`!Name: ${oneLine(name)}`] : []),
    ...(rule && !isConway(rule) ? [`!Rule: ${formatRule(rule)}`] : []),
    ...drawRows(pattern, '.', 'O'),
  ]);
}

/** Nothing but 1s and 0s. Commas make a CSV file, and tabs make text to paste into a spreadsheet. */
export const makeSheet = (pattern: Pattern, separator: ',' | '\t'): string =>
  joined(drawRows(pattern, '0', '1', separator));
