import { expect, test } from 'vitest';
import { packed, play, predictRound } from '../../../../tests/support/rounds';
import { scoreOf } from '../round';
import { endsAlive, mark, rulesShown, solve } from './solution';

function question(picture, edges = 'island', generations = 1) {
  const rows = picture.split(' ');
  return { grid: { width: rows[0].length, height: rows.length, edges }, cells: packed(picture), generations };
}
const blinker = question('... OOO ...');
const marking = (...pictures) => [
  'mark',
  pictures.map((picture, i) => ({ seat: i + 1, cells: packed(picture) })),
];
const answerTo = (asked) =>
  solve(asked)
    .map(({ fate }) => (endsAlive(fate) ? 'O' : '.'))
    .join('');

test("the solution gives each cell's neighbours and the rule that applied", () => {
  expect(solve(question('OOO .O. .O.')).map(({ neighbours, fate }) => `${neighbours} ${fate}`)).toEqual([
    ...['2 survives', '3 survives', '2 survives'],
    ...['4 empty', '4 overcrowded', '4 empty'],
    ...['2 empty', '1 lonely', '2 empty'],
  ]);
});

test.each([
  ['island', 1, '..... ..... ..... ..... .....'],
  ['torus', 1, '..... O.... O.... O.... .....'],
  ['torus', 2, '..... ..... OO..O ..... .....'],
])('a blinker cut by the edge, on %s after %i', (edges, generations, answer) => {
  expect(answerTo(question('..... ..... OO..O ..... .....', edges, generations))).toBe(
    answer.replaceAll(' ', ''),
  );
});

test.each([
  ['right', '.O. .O. .O.', 100],
  ['one missed', '.O. .O. ...', 66],
  ['one too many', 'OO. .O. .O.', 75],
  ['the question copied', '... OOO ...', 20],
  ['everything marked', 'OOO OOO OOO', 33],
  ['blank', '... ... ...', 0],
])('marking: %s', (_, answer, points) => {
  expect(mark(solve(blinker), packed(answer)).points).toBe(points);
});

test('a blank answer is right when every deer dies', () => {
  expect(mark(solve(question('... .O. ...')), []).points).toBe(100);
});

test('points add up over the questions, and accuracy is kept by rule', () => {
  const round = play(
    predictRound(),
    ['ask', blinker],
    marking('.O. .O. .O.'),
    ['ask', blinker],
    marking('.O. OO. ...'),
  );
  expect([scoreOf(round, 1), scoreOf(round, 2)]).toEqual([150, 0]);
  expect(round.marks[1].accuracy).toEqual({
    born: { right: 3, asked: 4 },
    survives: { right: 2, asked: 2 },
    lonely: { right: 3, asked: 4 },
    empty: { right: 8, asked: 8 },
  });
});

test('a new question clears the answers and "Ready", and has twice the time if it looks two generations ahead', () => {
  const round = play(predictRound(), ['ask', blinker], ['ready', 1, true], marking('.O. ... ...'));
  play(round, ['ask', { ...blinker, generations: 2 }]);
  expect(round).toMatchObject({ phase: 'question', turn: 2, answers: [], countdown: 960 });
  expect(round.players[0].ready).toBe(false);
});

test("a team's size does not change its score", () => {
  const round = play(predictRound([3, 1]), ['ask', blinker], marking(...Array(4).fill('.O. .O. ...')));
  expect([scoreOf(round, 1), scoreOf(round, 2)]).toEqual([66, 66]);
});

test.each([
  ['right', '.O. .O. .O.', ['born', 'empty', 'lonely', 'survives']],
  ['one wrong cell alone', 'O.. ... ...', []],
  ['everything marked', 'OOO OOO OOO', []],
  ['the question copied', '... OOO ...', []],
  ['the deaths but no births', '... .O. ...', ['lonely', 'survives']],
])('the rules that an answer shows: %s', (_, answer, rules) => {
  const solution = solve(blinker);
  expect([...new Set(rulesShown(solution, mark(solution, packed(answer))))].sort()).toEqual(rules);
});

test('a round that was stored without `wholeTeam` leaves out a member who does not answer', () => {
  const round = predictRound([2]);
  round.rules = { ...round.rules, wholeTeam: undefined };
  expect(scoreOf(play(round, ['ask', blinker], marking('.O. .O. .O.')), 1)).toBe(100);
});
