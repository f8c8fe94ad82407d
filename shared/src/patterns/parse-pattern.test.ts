import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { pictureOf } from '../life/cells';
import { formatRule } from '../life/rule';
import { largestFileBytes, mostLines } from './input-text';
import { drawRows } from './make-files';
import { parsePattern } from './parse-pattern';
import { cellsIn, countDeer } from './pattern';

const glider = '.O. ..O OOO';
const read = (input) => {
  const result = parsePattern(input);
  return result.ok ? pictureOf(cellsIn(result.value)) : result.error;
};

const clean = {
  rle: '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!',
  'bare rle': 'bo$2bo$3o!',
  plaintext: '!Name: Glider\n.O\n..O\nOOO',
  'life 1.05': '#Life 1.05\n#P -1 -1\n.*\n..*\n***',
  'life 1.06': '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1',
  apgcode: 'xq4_456',
  macrocell: '[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2',
  csv: '0,1,0\n0,0,1\n1,1,1',
  tsv: '\t1\t\n\t\t1\n1\t1\t1',
};
const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
const savings = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'with a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'as UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'as Windows-1252 under a title': (text) => Buffer.from(`Planeur d'été\n${text}`, 'latin1'),
  gzipped: (text) => gzipSync(Buffer.from(text)),
  'among blank lines': (text) => `\n\n${text}\n\n\n`,
  indented: eachLine((line) => `    ${line}`),
  'indented with tabs': eachLine((line) => `\t${line}`),
  'with hard spaces after each line': eachLine((line) => `${line}\u00a0 `),
  'in a reply': eachLine((line) => `> ${line}`),
  'in Markdown': (text) => `# Look\nEach \`o\` lives.\n\`\`\`text\n${text}\n\`\`\`\nNice, no?`,
  'on a forum': (text) => `Mine:\n[code]${text}[/code]\nThanks!`,
  'in a web page': (text) => `<p>Mine</p><pre><code>${text}</code></pre>`,
};

describe.each(Object.entries(clean))('%s', (_, text) => {
  test.each(Object.entries(savings))('reads the same %s', (_, save) => {
    expect(read(save(text))).toBe(glider);
  });
});

test.each([
  '#N Glider #C Small. x = 3, y = 3, rule = B3 / S23 bo$2bo$3o!',
  'Code: Select allx=3,y=3\nbo$2bo$3o!',
  'x = 1, y = 1\nbo$2bo$3o!',
  'Try this: bo$2bo$3o!',
  'It is `bo$2bo$3o!`, I think.',
  '-#-\n--#\n###',
  '# Glider\n#\n.O.\n..O\nOOO',
  '1.\nbo$2bo$3o!',
  '\x1b[32m.O.\x1b[0m\n..O\nOOO',
  '０，１，０\n0,0,1E+00\n1,1,x',
  ',0.0,1.0,2.0\n0.0,0,1,0\n,,,\n1.0,0,0,1\n2.0,1,1,1',
  '. O .\n. . O\nO O O',
  ' *\n  *\n***',
  '.0.\n..0\n000',
  '010\n001\n111',
  '0 1 0\n0 0 1\n1 1 1',
  '⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛',
  '.O.\n    ..O\n    OOO',
  'https://example.org/object/xq4_456/b3s23',
  'sep=;\nFALSCH;WAHR;FALSCH\nFALSCH;FALSCH;WAHR\nWAHR;WAHR;WAHR',
  '"0","1","0"\n"0","0","1"\n"1","1","1"',
  '0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0',
  ',x,\n,,X\nx,x,x',
  ',A,B,C\n1,0,1,0\n2,0,0,1\n3,1,1,1',
  '1,2,3\n0,1,0\n0,0,1\n1,1,1',
  'top,0,1,0\nmiddle,0,0,1\nbottom,1,1,1',
  'Generation,0\n,,\n0,1,0\n0,0,1\n1,1,1\nTotal,1,1',
  '0,1,0\n\n0,0,1\n\n1,1,1',
  '| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |',
  'x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n2,2',
  'fila;columna\n0;1\n1;2\n2;0\n2;1\n2;2',
  'Ligne,Colonne\n0,1\n1,2\n2,0\n2,1\n2,2',
  'row,column\n(0, 1)\n(1, 2)\n(2, 0)\n(2, 1)\n(2, 2)',
  'x = 3, y = 3\nbo$2bo$3o!\nIt is not a `xs4_33`.',
  'bo$2bo$3o! Not a `xs4_33`.\nx = marks the spot\n#Life 1.06',
  '!Rule: B3/S23 (Life)\n.O.\n..O\nOOO',
  '!Rule: three neighbours make a birth\n.O.\n..O\nOOO',
  'x = 3, y = 3, rule = B3/S23History\nBAB$2.C$ECA!',
  'x = 3, y = 3, rule = LifeSuper\nHGB$2.pA$MOA!',
  '[M2]\n#R LifeHistory\n1 2 1 0 0\n1 0 0 3 0\n1 1 5 4 0\n1 1 0 0 0\n2 1 2 3 4',
])('%j is a glider', (text) => {
  expect(read(text)).toBe(glider);
});

test.each([
  [' \n', 'empty', undefined],
  ['Dear all,\n---\nno pattern today.', 'not-a-pattern', 1],
  ['PK\x03\x04', 'other-format', undefined],
  ['[M2] (golly 3.3)\n#R B3/S23', 'bad-macrocell', 1],
  ['```\n3o!\n```\n```\n2o$2o!\n```', 'several-patterns', 4],
  ['Mine:\n```\nx = 3, y = 3\nbo$2bq$3o!\n```', 'bad-tag', 4],
  ['x = 3, y = \nbo$2bo$3o!', 'bad-header', 1],
  ['x = 3, y = 3\nbo$2bo', 'cut-short', 2],
  ['x = 3, y = 3\nbo$2bo$3', 'cut-short', 2],
  ['x = 3, y = 3\nbo$2bo$3!', 'bad-count', 2],
  ['x = 2, y = 2\n2A$BA!', 'many-states', 2],
  ['x = 2, y = 1, rule = LifeHistory\nAF!', 'many-states', 2],
  ['#r 345/2/4\nx = 1, y = 1\no!', 'unsupported-rule', 1],
  ['#CXRLE Pos=3,0\nx = 3, y = 1, rule = B3/S23:T8,8\n3o!', 'off-the-grid', 2],
  ['x = 999999999, y = 999999999\no!', 'too-large', 1],
  ['x = 1, y = 1\n4097o!', 'too-large', 2],
  ['o99999999999999999999$o!', 'too-large', 1],
  ['#Life 1.06\n0 0\n0 4096', 'too-large', 3],
  ['#Life 1.06\n0 0\n1', 'bad-position', 3],
  ['#Life 1.05\n#P 0 0\n.*?', 'bad-mark', 3],
  ['.O.\n..O\nOQO', 'bad-mark', 3],
  ['OXO\nOOX\nXXX', 'unclear-marks', 1],
  ['***\n.O.\nOOO', 'unclear-marks', 2],
  ['{"cells":[[0,1]]}', 'other-format', 1],
  ['o,x,o\no,o,x', 'unclear-marks', 1],
  [' O\n..O\nOOO', 'uneven-rows', 1],
  [',1,\n,1,oops', 'bad-value', 2],
  ['0,1,l\n0,0,1', 'bad-value', 1],
  ['"two\nlines",\n0,1,0\n0,0,7', 'bad-value', 4],
  ['0,1\n0,1\n"1,1', 'bad-quotes', 3],
  ['5,7\n6,7\n7,7', 'maybe-coordinates', 1],
  ['2\n(5, 7)\n(6, 7)\n(7, 7)', 'maybe-coordinates', 2],
  ['[[5, 7], [6, 7], [7, 7]]', 'maybe-coordinates', 1],
  ['0 0\n0 1\n1 0\n1 1', 'maybe-coordinates', 1],
  ['5 6\n0 1 0\n0 0 1\n1 1 1', 'wrong-size', 1],
  ['5000 5000\n0 1 0\n0 0 1\n1 1 1', 'too-large', 1],
  ['0 1 0\n0 0 1\n1 1 1\n0 2 0\n0 0 0', 'third-mark', 4],
  ['A B B\nB A B\nB B B', 'unclear-marks', 1],
  ['0 1 0\n0 1 0\n0 1 0\n\n0 0 0\n1 1 1\n0 0 0', 'several-patterns', 5],
  ['0,1,0\n0,1,0\n0,1,0\n\n0,0,0\n1,1,1\n0,0,0', 'several-patterns', 5],
  ['!Rule: B3/S239\n.O.\n..O\nOOO', 'bad-neighbour-count', 1],
  ['[M2]\n*$\n4 1 2 0 0', 'bad-macrocell', 3],
  ['[M2]\n*$\n5 1 0 0 0', 'bad-macrocell', 3],
  ['[M2]\n#R B3/S23\n1 0 2 0 0', 'many-states', 3],
  ['xs4_3', 'bad-apgcode', 1],
  ['yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'apgcode-without-cells', 1],
])('%j is refused as %s at line %s', (text, code, line) => {
  expect(read(text)).toMatchObject({ code, line });
});

const drawn = (pattern) => drawRows(pattern, '.', 'O').join(' ');

test.each([
  '3 4\n.X..\n..X.\n....',
  '4 3\n.X..\n..X.\n....',
  '# A comment, and then the size\n3 # rows\n4 # columns\n-X--\n--X-\n----\nXXXX',
  'rows: 3\ncolumns: 4\n0100\n0010\n0000',
  'Two deer\n3 4\n0100\n0010\n0000\n1111',
  '3x4\n.O\n..O',
  '3 4\n *\n  *',
  '3 4 100\nF T F F\nF F T F\nF F F F',
  '3\n4\n+----+\n| *  |\n|  * |\n|    |\n+----+',
  '3;4\n0;1;0;0\n0;0;1;0\n0;0;0;0',
  '0,1,0,0,\n0,0,1,0,\n0,0,0,0,',
  '| 0 | 1 | 0 | 0 |\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |',
  '.*..\n..*.\n....',
  '.#..\n..#.\n....',
  '######\n# o  #\n#  o #\n#    #\n######',
  '┌────┐\n│.*..│\n│..*.│\n│....│\n└────┘',
  '  0 1 2 3\n0 . D . .\n1 . . D .\n2 . . . .',
  'int[][] forest = {\n  {0, 1, 0, 0},\n  {0, 0, 1, 0},\n  {0, 0, 0, 0}\n};',
  '[[0. 1. 0. 0.]\n [0. 0. 1. 0.]\n [0. 0. 0. 0.]]',
  '[[False, True, False, False], [False, False, True, False], [False, False, False, False]]',
  '[\n  ".#..",\n  "..#.",\n  "...."\n]',
])('%j is a whole grid of 3 rows and 4 columns', (text) => {
  const pattern = parsePattern(text).value;
  expect([drawn(pattern), pattern.ownGrid]).toEqual(['.O.. ..O. ....', true]);
});

test.each([
  '.O..\n..O.\n....',
  '!Name: Two\n.*..\n..*.\n....',
  '.*.\n..*\n***',
  'x = 4, y = 3\nbo$2bo!',
  '1\t1\n1\t1',
])('%j has open ground around it', (text) => {
  expect(parsePattern(text).value.ownGrid).toBeFalsy();
});

test('a macrocell file keeps its place, its rule and its generation', () => {
  const text = '[M2]\n#R B36/S23\n#G 7\n$$$$$$......*$.......*$\n.....***$\n4 1 0 2 0\n5 0 0 0 3';
  const { corner, rule, generation } = parsePattern(text).value;
  expect([corner, formatRule(rule), generation]).toEqual([[5, 7], 'B36/S23', 7]);
});

test('a small file that unpacks past a limit is refused before it has', () => {
  const squares = Array.from({ length: 40 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`);
  expect(read(['[M2]', '********$'.repeat(8), ...squares].join('\n'))).toMatchObject({
    code: 'too-large',
    line: 12,
  });
  // A gzip file may be many packed parts, one after another.
  const part = gzipSync(new Uint8Array(2 ** 20).fill(46));
  expect(read(Buffer.concat(Array(1000).fill(part))).code).toBe('unpacks-too-big');
  expect(read(part.subarray(0, 100)).code).toBe('bad-gzip');
});

test('UTF-8 needs no mark', () => {
  expect(read(Buffer.from('·●·\n··●\n●●●'))).toBe(glider);
});

test.each([
  ['UTF-16 without a mark', Buffer.from('bo$2bo$3o!', 'utf16le'), undefined],
  ['Windows-1252 bullets as deer', Buffer.from('\x95\x95\x95\n...\n...', 'latin1'), 1],
  ['a Windows-1252 ellipsis as empty cells', Buffer.from('O...\n\x85O\nOOOO', 'latin1'), 2],
  ['a Windows-1252 times sign in a sheet', Buffer.from('\xd7,\xd7,\xd7\n0,1,0', 'latin1'), 1],
  ['a Windows-1252 hard space in RLE', Buffer.from('x = 3, y = 3\nbo$2bo$\xa03o!', 'latin1'), 2],
])('%s is refused with how to save it', (_, bytes, line) => {
  expect(read(bytes)).toMatchObject({ cause: expect.stringContaining('again as UTF-8'), line });
});

test('a file over the limit is refused unread', () => {
  expect(read(new Uint8Array(largestFileBytes + 1)).code).toBe('file-too-big');
  expect(read('\n'.repeat(mostLines)).code).toBe('too-many-lines');
  expect(read('0,'.repeat(10_000)).code).toBe('too-large');
});

test('a small file full of deer stays small once read', () => {
  const pattern = parsePattern(`${'4096o$'.repeat(4096)}!`).value;
  expect(countDeer(pattern)).toBe(4096 * 4096);
  expect(pattern.runs).toHaveLength(3 * 4096);
});

test('what was skipped is mentioned', () => {
  expect(parsePattern('My glider,,\n0,1,0').value.notes).toEqual([expect.stringContaining('"My glider"')]);
  expect(parsePattern('x = 1, y = 1\no!\nx = 1, y = 1\no!').value.notes).toHaveLength(1);
});

test('a refusal never passes on a control character', () => {
  expect(read('x = 1, y = 1, rule = \x1b[2J\no!').cause).toContain('\\u{1b}[2J');
});
