// Styles name sides by the direction of writing, so that a right-to-left language needs no second set.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const source = new URL('../../client/src/', import.meta.url);

function isPhysical(property, value) {
  const sides = value
    .replace(/\([^()]*\)/g, '')
    .replace(/\([^()]*\)/g, '')
    .split(' ');
  if (/^(margin|padding|inset|border-width)$/.test(property)) return sides.length === 4;
  if (/^(text-align|float|clear)$/.test(property)) return /left|right/.test(value);
  return /(^|-)(left|right|top|bottom)(-|$)/.test(property);
}

const physicalIn = (css) =>
  [...css.matchAll(/^\s*([a-z][a-z-]*):\s([^;{]+);/gm)]
    .filter(([, property, value]) => isPhysical(property, value.trim().replace(/\s+/g, ' ')))
    .map(([declaration]) => declaration.trim());

test.each([
  ['left: 0;', 1],
  ['border-top-left-radius: 0;', 1],
  ['text-align: right;', 1],
  ['padding: 0 calc(2 * var(--a)) 0 1px;', 1],
  ['padding: 0 calc(2 * var(--a));', 0],
  ['margin-inline-start: 0;', 0],
])('%s has %i physical sides', (css, count) => {
  expect(physicalIn(css)).toHaveLength(count);
});

test('no style sheet names a physical side', () => {
  const sheets = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(sheets.length).toBeGreaterThan(0);
  const found = sheets.flatMap((file) =>
    physicalIn(readFileSync(new URL(file, source), 'utf8')).map((declaration) => `${file}: ${declaration}`),
  );
  expect(found).toEqual([]);
});
