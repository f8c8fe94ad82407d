// Reads RLE: comments, a header, and runs such as `3o`. Finds where the runs begin, and where they go on a grid.
import type { Bounds, Cell } from '../life/cells';
import { type Grid, largestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { isComment } from './input-text';
import { hasMarkedCells, parseRule } from './parse-rule';
import { deerBounds, type Pattern, reframed } from './pattern';
import { fitsAt, middleOf } from './plant';
import { notes, type PatternRefusal, refuse } from './refusal';
import { parseRuns } from './rle-runs';

interface Start {
  /** The line of the header, or of the first run if there is none, from 0. */
  index: number;
  /** The runs on that line. */
  rest: string;
  size?: { width: number; height: number };
  rule?: string;
}

const header = /x\s{0,9}=\s{0,9}(\d{1,99})\s{0,9}[,;]?\s{0,9}y\s{0,9}=\s{0,9}(\d+)\s*[,;]?\s*(rule\s*=)?/i;
const isHeader = (line: string) => !isComment(line) && header.test(line);

/** Whatever follows the `!` of a whole RLE is comment, even if it looks like code or like another format. */
export function parseLeadingRle(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  const first = lines.findIndex((line) => line.trim() !== '' && !isComment(line));
  const text = lines[first]?.trim() ?? '';
  if (!/^x\s*=|^(?=[^!]*[\d$])(?=[^!]*[bo])[\dbo$]+(?:!|$)/i.test(text)) return undefined;
  const last = lines.findIndex((line, index) => index >= first && !/^\s*#/.test(line) && line.includes('!'));
  if (last < 0) return undefined;
  const pattern = parseRle([...lines.slice(0, last), lines[last]!.slice(0, lines[last]!.indexOf('!') + 1)]);
  if (pattern?.ok && lines.slice(last + 1).some(isHeader)) pattern.value.notes?.push(notes.firstOfSeveral());
  return pattern;
}

export function parseRle(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  const damaged = lines.findIndex((line) => /^\s*x\s*=/i.test(line));
  const start = findHeader(lines) ?? (damaged < 0 ? findBareRuns(lines) : undefined);
  if (!start) return damaged < 0 ? undefined : refuse('bad-header', damaged + 1);
  const { index, size } = start;
  if (size && Math.max(size.width, size.height) > largestSide) return refuse('too-large', index + 1);

  const comments = parseComments(lines.slice(0, index));
  if (!comments.ok) return comments;
  const { ruleText, ruleLine, ...about } = comments.value;
  const written = start.rule ?? ruleText;
  const rule = written === undefined ? undefined : parseRule(written, start.rule ? index + 1 : ruleLine);
  if (rule && !rule.ok) return rule;

  const body = parseRuns([start.rest, ...lines.slice(index + 1)], index + 1, hasMarkedCells(written ?? ''));
  if (!body.ok) return body;
  const { runs, width, height, closed, lastLine } = body.value;
  if (size && !closed && (height < size.height || width < size.width)) return refuse('cut-short', lastLine);

  const pattern = { ...about, runs, rule: rule?.value.rule, width, height };
  const deer = deerBounds(pattern);
  if (size?.width && !fitsAt(deer, [0, 0], size)) pattern.notes.push(notes.biggerThanHeader());
  if (lines.slice(lastLine).some(isHeader)) pattern.notes.push(notes.firstOfSeveral());
  pattern.width = Math.max(size?.width ?? 0, deer.left + deer.width);
  pattern.height = Math.max(size?.height ?? 0, deer.top + deer.height);
  return rule?.value.grid ? onGrid(pattern, deer, rule.value.grid, index + 1, size) : ok(pattern);
}

function findHeader(lines: readonly string[]): Start | undefined {
  let index = lines.findIndex(isHeader);
  // A web page can run the comments, the header and the runs together into one line.
  if (index < 0 && lines.filter((line) => line.trim()).length === 1) {
    index = lines.findIndex((line) => line.includes('!') && header.exec(line)?.[3]);
  }
  if (index < 0) return undefined;
  const match = header.exec(lines[index]!)!;
  const size = { width: Number(match[1]), height: Number(match[2]) };
  const rest = lines[index]!.slice(match.index + match[0].length)
    .split('#', 1)[0]!
    .trim();
  if (!match[3]) return { index, size, rest };
  if (!/[$!]/.test(rest)) return { index, size, rule: rest, rest: '' };
  // With runs on the same line, the rule ends at the first space that is not inside it.
  const rule = /^(?:\S| (?= ?[/:,]| ?S\d)|(?<=[:,]) )*/i.exec(rest.slice(0, 200))![0];
  return { index, size, rule, rest: rest.slice(rule.length) };
}

function findBareRuns(lines: readonly string[]): Start | undefined {
  const withoutLeadIn = (line: string) => line.replace(/^[^$!]*: /, '').trim();
  const looksLikeRuns = (line: string) =>
    !isComment(line) && /[boA]\d{0,9}\$\d{0,18}[bo.A!]|^[\dbo.A$]*[bo.A$]!/i.test(withoutLeadIn(line));
  let index = lines.findIndex((line) => looksLikeRuns(line) && !/^[a-z]+! *\p{L}/iu.test(line.trim()));
  if (index < 0) return undefined;
  while (index > 0 && /^(?=.*[boA$])[\dbo.A$]+$/.test(withoutLeadIn(lines[index - 1]!))) index--;
  return { index, rest: withoutLeadIn(lines[index]!) };
}

type Comments = Pick<Pattern, 'name' | 'corner' | 'generation'> & {
  notes: string[];
  ruleText?: string;
  ruleLine?: number;
};

function parseComments(lines: readonly string[]): Result<Comments, PatternRefusal> {
  const found: Comments = { notes: [] };
  for (const [index, line] of lines.entries()) {
    const [, tag, text = ''] = /^#(CXRLE|\w)(.*)/.exec(line.trim()) ?? [];
    if (tag === 'N') found.name ??= text.trim() || undefined;
    if (tag === 'r' || (tag === 'R' && text.includes('/'))) {
      found.ruleText = text;
      found.ruleLine = index + 1;
    }
    if (tag !== 'CXRLE') continue;
    const position = /Pos ?= ?(-?\d+), ?(-?\d+)/i.exec(text);
    if (position) found.corner = [Number(position[1]), Number(position[2])];
    if (/Pos/i.test(text) && !found.corner?.every(Number.isSafeInteger)) {
      return refuse('bad-position', index + 1, line);
    }
    const generation = /Gen ?= ?(\d+)/i.exec(text)?.[1];
    if (generation && generation.length > 15) found.notes.push(notes.hugeGeneration());
    else if (generation) found.generation = Number(generation);
  }
  return ok(found);
}

/** Golly's placing: at the stated position; else the header's rectangle is centred if it fits; else top left. */
export function onGrid(
  pattern: Pattern,
  deer: Bounds,
  grid: Grid,
  line: number,
  size?: Start['size'],
): Result<Pattern, PatternRefusal> {
  if (deer.width > grid.width || deer.height > grid.height) return refuse('does-not-fit', line, deer, grid);
  const [x, y] = middleOf(grid);
  let offset: Cell = [0, 0];
  if (pattern.corner) offset = [x + pattern.corner[0], y + pattern.corner[1]];
  else if (size?.width && size.height && size.width <= grid.width && size.height <= grid.height) {
    offset = [x - (size.width >> 1), y - (size.height >> 1)];
  }
  if (deer.width > 0 && !fitsAt(deer, offset, grid)) return refuse('off-the-grid', line, grid);
  const frame = { ...grid, left: -offset[0], top: -offset[1] };
  return ok({ ...reframed({ ...pattern, corner: undefined }, frame), edges: grid.edges });
}
