// Reads the plaintext format (.cells), and its looser forms.
import { largestSide } from '../life/grid';
import { ok, type Result } from '../result';
import { isComment } from './input-text';
import { checkMarks, deadMarks, liveMarks, type MarksSeen } from './marks';
import { parseRule } from './parse-rule';
import { type Pattern, RunList } from './pattern';
import { notes, type PatternRefusal, refuse } from './refusal';

interface Row {
  text: string;
  line: number;
}

const isMark = (mark: string) => liveMarks.has(mark) || deadMarks.has(mark);
const isSpace = (mark: string) => mark === ' ' || mark === '\t';

function firstStray(text: string): string | undefined {
  for (const mark of text) if (!isMark(mark) && !isSpace(mark)) return mark;
  return undefined;
}

/** Whether a line that is not a row is a title or a sentence, rather than a row with a slip in it. */
function isProse(text: string): boolean {
  const marks = [...text.slice(0, 200)].filter((mark) => !isSpace(mark));
  const share = marks.filter(isMark).length / marks.length;
  return share === 0 || (share < 0.6 && /\p{L}{2}/u.test(text));
}

export function parsePlaintext(file: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  // U+FE0F asks for the emoji form of the mark before it.
  const lines = file.map((line) => line.replaceAll('\ufe0f', '').trimEnd());
  const isMarks = (text: string) => text !== '' && firstStray(text) === undefined;
  // A bare # is a deer, unless the deer are drawn with something else.
  const hashIsComment = lines.some((text) => /^[^#]*[O*X][^#]*$/i.test(text.slice(0, 200)) && isMarks(text));
  const isRow = (text: string) => isMarks(text) && !(hashIsComment && isComment(text));
  const isDrawn = (text: string) => isRow(text) || (text !== '' && !isComment(text) && !isProse(text));
  if (!lines.some(isRow)) return undefined;
  const [first, last] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn)];

  const rows: Row[] = [];
  for (let index = first; index <= last; index++) {
    const text = lines[index]!;
    const stray = firstStray(text);
    if (isComment(text) && (hashIsComment || (stray && (text.includes('!') || isProse(text))))) continue;
    if (stray && isProse(text)) return refuse('several-patterns', index + 1);
    if (stray) return refuse('bad-mark', index + 1, stray, text.indexOf(stray) + 1);
    if (rows.push({ text, line: index + 1 }) > largestSide) return refuse('too-large', index + 1);
  }
  const picture = parseRows(rows);
  if (!picture.ok) return picture;

  const around = [...lines.slice(0, first), ...lines.slice(last + 1)];
  const prose = around.find((text) => text !== '' && !isComment(text));
  // A line of dashes or a full stop in a letter is not an empty forest.
  if (prose && picture.value.runs.length === 0) return undefined;
  const pattern = { ...picture.value, notes: prose ? [notes.skipped(prose)] : [] };
  for (const [index, text] of lines.entries()) {
    const [, key, value] = /^\s*[!#] ?(name|rule) ?[:=](.+)/i.exec(text) ?? [];
    if (key?.toLowerCase() === 'name') pattern.name ??= value!.trim();
    if (key?.toLowerCase() !== 'rule') continue;
    // It is only a comment, so it may have a remark after the rule, or be nothing but words.
    const whole = parseRule(value!, index + 1);
    const written = /\S*\d\S*\/\S*[^\s.,;)]|\bB\d+S\d*/i.exec(value!.slice(0, 200))?.[0].replace('(', '');
    const rule = whole.ok || !written ? whole : parseRule(written, index + 1);
    if (rule.ok) pattern.rule = rule.value.rule;
    else if (written || rule.error.code !== 'bad-rule') return rule;
    else pattern.notes.push(notes.noRule(value!));
  }
  return ok(pattern);
}

function parseRows(drawn: readonly Row[]): Result<Pattern, PatternRefusal> {
  const seen: MarksSeen = new Map();
  for (const { text, line } of drawn) {
    for (const mark of text) if (!seen.has(mark)) seen.set(mark, line);
  }
  // Among dots, a zero is somebody's O. Beside dots and another mark too, there is no telling.
  const live = [...seen.keys()].find((mark) => liveMarks.has(mark));
  const zeroLives = seen.has('0') && seen.has('.');
  if (zeroLives && live) return refuse('unclear-marks', seen.get('0'), live, '0');

  const hasDeadMarks = [...seen.keys()].some((mark) => deadMarks.has(mark));
  const rows = hasDeadMarks ? withoutSpaces(drawn) : ok(withoutIndent(drawn));
  if (!rows.ok) return rows;
  const clear = checkMarks(seen);
  if (!clear.ok) return clear;

  const runs = new RunList();
  let width = 0;
  for (const [y, { text, line }] of rows.value.entries()) {
    let x = 0;
    for (const mark of text) {
      if (liveMarks.has(mark) || (zeroLives && mark === '0')) runs.add(x, y);
      if (mark === '\t') return refuse('uneven-rows', line);
      if (++x > largestSide) return refuse('too-large', line);
    }
    width = Math.max(width, x);
  }
  return ok({ runs: runs.finish(), width, height: rows.value.length });
}

const indentOf = ({ text }: Row) => text.length - text.trimStart().length;

function withoutIndent(rows: readonly Row[]): Row[] {
  const indent = Math.min(...rows.filter((row) => row.text).map(indentOf));
  return rows.map(({ text, line }) => ({ text: text.slice(indent), line }));
}

/** Where empty cells have a mark, spaces are only layout, provided that taking them out keeps the columns in line. */
function withoutSpaces(rows: readonly Row[]): Result<Row[], PatternRefusal> {
  const packed = rows.map(({ text, line }) => ({ text: text.replace(/\s/g, ''), line }));
  const widths = new Set(packed.filter((row) => row.text).map((row) => [...row.text].length));
  const uneven = withoutIndent(rows).find(
    ({ text }) => /^\s/.test(text) || (/\s/.test(text) && /\S\S/u.test(text)),
  );
  return uneven && widths.size > 1 ? refuse('uneven-rows', uneven.line) : ok(packed);
}
