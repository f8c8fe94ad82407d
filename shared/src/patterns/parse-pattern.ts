// Reads a pattern from a file or from pasted text. The format is told from the content, never from a name.
import { fail, type Result } from '../result';
import { parseApgcode } from './apgcode';
import { parseBareGrid, parseSizedGrid, refuseCoordinates } from './grid-file';
import { codeBlocks, decodeText, isComment, linesOf, unquoted } from './input-text';
import { parseLife105, parseLife106 } from './life-formats';
import { parseMacrocell } from './macrocell';
import type { Pattern } from './pattern';
import { parsePlaintext } from './plaintext';
import { type PatternRefusal, refuse } from './refusal';
import { parseLeadingRle, parseRle } from './rle';
import { parseSheet } from './sheet';

/** From the format that announces itself most clearly to the least. Each gives undefined for text not its own. */
const readers = [
  parseMacrocell,
  parseLife106,
  parseLife105,
  parseRle,
  refuseCoordinates,
  parseSizedGrid,
  parseSheet,
  parseBareGrid,
  parsePlaintext,
  parseApgcode,
];

const otherFormats = [
  [/^#MCell/i, 'mcell'],
  [/^#Life \d\.(?!0[56])/i, 'lifeVersion'],
  [/^\{\\rtf/, 'richText'],
  [/^\{("|$)/, 'json'],
] as const;

/** Give a file's bytes where you have them: a browser's `File.text()` garbles what Excel calls Unicode Text. */
export function parsePattern(input: Uint8Array | string): Result<Pattern, PatternRefusal> {
  const text = decodeText(input);
  const decoded = text.ok ? linesOf(text.value) : text;
  if (!decoded.ok) return decoded;
  const lines = unquoted(decoded.value);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first < 0) return refuse('empty', undefined);
  const format = otherFormats.find(([start]) => start.test(lines[first]!.trim()))?.[1];
  if (format) return refuse('other-format', first + 1, format);
  const result =
    parseLeadingRle(lines) ?? parseBlocks(lines) ?? parseLines(lines) ?? refuse('not-a-pattern', first + 1);
  const faulty = result.ok || result.error.code === 'not-a-pattern' ? undefined : result.error.line;
  const lost = lines.findIndex(
    (line, index) => line.includes(undecodable) && (index + 1 === faulty || !isWords(line)),
  );
  return lost < 0 ? result : refuse('not-unicode', lost + 1);
}

/** What a byte that is not UTF-8 becomes. In a title or a comment it does no harm. Elsewhere it may have been a cell. */
const undecodable = '\ufffd';
const isWords = (line: string) => isComment(line) || /[a-np-wyz]/i.test(line);

function parseLines(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  for (const reader of readers) {
    const result = reader(lines);
    if (result) return result;
  }
  return undefined;
}

/** A post's pattern is in a code block. Code within a sentence, such as `o`, counts only if it is RLE or an apgcode. */
function parseBlocks(lines: readonly string[]): Result<Pattern, PatternRefusal> | undefined {
  let found: Result<Pattern, PatternRefusal> | undefined;
  for (const block of codeBlocks(lines)) {
    if (block.lines.length === 1 && !/\w[!_]|\$!/.test(block.lines[0]!)) continue;
    const result = parseLines(block.lines);
    if (!result) continue;
    if (found) return refuse('several-patterns', block.offset + 1);
    if (!result.ok) return fail({ ...result.error, line: block.offset + (result.error.line ?? 1) });
    found = result;
  }
  return found;
}
