import { expect, test } from 'vitest';
import { at, joining, liveRound, placing, play, run } from '../../../../tests/support/rounds';
import { membersOf } from '../round-base';
import { supplyCapOf, supplyOf } from './supply';

const teamTotal = (round, colony) =>
  membersOf(round, colony).reduce((sum, { seat }) => sum + round.supplies[seat], 0) / 1000;

test('supply starts at 20, gains one every 8 generations, and stops at 40', () => {
  const round = liveRound();
  expect([7, 1, 8, 144, 80].map((generations) => supplyOf(run(round, generations), 1))).toEqual([
    20, 21, 22, 40, 40,
  ]);
  play(round, placing(1, at(20, 20, 'OOO')));
  expect([supplyOf(round, 1), supplyOf(round, 2)]).toEqual([37, 40]);
  expect(supplyOf(run(round, 8), 1)).toBe(38);
});

test('nothing grows while the forest is frozen', () => {
  expect(supplyOf(play(liveRound(), ['wait', 100], ['step', 80]), 1)).toBe(20);
});

test.each([[[8, 7]], [[3, 1]], [[5, 3, 2]]])('teams of %j get the same in total', (sizes) => {
  const round = liveRound({ sizes });
  for (const [generations, each] of [
    [0, 20],
    [80, 30],
    [800, 40],
  ]) {
    run(round, generations);
    for (const { id } of round.colonies) expect(teamTotal(round, id)).toBeCloseTo(each * sizes[0], 1);
  }
  expect(supplyCapOf(round, round.players.at(-1).seat)).toBe(Math.floor((40 * sizes[0]) / sizes.at(-1)));
});

test('a late joiner is a new colony with 40 deer and no land', () => {
  const round = play(run(liveRound(), 100), joining(3, 3));
  expect([supplyOf(round, 3), round.forest.ledger.land[3], round.colonies[2].home]).toEqual([40, 0, null]);
});

test('joining a team creates no supply, and changes the rates', () => {
  const round = play(liveRound({ sizes: [2, 2] }), joining(5, 1, 0));
  expect([teamTotal(round, 1), teamTotal(round, 2), round.colonies.length]).toEqual([40, 40, 2]);
  run(round, 16);
  expect([1, 5, 3].map((seat) => supplyOf(round, seat))).toEqual([22, 2, 23]);
});

test('when a teammate leaves, the rest earn their share, and a supply above a lowered cap is kept', () => {
  const round = run(play(liveRound({ sizes: [2, 2] }), ['leave', 2]), 400);
  expect([supplyOf(round, 1), supplyOf(round, 3)]).toEqual([80, 40]);
  run(play(round, ['leave', 4]), 8);
  expect([supplyOf(round, 1), supplyCapOf(round, 1)]).toEqual([80, 40]);
});
