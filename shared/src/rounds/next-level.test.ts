import { expect, test } from 'vitest';
import type { BotLevel } from './bot-levels';
import { nextLevel } from './next-level';

const against = (level: BotLevel, score: number) => ({ level, score, rivalScore: 1000 });

test('the first round is the gentlest, and the second is one level up at most', () => {
  expect(nextLevel([])).toBe('easy');
  expect(nextLevel([against('easy', 9000)])).toBe('middle');
});

test.each<[BotLevel, number, BotLevel]>([
  ['keen', 2600, 'sharp'],
  ['keen', 1001, 'clever'],
  ['keen', 1000, 'keen'],
  ['keen', 920, 'keen'],
  ['keen', 900, 'middle'],
  ['keen', 0, 'easy'],
  ['easy', 0, 'easy'],
  ['sharp', 2600, 'hard'],
  ['hard', 1001, 'hard'],
])('against %s bots whose best scored 1,000, a score of %i leads to %s', (level, score, next) => {
  expect(nextLevel([against('easy', 1200), against(level, score)])).toBe(next);
});
