// Small rounds of each kind, begun through the reducer, for tests of the rules.

import { packCells } from '@deerwood/shared/game/packed-cells';
import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { conway } from '@deerwood/shared/life/rule';
import { blueprintRules } from '@deerwood/shared/rounds/blueprint/blueprint-round';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { predictRules } from '@deerwood/shared/rounds/predict/predict-round';
import { applyEvent } from '@deerwood/shared/rounds/round';

/** `sizes` gives the number of seats in each colony. Seats and colonies count from 1. */
function start(sizes) {
  let seat = 0;
  const solo = sizes.every((size) => size === 1);
  const lineUp = sizes.map((size, i) => ({
    id: i + 1,
    colour: i,
    team: solo ? null : i,
    seats: Array.from({ length: size }, () => ++seat),
  }));
  return { number: 1, seed: 5, lineUp };
}

/** 100 × 50, so that 50 cells are one per cent. Homes are at (20, 20), (50, 20) and (80, 20). */
export function liveRound({ sizes = [1, 1], edges = 'torus', rules = {}, ...setup } = {}) {
  return applyEvent(null, [
    'begin',
    {
      ...start(sizes),
      kind: 'live',
      grid: { width: 100, height: 50, edges },
      rule: conway,
      homes: sizes.map((_, i) => [20 + 30 * i, 20]),
      wild: { percent: 0, cells: [] },
      speed: 8,
      rules: { ...liveRules, ...rules },
      ...setup,
    },
  ]);
}

export const blueprintRound = (sizes = [1, 1]) =>
  applyEvent(null, [
    'begin',
    { ...start(sizes), kind: 'blueprint', rule: conway, speed: 8, rules: blueprintRules },
  ]);

export const predictRound = (sizes = [1, 1]) =>
  applyEvent(null, ['begin', { ...start(sizes), kind: 'predict', rules: predictRules }]);

export const play = (round, ...events) => events.reduce(applyEvent, round);

/** Ends the opening if need be, and runs the forest. */
export const run = (round, generations) => play(round, ['wait', round.countdown], ['step', generations]);

export const at = (x, y, picture = 'O') => moved(cellsOf(picture), x, y);

export const placing = (seat, cells) => ['place', seat, packCells(cells, 100)];

export const joining = (seat, id, team = null) => ['join', seat, { id, colour: id, team }];

/** A question or an answer, drawn whole. */
export const packed = (picture) => packCells(cellsOf(picture), picture.trim().split(/\s+/)[0].length);
