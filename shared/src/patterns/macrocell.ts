// Reads Golly's macrocell format: a tree of squares, each made of four that came earlier in the file.
//
// A few lines can describe trillions of cells, so every square's bounds are known before any is drawn.
import type { Bounds } from '../life/cells';
import { largestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { hasMarkedCells, parseRule, type RuleAndGrid } from './parse-rule';
import { deerBounds, type Pattern, RunList } from './pattern';
import { type PatternRefusal, refuse } from './refusal';
import { onGrid } from './rle';

interface Square {
  /** Its side is 2 to this power. */
  level: number;
  /** The squares within it that have deer, each with its corner. A single deer has none. */
  parts: { square: Square; x: number; y: number }[];
  /** Around its deer. All zeros if there are none. */
  deer: Bounds;
}

const oneDeer: Square = { level: 0, parts: [], deer: { left: 0, top: 0, width: 1, height: 1 } };
const leafLevel = 3;
/** Beyond this, a position is too large to be held exactly. */
const highestLevel = 52;
/** The largest forest has 350,000 when no two are alike. */
const mostSquares = 400_000;
/** In LifeHistory and LifeSuper the odd states are alive, and this one is a wall. */
const wallState = 6;

export function parseMacrocell(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  const start = lines.findIndex((line) => /^\s*\[M2\]/.test(line));
  if (start < 0) return undefined;
  const squares: Square[] = [];
  let rule: RuleAndGrid | undefined;
  let [generation, marked] = [0, false];
  for (let index = start + 1; index < lines.length; index++) {
    const text = lines[index]!.trim();
    if (/^#R\s/.test(text)) {
      const parsed = parseRule(text.slice(2), index + 1);
      if (!parsed.ok) return parsed;
      [rule, marked] = [parsed.value, hasMarkedCells(text)];
    }
    generation = Number(/^#G\s+(\d{1,15})$/.exec(text)?.[1] ?? generation);
    if (text === '' || text.startsWith('#')) continue;
    const square = /^\d/.test(text) ? parseNode(text, squares, marked) : parseLeaf(text);
    if (typeof square === 'string') return refuse('many-states', index + 1, square);
    if (!square) return refuse('bad-macrocell', index + 1);
    const tooLarge =
      square.level > highestLevel || Math.max(square.deer.width, square.deer.height) > largestSide;
    if (tooLarge || squares.push(square) > mostSquares) return refuse('too-large', index + 1);
  }
  const root = squares.at(-1);
  if (!root) return refuse('bad-macrocell', start + 1);
  const pattern = { ...patternOf(root), rule: rule?.rule, generation };
  return rule?.grid ? onGrid(pattern, deerBounds(pattern), rule.grid, start + 1) : ok(pattern);
}

function squareOf(level: number, all: Square['parts']): Square {
  const parts = all.filter(({ square }) => square.deer.width > 0);
  if (parts.length === 0) return { level, parts, deer: { left: 0, top: 0, width: 0, height: 0 } };
  const left = Math.min(...parts.map(({ square: { deer }, x }) => x + deer.left));
  const top = Math.min(...parts.map(({ square: { deer }, y }) => y + deer.top));
  const right = Math.max(...parts.map(({ square: { deer }, x }) => x + deer.left + deer.width));
  const bottom = Math.max(...parts.map(({ square: { deer }, y }) => y + deer.top + deer.height));
  return { level, parts, deer: { left, top, width: right - left, height: bottom - top } };
}

/** Leaves share these, since a large file has millions of deer. */
const leafParts = Array.from({ length: 64 }, (_, i) => ({ square: oneDeer, x: i % 8, y: i >> 3 }));

function parseLeaf(text: string): Square | undefined {
  if (!/^(?:[.*]{0,8}\$){1,8}$/.test(text)) return undefined;
  const parts: Square['parts'] = [];
  text.split('$').forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '*') parts.push(leafParts[8 * y + x]!);
  });
  return squareOf(leafLevel, parts);
}

/** Returns the state, as text, if a cell is neither alive nor dead. */
function parseNode(text: string, earlier: readonly Square[], marked: boolean): Square | string | undefined {
  if (!/^[1-9]\d{0,8}(?: \d{1,9}){4}$/.test(text)) return undefined;
  const [level, ...numbers] = text.split(' ').map(Number) as [number, ...number[]];
  const half = 2 ** (level - 1);
  const parts: Square['parts'] = [];
  for (const [i, number] of numbers.entries()) {
    // The smallest squares hold states, in place of other squares.
    if (level === 1 && (marked ? number === wallState : number > 1)) return String(number);
    if (level === 1 ? number % 2 === 0 : number === 0) continue;
    const square = level === 1 ? oneDeer : earlier[number - 1];
    if (square?.level !== level - 1) return undefined;
    parts.push({ square, x: (i % 2) * half, y: (i >> 1) * half });
  }
  return squareOf(level, parts);
}

function patternOf(root: Square): Pattern {
  const { left, top, width, height } = root.deer;
  const cells = new Uint8Array(width * height);
  function draw(square: Square, x: number, y: number): void {
    if (square === oneDeer) cells[y * width + x] = 1;
    for (const part of square.parts) draw(part.square, x + part.x, y + part.y);
  }
  draw(root, -left, -top);
  const runs = new RunList();
  for (let i = 0; i < cells.length; i++) if (cells[i]) runs.add(i % width, Math.floor(i / width));
  // Golly's (0, 1) is the middle of the root.
  const half = 2 ** (root.level - 1);
  return { width, height, runs: runs.finish(), corner: [left - half, top - half + 1] };
}
