import { expect, test } from 'vitest';
import { readDare, writeDare } from './daily-link';

test('a link of format 1 holds the date and each stamp', () => {
  const dare = {
    date: '2027-01-31',
    attempt: [
      [
        [0, 1],
        [37, 33],
      ],
      [[26, 2]],
    ],
  };
  expect(writeDare(dare)).toBe('1.2027-01-31.abLH.Ac');
  expect(readDare('1.2027-01-31.abLH.Ac').value).toEqual(dare);
});

test.each([
  ['2.2027-01-31.ab', 'newer'],
  ['1.2027-02-30.ab', 'damaged'],
  ['1.2027-01-31.abc', 'damaged'],
  ['1.2027-01-31', 'damaged'],
  ['top', 'damaged'],
])('%s is refused as %s', (text, error) => {
  expect(readDare(text)).toEqual({ ok: false, error });
});
