import { expect, test } from 'vitest';
import { makeCsv } from './csv';

test('a table starts with a byte-order mark, and quotes its text', () => {
  expect(makeCsv([['Zoë, "Z"', 3, undefined]])).toBe('\ufeff"Zoë, ""Z""",3,\r\n');
});

test.each(['=1+1', '+1', '-A1', '@SUM(A1)', ' =1', '\n=1', '＝1'])('%j is not left as a formula', (typed) => {
  expect(makeCsv([[typed]])).toBe(`\ufeff"'${typed}"\r\n`);
});

test('where the decimal mark is a comma, fields are parted by semicolons', () => {
  expect(makeCsv([[2.5, -1, -0.5]], ',')).toBe('\ufeff"2,5";-1;"-0,5"\r\n');
});

test.each([
  '2-3',
  '1/2',
  '3:4',
  '007',
  '1e5',
  '1,5',
  'May 5',
  '5 march',
  '2 pm',
  '50%',
  '(3)',
  '123456789012345678',
])('%j is not left to become a date or another number', (typed) => {
  expect(makeCsv([[typed]])).toBe(`\ufeff"'${typed}"\r\n`);
});

test.each(['12', '0', '12 deer', 'Sam 2', 'Maya 2', 'May', 'B3/S23'])('%j needs no apostrophe', (typed) => {
  expect(makeCsv([[typed]])).toBe(`\ufeff"${typed}"\r\n`);
});
