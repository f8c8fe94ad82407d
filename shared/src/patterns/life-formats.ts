// Reads Life 1.05, which is pictures at given positions, and Life 1.06, which is a list of coordinates.
import type { Cell } from '../life/cells';
import { largestSide } from '../life/grid';
import { conway, type Rule } from '../life/rule';
import { ok, type Result } from '../result';
import { deadMarks, liveMarks } from './marks';
import { parseRule } from './parse-rule';
import type { Pattern } from './pattern';
import { collectCells } from './pattern';
import { type PatternRefusal, refuse } from './refusal';

function parsePosition(text: string): Cell | undefined {
  const pair = /^["([]?([+-]?\d{1,15})"?[\s,;]+"?([+-]?\d{1,15})[")\]]?[,;]?$/.exec(text.trim());
  return pair ? [Number(pair[1]), Number(pair[2])] : undefined;
}

const acrossFirst = /^\s*"?(?:x|col(?:umna?|onne)?)"?[\s,;]+"?(?:y|row|fila|ligne)"?\s*$/i;
const downFirst = /^\s*"?(?:y|row|fila|ligne)"?[\s,;]+"?(?:x|col(?:umna?|onne)?)"?\s*$/i;

/** Two columns headed x and y, or row and column, are the same list under another heading. */
export function parseLife106(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  const firstText = lines.findIndex((line) => line.trim() !== '');
  const start = lines.findIndex(
    (line, index) =>
      /^\s*#Life\s*1\.06/i.test(line) ||
      (index === firstText && (acrossFirst.test(line) || downFirst.test(line))),
  );
  if (start < 0) return undefined;
  const swapped = downFirst.test(lines[start]!);
  const cells = collectCells();
  let rule: Rule | undefined;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index]!.trim();
    if (/^#R\s/.test(line)) {
      const parsed = parseRule(line.slice(2), index + 1);
      if (!parsed.ok) return parsed;
      rule = parsed.value.rule;
    }
    if (line === '' || line.startsWith('#')) continue;
    const cell = parsePosition(line);
    if (!cell) return refuse('bad-position', index + 1, line);
    const [x, y] = swapped ? [cell[1], cell[0]] : cell;
    if (!cells.add(x, y)) return refuse('too-large', index + 1);
  }
  return ok({ ...cells.finish(), rule });
}

export function parseLife105(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  // Old files lack the first line, but a position with a picture under it can be nothing else.
  const hasBlocks = lines.some(
    (line, index) => /^\s*#P\b/.test(line) && /^[.*]+$/.test(lines[index + 1]?.trim() ?? ''),
  );
  const heading = lines.findIndex((line) => /^\s*#Life\s*1\.05/i.test(line));
  if (heading < 0 && !hasBlocks) return undefined;
  const cells = collectCells();
  let rule = conway;
  let [left, y] = [0, 0];
  for (let index = heading + 1; index < lines.length; index++) {
    const line = lines[index]!.trim();
    if (/^#R\b/.test(line)) {
      const parsed = parseRule(line.slice(2), index + 1);
      if (!parsed.ok) return parsed;
      rule = parsed.value.rule;
    } else if (/^#P\b/.test(line)) {
      const position = line === '#P' ? ([0, 0] as const) : parsePosition(line.slice(2));
      if (!position) return refuse('bad-position', index + 1, line);
      [left, y] = position;
    } else if (line !== '' && !line.startsWith('#')) {
      if (line.length > largestSide) return refuse('too-large', index + 1);
      for (const [x, mark] of [...line].entries()) {
        if (deadMarks.has(mark)) continue;
        if (!liveMarks.has(mark)) return refuse('bad-mark', index + 1, mark, x + 1);
        if (!cells.add(left + x, y)) return refuse('too-large', index + 1);
      }
      y++;
    }
  }
  return ok({ ...cells.finish(), rule });
}
