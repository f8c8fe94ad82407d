import { describe, expect, test } from 'vitest';
import { cellsOf, moved } from '../life/cells';
import { seededRandom } from '../life/random';
import { makeAttempt, parseAttempt } from './attempt';
import { trailIds } from './chapters';
import { check, forestAt, scoreSoFar, starsFor } from './checker';
import { faultOf } from './puzzle';
import { blindPlayer } from './search';
import { drawingCornerOf, trailPuzzles } from './trail';

/** A picture is drawn from the corner of the puzzle's 9 × 9 cells. */
const solutions = {
  'keep-three-alive': 'OO O.',
  'wake-the-herd': '16,13',
  'six-stand-still': '.OO. O..O .OO.',
  'not-a-blinker': '.OOO OOO.',
  'open-ground': '21,24 20,25 21,25 22,25 22,26',
  'vanishing-act': 'OOOOOO',
  'long-life': '.OO OO. .O.',
  'spread-out': '13,18 14,18 12,19 13,19 13,20;13,26 13,27 14,27 12,28 13,28;30,20 29,21 30,21 31,21 31,22',
  'fly-north-west': 'OOO O.. .O.',
  'soft-spot': '23,21 25,21 23,22 25,22 23,23 24,23 25,23',
  'across-the-wrap': '3,8 6,8 2,9 2,10 6,10 2,11 3,11 4,11 5,11;4,18 5,18 6,18 7,18 4,19 8,19 4,20 5,21 8,21',
  'stop-the-glider': '15,17 16,17 15,18 16,18',
  'glider-stream': '27,20 28,20 27,21 29,21 29,22 29,23 30,23',
  'silence-the-gun': '20,29 22,29 19,30 19,31 19,32 22,32 19,33 20,33 21,33',
  'first-meadow': '15,13 16,13 16,14 17,14 16,15',
  'long-shot': '13,23 14,23 15,23 15,24 14,25',
  'behind-the-wall': '17,12 18,12 19,12 19,13 17,14 18,14 19,14',
  'three-meadows':
    '12,23 13,23 11,24 13,24 13,25;3,24 6,24 2,25 2,26 6,26 2,27 3,27 4,27 5,27;8,17 6,18 8,18 7,19 8,19',
};

const attemptAt = (id, text) =>
  parseAttempt(text) ?? [moved(cellsOf(text), ...drawingCornerOf(trailPuzzles[id].grid))];
const scoreOf = (id, text) => check(trailPuzzles[id], attemptAt(id, text)).score;

describe.each(trailIds)('%s', (id) => {
  const puzzle = trailPuzzles[id];

  test('its solution earns three stars', () => {
    expect(starsFor(puzzle, scoreOf(id, solutions[id]))).toBe(3);
  });

  test('doing nothing fails, and so would deer that changed nothing', () => {
    expect(check(puzzle, []).score).toBe('noDeer');
    expect(starsFor(puzzle, scoreSoFar(puzzle, forestAt(puzzle, [], puzzle.generations)) ?? 'noDeer')).toBe(
      0,
    );
  });

  test('random tries seldom earn three', () => {
    const play = blindPlayer(puzzle, seededRandom(1));
    const tries = Array.from({ length: 200 }, () => play());
    expect(tries.filter((attempt) => faultOf(puzzle, attempt))).toEqual([]);
    expect(
      tries.filter((attempt) => starsFor(puzzle, check(puzzle, attempt).score) === 3).length,
    ).toBeLessThanOrEqual(10);
  });
});

test.each([
  ['six-stand-still', 'OO.O O.OO', 6],
  ['six-stand-still', 'OO OO', 'deerToSpare'],
  ['six-stand-still', 'OO O. . . . OO O.', 'changes'],
  ['not-a-blinker', 'OO.. OO.. ..OO ..OO', 8],
  ['not-a-blinker', 'OOO...OOO', 'onlyBlinkers'],
  ['not-a-blinker', 'OOO...OO ......OO', 'onlyBlinkers'],
  ['not-a-blinker', 'OOO .O.', 'neverReturns'],
  ['fly-north-west', '.O. ..O OOO', 'wrongWay'],
  ['fly-north-west', 'OO OO', 'doesNotFly'],
  ['stop-the-glider', '. . . . . .....OO .....OO', 10],
  ['stop-the-glider', '........O', 'neverCalm'],
  ['stop-the-glider', '....O', 'notAllowed'],
  ['vanishing-act', 'OO', 'goneTooSoon'],
  ['vanishing-act', 'OOO', 'neverGone'],
  ['long-life', 'OOOOO', 6],
  ['open-ground', '10,10 11,10 12,10 13,10 14,10', 'notAllowed'],
  ['behind-the-wall', '5,15 6,15 7,15 5,16 7,16 5,17 7,17', 'meadowNotHeld'],
])('%s: %s gives %s', (id, text, score) => {
  expect(scoreOf(id, text)).toBe(score);
});

test('a glider does not win the longest life by flying', () => {
  expect(scoreOf('long-life', '.O. ..O OOO')).toBeLessThan(500);
});

test('the same deer are the same text, and other text is no attempt', () => {
  expect(
    makeAttempt([
      [[9, 9]],
      [
        [5, 2],
        [4, 2],
      ],
      [],
    ]),
  ).toBe('4,2 5,2;9,9');
  expect(['', '4,2;', '4 2', '-1,2'].map(parseAttempt)).toEqual([[], undefined, undefined, undefined]);
});
