// The text of a pattern file: decoded, split into lines, and without what forums, web pages and e-mail put around it.
import { legacyHookDecode } from '#decoder';
import { gunzipAtMost } from '../inflate';
import { ok, type Result } from '../result';
import { type PatternRefusal, refuse } from './refusal';
import { withoutColours } from './terminal-text';

export const largestFileBytes = 32 * 2 ** 20;
/** Enough for the largest file of coordinates in a large forest, at eight bytes a line. */
export const mostLines = 4_000_000;

const signatures = [
  ['PK\x03\x04', 'workbook'],
  ['\xd0\xcf\x11\xe0', 'workbook'],
  ['\x89PNG', 'image'],
  ['\xff\xd8\xff', 'image'],
  ['GIF8', 'image'],
  ['%PDF', 'image'],
] as const;

/** Netpbm images start with their kind, and do not say whether dark or light is alive. */
const netpbm = /^P[1-6]\s/;

export function decodeText(file: Uint8Array | string): Result<string, PatternRefusal> {
  const megabytes = largestFileBytes / 2 ** 20;
  if (file.length > largestFileBytes) return refuse('file-too-big', undefined, megabytes);
  const isGzip = typeof file !== 'string' && file[0] === 0x1f && file[1] === 0x8b;
  const unpacked = isGzip ? gunzipAtMost(file, largestFileBytes) : ok(file);
  if (!unpacked.ok)
    return unpacked.error === 'damaged'
      ? refuse('bad-gzip', undefined)
      : refuse('unpacks-too-big', undefined, megabytes);

  const input = unpacked.value;
  const start = typeof input === 'string' ? input : String.fromCharCode(...input.subarray(0, 4));
  const format = netpbm.test(start)
    ? 'image'
    : signatures.find(([signature]) => start.startsWith(signature))?.[1];
  if (format) return refuse('other-format', undefined, format);
  const text = typeof input === 'string' ? input : legacyHookDecode(input, 'utf-8');
  return text.includes('\0') ? refuse('other-format', undefined, 'binary') : ok(text);
}

export function linesOf(text: string): Result<string[], PatternRefusal> {
  const plain = withoutColours(text)
    .replace(/[\ufeff\u200b\u2060\u00ad]/g, '')
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
    // East Asian keyboards type wide forms of the same characters.
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    // Word processors "correct" three dots and a minus sign, and DOS ended its files with Ctrl-Z.
    .replaceAll('…', '...')
    .replaceAll('−', '-')
    .replaceAll('\x1a', '');
  // CR CR LF is what a Windows line end becomes when it is converted twice.
  const lines = plain.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/, mostLines + 1);
  return lines.length > mostLines ? refuse('too-many-lines', undefined, mostLines) : ok(lines);
}

interface Block {
  lines: string[];
  /** How many lines of the file come before this block. */
  offset: number;
}

/** Every format keeps its comments on lines that start with one of these. */
export const isComment = (line: string): boolean => /^\s*[#!]/.test(line);

const entities: Record<string, string> = { nbsp: ' ', quot: '"', amp: '&', '#36': '$', '#33': '!' };

/** Returns the same number of lines, without reply marks (`> `) and the HTML of a page's source. */
export function unquoted(lines: readonly string[]): string[] {
  const unquote = (line: string) =>
    line
      .replace(/^(?: {0,8}>){1,20} ?/, '')
      .replace(/<br ?\/?>$|<\/?p>|\[\/?quote[^\]]{0,80}\]/gi, '')
      .replace(/&(nbsp|quot|amp|#36|#33);/g, (_, name: string) => entities[name]!);
  // Most lines have none of it, and one search is quicker than three.
  return lines.map((line) => (/[>[&]/.test(line) ? unquote(line) : line));
}

const opener =
  /(?:```|~~~)[`~]{0,9}(?:[\w-]{0,20}\s{0,9}$)?|`|\[code[^\]]{0,40}\]|(?:<(?:pre|code)[^>]{0,200}>){1,2}/i;
const closer = /`{1,12}|~{3,12}|\[\/code\]|(?:<\/(?:pre|code)>){1,2}/i;

/** No post has more, and each one costs a try of every reader. */
const mostBlocks = 200;

/** Returns the contents of each code block. One that is never closed runs to the end. */
export function codeBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  lines.forEach((line, offset) => {
    // A comment may talk about code without starting or ending a block.
    for (let rest = line; open || blocks.length < mostBlocks; ) {
      const mark = isComment(rest) ? null : (open ? closer : opener).exec(rest);
      open?.lines.push(mark ? rest.slice(0, mark.index) : rest);
      if (!mark) return;
      open = open ? undefined : { lines: [], offset };
      if (open) blocks.push(open);
      rest = rest.slice(mark.index + mark[0].length);
    }
  });
  return blocks;
}
