// Apgcodes, the names by which censuses know objects: `xq4_153` is a spaceship of period 4, and its cells.
//
// The cells are cut into strips five rows high. Each column of a strip is five bits, the lowest on top, written
// as one digit in base 32. `z` starts the next strip, and `w`, `x` and `y` stand for runs of empty columns.
import { boundsOf, type Cell, orientations } from '../life/cells';
import { ok, type Result } from '../result';
import { isComment } from './input-text';
import { parseRule } from './parse-rule';
import { collectCells, countDeer, type Pattern } from './pattern';
import { type PatternRefusal, refuse } from './refusal';

const stripHeight = 5;

export function parseApgcode(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  // Catagolue's addresses put the rule after the code.
  const anyCode =
    /\b(x[spq]\d+_[^\s/,.;:)"']*)(?:\/(b\d[\w-]*))?|\b((?:yl\d+|ov|zz|methuselah|messless|megasized)_\w+|PATHOLOGICAL)/gi;
  let found: Result<Pattern, PatternRefusal> | undefined;
  for (const [index, line] of lines.entries()) {
    for (const [, code, ruleText, cellless] of isComment(line) ? [] : line.matchAll(anyCode)) {
      if (cellless) return refuse('apgcode-without-cells', index + 1, cellless);
      if (found) return refuse('several-patterns', index + 1);
      const rule = ruleText ? parseRule(ruleText, index + 1) : undefined;
      if (rule && !rule.ok) return rule;
      const pattern = decode(code!.toLowerCase(), index + 1);
      if (!pattern.ok) return pattern;
      found = ok({ ...pattern.value, rule: rule?.value.rule });
    }
  }
  return found;
}

function decode(code: string, line: number): Result<Pattern, PatternRefusal> {
  const [, kind, number, body] = /^x(.)(\d+)_([0-9a-z]+)$/.exec(code) ?? [];
  if (!body) return refuse('bad-apgcode', line, code);
  const cells = collectCells();
  let [x, top] = [0, 0];
  for (const [item] of body.matchAll(/y.|./g)) {
    if (item === 'y') return refuse('bad-apgcode', line, code);
    if (item === 'z') [x, top] = [0, top + stripHeight];
    else if (item === 'w') x += 2;
    else if (item === 'x') x += 3;
    else if (item.length === 2) x += 4 + Number.parseInt(item[1]!, 36);
    else {
      for (let bits = Number.parseInt(item, 32), y = top; bits > 0; bits >>= 1, y++) {
        if (bits & 1 && !cells.add(x, y)) return refuse('too-large', line);
      }
      x++;
    }
  }
  const { width, height, runs } = cells.finish();
  const pattern = { width, height, runs };
  // A still life's code states its population, which shows up a lost or changed character.
  return kind === 's' && countDeer(pattern) !== Number(number)
    ? refuse('bad-apgcode', line, code)
    : ok(pattern);
}

/** Pre: `phases` is one whole period. Returns the shortest code of any phase, turned any way; first in ASCII on a tie. */
export function makeApgcode(phases: readonly (readonly Cell[])[], travels: boolean): string {
  const best = phases
    .flatMap(orientations)
    .map(encode)
    .reduce((a, b) => (b.length < a.length || (b.length === a.length && b < a) ? b : a));
  if (travels) return `xq${phases.length}_${best}`;
  return phases.length === 1 ? `xs${phases[0]!.length}_${best}` : `xp${phases.length}_${best}`;
}

function encode(cells: readonly Cell[]): string {
  const strips = Array.from({ length: Math.ceil(boundsOf(cells).height / stripHeight) }, (): number[] => []);
  for (const [x, y] of cells) {
    const strip = strips[Math.floor(y / stripHeight)]!;
    strip[x] = (strip[x] ?? 0) | (1 << (y % stripHeight));
  }
  const digits = strips.map((strip) => Array.from(strip, (bits = 0) => bits.toString(32)).join(''));
  return digits
    .join('z')
    .replace(/0{2,39}/g, ({ length }) => (length < 4 ? 'wx'[length - 2]! : `y${(length - 4).toString(36)}`));
}
