// A year of daily forests.

import { daysAfter } from '@deerwood/client/puzzles/daily-results';
import { mixText } from '@deerwood/shared/life/hash';
import { check, starsFor } from '@deerwood/shared/puzzles/checker';
import { dailyOn } from '@deerwood/shared/puzzles/daily';
import { readDare, writeDare } from '@deerwood/shared/puzzles/daily-link';
import { expect, test } from 'vitest';

test('each has three marks in order and a try that wins gold, and no two are alike', () => {
  const year = Array.from({ length: 365 }, (_, day) => dailyOn(daysAfter('2027-01-01', day)));
  for (const { puzzle, gold } of year) {
    const [bronze, silver, best] = puzzle.marks;
    expect([bronze > 0, silver > bronze, best > silver], puzzle.id).toEqual([true, true, true]);
    const shared = readDare(writeDare({ date: puzzle.id, attempt: gold })).value;
    expect([shared.date, check(puzzle, shared.attempt).score], puzzle.id).toEqual([puzzle.id, best]);
    expect(starsFor(puzzle, check(puzzle, []).score)).toBe(0);
  }
  expect(new Set(year.map(({ puzzle }) => JSON.stringify(puzzle.deer))).size).toBe(365);
  // Links and stored results name only a date. If this changes, they mean other forests.
  expect(mixText(0, JSON.stringify(year))).toBe(2859244211);
});
