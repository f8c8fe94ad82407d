import { expect, test } from 'vitest';
import { forestAt } from '../lessons/start';
import { cellsOf, moved } from '../life/cells';
import { challenges, designIn, isClosed, judge, startOf } from './challenges';

test.each([
  ['six-stand-still', '.OO. O..O .OO.', true, /Nobody dies/],
  ['six-stand-still', 'OO.O O.OO', true, /Nobody dies/],
  ['six-stand-still', 'OO OO', false, /placed 4 deer. You need exactly 6/],
  ['six-stand-still', 'OOOOOO', false, /6 of your deer/],
  ['six-stand-still', 'OO O. . . . OO O.', false, /a new one is born/],
  ['not-a-blinker', 'OO.. OO.. ..OO ..OO', true, /Beacon: it comes back every 2/],
  ['not-a-blinker', 'OOO...OOO', false, /only blinkers/],
  ['not-a-blinker', 'OOO...OO ......OO', false, /only blinkers/],
  ['not-a-blinker', 'OOO .O.', false, /just how you drew it/],
  ['not-a-blinker', '', false, /from 1 to 20/],
  ['fly-north-west', 'OOO O.. .O.', true, /one cell up/],
  ['fly-north-west', '.O. ..O OOO', false, /wrong way/],
  ['fly-north-west', 'OO OO', false, /does not keep/],
  ['stop-the-glider', '. . . . . .....OO .....OO', true, /generation 10, with 0 deer/],
  ['stop-the-glider', '........O', false, /still flying/],
  ['stop-the-glider', '. . . . . .OO .OO', false, /not calm until generation \d{3}/],
  ['vanishing-act', 'OOOOOO', true, /generation 12/],
  ['vanishing-act', 'OO', false, /generation 1\./],
  ['vanishing-act', 'OOO', false, /never dies out/],
  ['long-life', '.OO OO. .O.', true, /keeps changing/],
  ['long-life', 'OOOOO', false, /generation 6\./],
])('%s: %s', (id, picture, solved, words) => {
  const design = cellsOf(picture);
  expect(design.some((cell) => isClosed(challenges[id], cell))).toBe(false);
  expect(judge(challenges[id], design)).toEqual({ solved, words: expect.stringMatching(words) });
});

test('a glider does not win the longest life by flying', () => {
  expect(judge(challenges['long-life'], cellsOf('.O. ..O OOO')).solved).toBe(false);
});

test('a design counts wherever in the forest it is drawn', () => {
  const challenge = challenges['six-stand-still'];
  const design = moved(cellsOf('.OO. O..O .OO.'), -8, 12);
  expect(designIn(challenge, forestAt(startOf(challenge, design)))).toEqual(design);
  expect(judge(challenge, design).solved).toBe(true);
  expect(judge(challenge, moved(design, -8, 0)).words).toMatch(/must fit/);
  expect(judge(challenges['fly-north-west'], moved(cellsOf('OOO O.. .O.'), -12, -12)).solved).toBe(true);
});

test('the given deer are no part of a design, and nothing may be drawn against them', () => {
  const challenge = challenges['stop-the-glider'];
  expect(designIn(challenge, forestAt(startOf(challenge, [[-1, 2]])))).toEqual([[-1, 2]]);
  expect(judge(challenge, [[-1, 2]])).toEqual({ solved: false, words: expect.stringMatching(/too close/) });
});
