import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../life/cells';
import { conway, createRule } from '../life/rule';
import { parsePattern } from '../patterns/parse-pattern';
import { cellsIn } from '../patterns/pattern';
import { checkOutput, judge, summaryOf } from './check';
import { printoutLimits } from './limits';
import { advance, rightPrintout } from './printout';
import { rightProgram, runStep } from './program';
import { languages, makeArray } from './source-code';
import { testForest, testSize, testSteps } from './test-forest';
import { explainBug, explainWrongCell } from './wording';

const torus = { ...testSize, edges: 'torus' };
const island = { ...testSize, edges: 'island' };
const glider = cellsOf('. ...O ....O ..OOO');

/** Each generation as rows of `.` and `O`. */
function pictures(deer, { grid = island, rule = conway, steps = 4 } = {}) {
  const { generations, width } = rightPrintout(grid, rule, deer, steps);
  return generations.map(({ cells }) =>
    Array.from(cells, (cell) => '.O'[cell])
      .join('')
      .match(RegExp(`.{${width}}`, 'g')),
  );
}
const printed = (grids, title = (i) => `Generation ${i}`) =>
  grids.map((rows, i) => [title(i), ...rows].join('\n')).join('\n');
const said = (text, assigned?) => {
  const result = checkOutput(text, assigned);
  return result.ok ? summaryOf(result.value) : result.error;
};
const lively = pictures(testForest(1));
const redrawn = (grids, change) => grids.map((rows) => rows.map(change));

test('the plain program with no mistake switched on agrees with the engine', () => {
  const forests = fc.record({
    cells: fc.uint8Array({ min: 0, max: 1, minLength: 35, maxLength: 35 }),
    edges: fc.constantFrom('torus', 'island'),
    rule: fc.record({ birth: fc.nat(255).map((mask) => mask * 2), survival: fc.nat(511) }),
  });
  const size = { width: 7, height: 5 };
  fc.assert(
    fc.property(forests, ({ cells, edges, rule }) => {
      expect(runStep(rightProgram(rule, edges), size, cells, 0)).toEqual(advance(size, edges, rule, cells));
    }),
  );
});

test.each([
  ['with titles', printed(lively)],
  ['counted from 1', printed(lively, (i) => `Step ${i + 1} of 5`)],
  ['with bare numbers', printed(lively, (i) => `${i + 98}`)],
  [
    'with counts below',
    `${lively.map((rows, i) => `${rows.join('\n')}\nGeneration ${i}, 100 cells`).join('\n')}`,
  ],
  ['as PowerShell saves it', Buffer.from(`\ufeff${printed(lively).replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with an empty line after each row', printed(redrawn(lively, (row) => `${row}\n`))],
  [
    'with dashes for empty cells and between grids',
    printed(
      redrawn(lively, (row) => row.replaceAll('.', '-')),
      () => '-'.repeat(25),
    ),
  ],
  [
    'in white squares on black',
    printed(redrawn(lively, (row) => row.replaceAll('.', '⬛').replaceAll('O', '⬜'))),
  ],
  ['with noughts for deer and crosses for none', printed(redrawn(lively, (row) => row.replaceAll('.', 'X')))],
  [
    'with one mark in two colours',
    printed(
      redrawn(lively, (row) => row.replace(/./g, (cell) => `\x1b[${cell === 'O' ? 32 : 90}m■\x1b[0m `)),
    ),
  ],
  ['with padding inside a frame', printed(redrawn(lively, (row) => `| ${row.replaceAll('.', ' ')} |`))],
  [
    'with emoji among pairs of spaces',
    printed(redrawn(lively, (row) => row.replaceAll('.', '  ').replaceAll('O', '🦌'))),
  ],
  [
    'with spaces cut off, and no titles',
    printed(
      redrawn(lively, (row) => row.replaceAll('.', ' ').trimEnd()),
      () => '',
    ),
  ],
  [
    'with the start printed twice',
    printed([lively[0], ...lively], (i) => (i ? `Generation ${i - 1}` : 'Your forest')),
  ],
  [
    'as pairs of before and after',
    printed(lively.flatMap((rows) => [rows, rows]).slice(1, -1), (i) => (i % 2 ? 'After' : 'Before')),
  ],
  ['with the last printed again', printed([...lively, lively[4]], (i) => (i < 5 ? '' : 'Final forest'))],
  ['with a last grid that was not all copied', printed([...lively, lively[0].slice(0, 4)])],
  [
    'in words, with letters down the side',
    printed(
      redrawn(
        lively,
        (row, y) => `${'ABCDEFGHIJ'[y]} ${row.replace(/./g, (cell) => (cell === 'O' ? 'Deer ' : 'Tree '))}`,
      ),
    ),
  ],
  ['parted by a line that looks like a row of deer', printed(lively, () => 'O'.repeat(10))],
  [
    'under a line that looks like an empty row',
    printed(
      redrawn(lively, (row) => row.replaceAll('.', '-')),
      (i) => `Day ${i}\n----------`,
    ),
  ],
  [
    'in a frame of the deer’s own mark',
    printed(
      lively.map((rows) =>
        ['O'.repeat(10), ...rows, 'O'.repeat(10)].map((row) => `O${row.replaceAll('.', ' ')}O`),
      ),
    ),
  ],
])('a right printout %s is right', (_, text) => {
  expect(said(text)).toMatchObject({ ok: true, generations: 5, edges: 'island', cause: null, untested: [] });
});

test('titles tell which generations were left out', () => {
  const all = pictures(testForest(1), { grid: torus, steps: 10 });
  expect(said(printed([all[0], all[5], all[10]], (i) => `After ${5 * i} steps`))).toMatchObject({
    ok: true,
    edges: 'torus',
  });
  expect(said(printed([all[0], all[5], all[9]], (i) => `Gen ${5 * i}`)).firstWrong.generation).toBe(10);
});

test('the first wrong cell is found and explained, and a stray slip is given no name', () => {
  const grids = pictures(glider);
  grids[2][8] = '.......O..';
  const { verdict } = checkOutput(printed(grids)).value.checked;
  expect(verdict).toMatchObject({ firstWrong: { generation: 2, row: 8, column: 7 }, bugs: [] });
  expect(explainWrongCell(verdict.firstWrong, conway)).toMatch(
    /generation 1, .* row 8, column 7 has 0 neighbours.* stay empty/,
  );
});

test('what was assigned decides what is right', () => {
  const highLife = createRule([3, 6], [2, 3]);
  const text = printed(pictures(testForest(2), { grid: torus, rule: highLife }));
  expect(said(text, { rule: highLife })).toMatchObject({ ok: true, edges: 'torus' });
  expect(said(text, { rule: highLife, edges: 'island' })).toMatchObject({ ok: false, cause: 'wrongEdges' });
  const [bug] = checkOutput(text).value.checked.verdict.bugs;
  expect(explainBug(bug, conway)).toContain('born with 3 or 6 neighbours');
});

test('counting the cell itself is named in place of the rule that it amounts to', () => {
  expect(said(printed(pictures(testForest(3), { rule: createRule([3], [1, 2]) }))).cause).toBe(
    'countsItself',
  );
});

test('a glider far from the edges is too tame to test them', () => {
  const { ok, edges, untested } = said(printed(pictures(glider)));
  expect([ok, edges]).toEqual([true, 'either']);
  expect(untested).toEqual(expect.arrayContaining(['skipsBorder', 'wrapsOneAxis']));
  expect(untested).not.toContain('updatesInPlace');
});

test('bugs that a forest cannot tell apart are all given, and none is called the cause', () => {
  const { cause, couldBe } = said(
    printed([['.....', '..O..', '..O..', '..O..', '.....'], Array(5).fill('.....')]),
  );
  expect(cause).toBe(null);
  expect(couldBe).toEqual(expect.arrayContaining(['updatesInPlace', 'sharesRows']));
});

test('each seed has a test forest of its own, which hides no common bug', () => {
  const forests = Array.from({ length: 30 }, (_, seed) => testForest(seed));
  expect(new Set(forests.map(String)).size).toBe(30);
  expect(testForest(7)).toEqual(forests[7]);
  for (const deer of forests)
    expect(judge(rightPrintout(torus, conway, deer, testSteps))).toEqual({
      kind: 'right',
      edges: 'torus',
      hidden: [],
    });
});

test.each([
  [
    'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 10',
    { language: 'java', end: 'start' },
  ],
  [
    'java.lang.ArrayIndexOutOfBoundsException: 10\n\tat Life.count(Life.java:31)',
    { language: 'java', end: 'finish' },
  ],
  ['IndexError: index 10 is out of bounds for axis 0 with size 10', { language: 'python' }],
])('%j is a crash at an edge', (text, crash) => {
  expect(checkOutput(text).value.crash).toEqual(crash);
  expect(said(`${printed(lively)}\n${text}`)).toMatchObject({ ok: false, cause: 'indexOutOfBounds' });
});

const wide = Array(3).fill('.O'.repeat(printoutLimits.side));
test.each([
  ['code', 'for row in grid:\n    print(row)', 'No grid was found', undefined],
  ['one grid', printed([pictures(glider)[0]]), /at least two/, undefined],
  ['a short row', printed(lively).replace(lively[1][3], '.O.O'), 'This row has 4 cells', 16],
  ['a third mark', printed(lively).replace(lively[1][3], '.O.O..?...'), 'also has "?"', 16],
  ['a missing row', printed([lively[0], lively[1].slice(1), lively[2]]), 'has 9 rows', 13],
  ['two runs', printed([...lively, ...lively], (i) => `Generation ${i % 5}`), 'one run', 57],
  ['too wide a forest', printed([wide, wide]), 'too large', undefined],
  ['too long a gap', printed(lively, (i) => `Generation ${i * 9000}`), 'Print every generation', undefined],
  [
    'too many generations',
    printed(Array(11).fill(lively[0]), (i) => `Generation ${i * 2500}`),
    'too long',
    undefined,
  ],
  ['too many lines', '\n'.repeat(printoutLimits.lines), '100,000 lines', undefined],
  ['too much text', 'x'.repeat(printoutLimits.bytes + 1), 'too big', undefined],
  ['a screenshot', Buffer.from('\x89PNG', 'latin1'), 'not plain text', undefined],
])('%s is refused with its cause', (_, text, cause, line) => {
  const refusal = said(text);
  expect(refusal.cause).toMatch(cause);
  expect(refusal.line).toBe(line);
});

test('a damaged printout is judged or refused, and never throws', () => {
  const texts = ['.', ' '].flatMap((dead) =>
    [(row) => row, (row) => `|${row}|`, (row) => row.trimEnd()].map((frame) =>
      printed(redrawn(pictures(glider, { steps: 2 }), (row) => frame(row.replaceAll('.', dead)))),
    ),
  );
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(40),
    fc.constantFrom('', '\n', '\n\n', '[[', '|', ' ', 'O', ',', '\x1b[2J', 'Gen 7\n'),
  );
  fc.assert(
    fc.property(fc.constantFrom(...texts), fc.array(edit, { maxLength: 4 }), (text, edits) => {
      const damage = (all, [at, removed, added]) =>
        all.slice(0, at % text.length) + added + all.slice((at % text.length) + removed);
      const result = said(edits.reduce(damage, text));
      return 'ok' in result ? result.generations > 1 : result.cause.length > 10;
    }),
  );
});

test.each(languages)('an array for %s reads back as the same forest', (language) => {
  const pattern = parsePattern(makeArray(language, { width: 7, height: 5 }, glider)).value;
  expect([pattern.width, pattern.height, cellsIn(pattern)]).toEqual([7, 5, glider]);
});
