import { chapters } from '@deerwood/shared/puzzles/chapters';
import { beforeEach, expect, test } from 'vitest';
import { at, joining, liveRound, placing, play, run } from '../../../tests/support/rounds';
import { forget } from '../browser/storage';
import { saveAttempt } from '../puzzles/progress';
import { featFor, isDone, shapeEarnedBy } from './emblems';
import { profile } from './profile';
import { countedRound, countRound, tallyAt, trackRecord } from './track-record';

beforeEach(() => {
  for (const key of ['profile', 'trackRecord']) forget(key);
});

const seatsOf = (...bots) => [null, ...bots].map((bot, i) => ({ id: i + 1, bot }));
const three = (level) => seatsOf(level, level, level);
const homes = [10, 35, 60, 85].map((x) => [x, 20]);

/** Each seat claims so many cells of land, with deer that die at once. The player has seat 1. */
const begun = (seed, claims, options = {}) =>
  play(
    liveRound({ sizes: [1, 1, 1, 1], homes, seed, ...options }),
    ...claims.flatMap((cells, i) =>
      cells ? [placing(i + 1, at(homes[i][0] - 8, 26, 'O.'.repeat(cells)))] : [],
    ),
  );
const played = (seed, claims, options = {}) => run(begun(seed, claims, options), 1440);
const [win, betterWin, loss] = [
  [5, 1, 1, 1],
  [8, 1, 1, 1],
  [1, 8, 1, 1],
];

test('a win moves the level up and a loss down, and a round counts once however often it is seen', () => {
  const first = played(1, win);
  countRound(first, three('easy'), 1);
  // By a refresh, the room's bots have their next level.
  countRound(first, three('middle'), 1);
  expect([profile.value.level, tallyAt('middle').rounds]).toEqual(['middle', 0]);
  expect(countedRound(first)).toMatchObject({ won: true, firstWin: true, newBest: false });

  countRound(played(2, loss), three('middle'), 1);
  expect(profile.value.level).toBe('easy');
  const third = played(3, betterWin);
  countRound(third, three('easy'), 1);
  expect(countedRound(third)).toMatchObject({ firstWin: false, newBest: true });
  // 57 cells of 5,000, at 180 scorings that count double on average.
  expect(trackRecord.value.all).toEqual({ rounds: 3, wins: 2, bestScore: 410 });
  expect(tallyAt('easy')).toEqual({ rounds: 2, wins: 2, bestScore: 410 });
});

test.each([
  ['a friend', () => played(1, win), seatsOf('hard', 'hard', null)],
  ['mixed bots', () => played(1, win), seatsOf('hard', 'hard', 'easy')],
  ['two bots', () => run(play(begun(1, win), ['leave', 4]), 1440), seatsOf('hard', 'hard')],
  ['a late bot', () => run(play(begun(1, win), ['leave', 4], joining(5, 5)), 1440), three('hard')],
])('a win against %s is a win, and beats no level', (_, round, seats) => {
  countRound(round(), seats, 1);
  expect([trackRecord.value.all.wins, tallyAt('hard').wins, profile.value.level]).toEqual([1, 0, undefined]);
});

test('a round that was sat out or cut short is not counted, and a short one sets no best score', () => {
  countRound(played(1, [0, 1, 1, 1]), three('hard'), 1);
  countRound(play(run(begun(2, win), 100), ['end']), three('hard'), 1);
  expect(trackRecord.value.all.rounds).toBe(0);
  countRound(played(3, win, { rules: { generations: 480 } }), three('hard'), 1);
  expect(tallyAt('hard')).toEqual({ rounds: 1, wins: 1, bestScore: 0 });
});

test('a win earns the emblems of its level and of those below it', () => {
  const earned = () => ['middle', 'clever', 'hard'].map((level) => isDone({ level }));
  countRound(played(1, loss), three('clever'), 1);
  expect(earned()).toEqual([false, false, false]);
  countRound(played(2, win), three('clever'), 1);
  expect(earned()).toEqual([true, true, false]);
});

test('a chapter’s emblem is earned with its last puzzle', () => {
  const { id: chapter, puzzles } = chapters[0];
  for (const puzzle of puzzles) {
    expect(isDone({ chapter })).toBe(false);
    saveAttempt(puzzle, 'attempt', 1);
  }
  expect(isDone(featFor(shapeEarnedBy({ chapter })))).toBe(true);
});
