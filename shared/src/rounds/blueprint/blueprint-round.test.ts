import { expect, test } from 'vitest';
import { at, blueprintRound, play, run } from '../../../../tests/support/rounds';
import { packCells } from '../../game/packed-cells';
import { liveCells } from '../../life/forest';
import { scoreOf } from '../round';
import { budgetOf } from './blueprint-round';

const reveal = (...plots) => [
  'reveal',
  { width: 96, height: 54, edges: 'torus' },
  plots.map(([centre, cells], i) => ({ seat: i + 1, centre, cells: packCells(cells, 16) })),
];

test('a design has 20 deer, and more in a smaller team', () => {
  expect(budgetOf(blueprintRound(), 1)).toBe(20);
  expect([1, 4].map((seat) => budgetOf(blueprintRound([3, 2]), seat))).toEqual([20, 30]);
});

test('each design is revealed around the centre of its plot, across the edge if need be', () => {
  const round = play(
    blueprintRound(),
    reveal(
      [[30, 30], at(8, 8)],
      [
        [2, 2],
        [
          [0, 0],
          [15, 15],
        ],
      ],
    ),
  );
  expect(liveCells(round.forest)).toEqual([
    [9, 9],
    [30, 30],
    [90, 48],
  ]);
  expect([round.phase, round.colonies[1].home, round.forest.ledger.deer[2]]).toEqual(['opening', [2, 2], 2]);
});

test('the forest runs 400 generations, and the score is the land at the end', () => {
  const round = run(play(blueprintRound(), reveal([[20, 20], at(5, 5, 'OOO')], [[60, 20], []])), 1000);
  expect([round.phase, round.forest.generation]).toEqual(['results', 400]);
  expect([scoreOf(round, 1), scoreOf(round, 2)]).toEqual([5, 0]);
  expect(round.players.map(({ placements }) => placements)).toEqual([1, 0]);
});

test('the design phase waits for the reveal, and can be given more time', () => {
  const round = play(blueprintRound(), ['wait', 5000], ['step', 5], ['extend', 30]);
  expect([round.phase, round.forest.generation, round.countdown]).toEqual(['design', 0, 240]);
});
