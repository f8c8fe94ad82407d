// Reads the body of RLE: each item is a count, which may be left out, and a tag.
import { largestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { RunList, type Runs } from './pattern';
import { type PatternRefusal, refuse } from './refusal';

interface Body {
  runs: Runs;
  /** How far the items reached, empty cells included. */
  width: number;
  height: number;
  /** Whether it ended with `!`. */
  closed: boolean;
  lastLine: number;
}

// Old files use x and y for live cells. With marks, every other letter lives, and F is a wall that Life cannot imitate.
const plainTags = { alive: 'oOAxy', dead: 'bB.' };
const historyTags = { alive: 'oACEGIKMOQSUW', dead: 'b.BDHJLNPRTVX' };

const codeOf = (character: string) => character.charCodeAt(0);
const zeroCode = codeOf('0');
const aliveCode = codeOf('o');
const deadCode = codeOf('b');
const newRowCode = codeOf('$');
const noCount = -1;

/** Follows digits, `o`, `b` and `$`, which are nearly all of any file. Being small, it is soon compiled. */
class RunScanner {
  readonly runs = new RunList();
  x = 0;
  y = 0;
  width = 0;
  /** It outlives a line, because e-mail breaks lines anywhere. */
  count = noCount;

  /**
   * Stops at any other character, at a count of 0, and at deer outside the largest forest.
   * Returns the place in `line` at which it stopped, which is the line's length if it took all from `start` on.
   */
  follow(line: string, start: number): number {
    let { x, y, width, count } = this;
    let at = start;
    for (; at < line.length; at++) {
      const code = line.charCodeAt(at);
      const digit = code - zeroCode;
      if (digit >= 0 && digit <= 9) {
        count = count === noCount ? digit : count * 10 + digit;
        continue;
      }
      const length = count === noCount ? 1 : count;
      if (length === 0) break;
      if (code === newRowCode) {
        x = 0;
        y += length;
      } else {
        if (code === aliveCode && x + length <= largestSide && y < largestSide) this.runs.add(x, y, length);
        else if (code !== deadCode) break;
        x += length;
        if (x > width) width = x;
      }
      count = noCount;
    }
    this.x = x;
    this.y = y;
    this.width = width;
    this.count = count;
    return at;
  }
}

/** `firstLine` is the number of `lines[0]` in its file. */
export function parseRuns(
  lines: readonly string[],
  firstLine: number,
  history: boolean,
): Result<Body, PatternRefusal> {
  const { alive, dead } = history ? historyTags : plainTags;
  const scanner = new RunScanner();
  let lastLine = firstLine;
  // B and O are b and o in capitals, unless A or . shows that the letters are numbered states.
  let capital: string | undefined;
  let numbered = false;
  const body = (closed: boolean) =>
    scanner.count === noCount
      ? ok({ runs: scanner.runs.finish(), width: scanner.width, height: scanner.y + 1, closed, lastLine })
      : refuse(closed ? 'bad-count' : 'cut-short', lastLine);

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (/^\s*(#|$)/.test(line)) continue;
    lastLine = firstLine + index;
    for (let at = scanner.follow(line, 0); at < line.length; at = scanner.follow(line, at + 1)) {
      const tag = String.fromCodePoint(line.codePointAt(at)!);
      // LifeSuper's last state is pA, which lives as A does.
      if (tag === ' ' || tag === '\t' || (history && line.startsWith('pA', at))) continue;
      if (tag === '!') return body(true);
      if (scanner.count === 0) return refuse('bad-count', lastLine);
      if (!alive.includes(tag) && !dead.includes(tag)) {
        return refuse(/[A-X]/.test(tag) && (numbered || history) ? 'many-states' : 'bad-tag', lastLine, tag);
      }
      if (scanner.follow(alive.includes(tag) ? 'o' : 'b', 0) === 0) return refuse('too-large', lastLine);
      if (tag === 'B' || tag === 'O') capital = tag;
      numbered ||= tag === 'A' || tag === '.';
      if (capital && numbered && !history) return refuse('many-states', lastLine, capital);
    }
  }
  return body(false);
}
