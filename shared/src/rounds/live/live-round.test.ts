import { expect, test } from 'vitest';
import { at, joining, liveRound, placing, play, run } from '../../../../tests/support/rounds';
import { packCells } from '../../game/packed-cells';
import { claimLand, isAlive, landAt, liveCells } from '../../life/forest';
import { secondsLeft } from '../round';

test('each colony starts with 7 × 7 land and no deer, even across an edge', () => {
  const { forest } = liveRound({
    homes: [
      [0, 0],
      [50, 20],
    ],
  });
  expect([...forest.ledger.land.slice(0, 3)]).toEqual([5000 - 98, 49, 49]);
  expect([landAt(forest, 97, 47), landAt(forest, 96, 47), liveCells(forest)]).toEqual([1, 0, []]);
});

test('the forest is frozen for 15 seconds, and then runs for three minutes', () => {
  const round = liveRound();
  const seen = () => [round.phase, round.forest.generation, secondsLeft(round)];
  expect(seen()).toEqual(['opening', 0, 15]);
  play(round, ['wait', 119], ['step', 1]);
  expect(seen()).toEqual(['opening', 0, 1]);
  play(round, ['wait', 1]);
  expect(seen()).toEqual(['running', 0, 180]);
  play(round, ['speed', 16], ['step', 1424]);
  expect(seen()).toEqual(['running', 1424, 1]);
  play(round, ['step', 32]);
  expect(seen()).toEqual(['results', 1440, 0]);
});

test('a round that is over is not paused', () => {
  expect(play(liveRound(), ['pause', true], ['end']).paused).toBe(false);
});

test('wild herds come at the chosen density, belong to nobody, and keep clear of homes', () => {
  const { forest } = liveRound({ wild: { percent: 30, cells: [] } });
  const deer = liveCells(forest);
  expect(deer.length / (5000 - 2 * 15 * 15)).toBeCloseTo(0.3, 1);
  expect(forest.ledger.deer[0]).toBe(deer.length);
  expect(deer.filter(([x, y]) => Math.abs(x - 20) <= 7 && Math.abs(y - 20) <= 7)).toEqual([]);
});

test("a cell where a wild deer is born is nobody's again", () => {
  const round = liveRound({ wild: { percent: 0, cells: packCells(at(29, 20, 'OOO'), 100) } });
  claimLand(round.forest, 30, 19, 1);
  run(round, 1);
  expect([isAlive(round.forest, 30, 19), landAt(round.forest, 30, 19)]).toEqual([true, 0]);
  expect(round.forest.ledger.land[1]).toBe(49);
});

test('someone who leaves leaves their deer and land behind', () => {
  const round = run(play(liveRound(), placing(1, at(20, 20, 'OO OO')), ['leave', 1]), 50);
  expect([round.forest.ledger.deer[1], round.forest.ledger.land[1]]).toEqual([4, 49]);
});

test("a colony's births and deaths add up to its herd", () => {
  const round = run(play(liveRound(), placing(1, at(20, 20, '.OO OO. .O.'))), 200);
  const { born, lonely, overcrowded } = round.lives[1];
  expect(5 + born - lonely - overcrowded).toBe(round.forest.ledger.deer[1]);
  expect(Math.min(born, lonely, overcrowded)).toBeGreaterThan(100);
});

test('the graph runs from first generation to last in a bounded number of samples, however much time is added', () => {
  const round = play(run(liveRound({ rules: { generations: 40 } }), 10), joining(3, 3), ['extend', 300]);
  const { history } = run(round, 5000);
  const generations = history.map(({ generation }) => generation);
  expect(history.length).toBeLessThanOrEqual(120);
  expect(generations).toEqual([...new Set(generations)].sort((a, b) => a - b));
  expect([history[0], history.at(-1)]).toEqual([
    { generation: 0, land: [49, 49] },
    { generation: 2440, land: [49, 49, 0] },
  ]);
});
