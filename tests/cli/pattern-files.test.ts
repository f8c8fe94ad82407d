import { readdirSync, readFileSync } from 'node:fs';
import { boundsOf, normalised } from '@deerwood/shared/life/cells';
import { formatRule } from '@deerwood/shared/life/rule';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { cellsIn } from '@deerwood/shared/patterns/pattern';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const bytesOf = (file) => readFileSync(new URL(`../fixtures/pattern-files/${file}`, import.meta.url));
const cases = Object.entries(JSON.parse(bytesOf('expected.json').toString()));

const refusals = {
  'bad-grid-neighbour-counts.csv': ['bad-value', 2, '"3" in row 2, column 2'],
  'bad-prose.txt': ['not-a-pattern', 1, 'No pattern'],
  'bad-rle-larger-than-torus.rle': ['does-not-fit', 1, '12 by 1'],
  'rle-rule-b0.rle': ['unsupported-rule', 1, 'B0 means'],
  'rle-rule-generations.rle': ['unsupported-rule', 1, 'Generations'],
  'rle-rule-nontotalistic.rle': ['unsupported-rule', 1, 'non-totalistic'],
};

test.each(cases.filter(([, { error }]) => error))('%s is refused with its cause', (file) => {
  const [code, line, cause] = refusals[file];
  expect(parsePattern(bytesOf(file)).error).toEqual({ code, line, cause: expect.stringContaining(cause) });
});

test.each(cases.filter(([, { error }]) => !error))('%s is read', (file, { policy, ...expected }) => {
  const pattern = parsePattern(bytesOf(file)).value;
  const { width, height, edges, rule } = pattern;
  const grid = edges ? `:${edges === 'torus' ? 'T' : 'P'}${width},${height}` : '';
  const [x, y] = pattern.corner ?? [-(width >> 1), -(height >> 1)];
  const { left, top } = boundsOf(cellsIn(pattern));
  expect({
    ...pattern,
    cells: normalised(cellsIn(pattern)),
    rule: rule ? formatRule(rule) + grid : null,
    topLeft: [x + left, y + top],
  }).toMatchObject(expected);
});

test('a damaged file gives a sound pattern or a refusal, and never throws', () => {
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc
      .constantFrom(
        '99999999999',
        '4096',
        '$',
        '!',
        '\n',
        '"',
        ',',
        '\t',
        '-',
        '#P ',
        '```',
        ':T',
        'x = ',
        'yz',
      )
      .map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), insertion), { minLength: 1, maxLength: 4 });
  const courseFiles = readdirSync(new URL('../fixtures/course-files', import.meta.url));
  const names = [...cases.map(([file]) => file), ...courseFiles.map((file) => `../course-files/${file}`)];
  const files = fc.constantFrom(...names.map(bytesOf));
  fc.assert(
    fc.property(files, edits, (file, changes) => {
      const damaged = changes.reduce((bytes, [place, removed, added]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
      }, file);
      const result = parsePattern(damaged);
      if (!result.ok) return result.error.cause.length > 10;
      const { width, height } = result.value;
      const inside = ([x, y]) => x >= 0 && y >= 0 && x < width && y < height;
      return Math.max(width, height) <= 4096 && cellsIn(result.value).every(inside);
    }),
    { numRuns: 10_000 },
  );
});
