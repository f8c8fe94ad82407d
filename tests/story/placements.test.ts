// What a placement won, and the shapes in a herd.

import { commonName } from '@deerwood/shared/analysis/names';
import { packCells } from '@deerwood/shared/game/packed-cells';
import { conway } from '@deerwood/shared/life/rule';
import { packReplay } from '@deerwood/shared/replay/file';
import { indexReplay } from '@deerwood/shared/replay/indexed-replay';
import { blueprintRules } from '@deerwood/shared/rounds/blueprint/blueprint-round';
import { applyEvent, roundChecksum } from '@deerwood/shared/rounds/round';
import { bestOf, weighPlacements } from '@deerwood/shared/story/placements';
import { herdShapes } from '@deerwood/shared/story/shapes';
import { finish } from '@deerwood/shared/work';
import { expect, test } from 'vitest';
import { recordRound } from '../support/recorded-round';
import { at, placing } from '../support/rounds';

const { replay } = recordRound({ players: 2, seconds: 25 });
const [, setup] = replay.events[0];
const homes = [
  [20, 20],
  [70, 20],
];
const opening = [
  ['begin', { ...setup, grid: { width: 100, height: 50, edges: 'torus' }, homes }],
  ['wait', 120],
];
const playAll = (events) => events.reduce(applyEvent, null);

const placementsOf = (events, seat) => weighPlacements(events, (each) => each === seat);
const bestPlacement = (events, seat) => bestOf(placementsOf(events, seat));

function indexed(events) {
  return finish(indexReplay(packReplay({ ...replay, events, checksum: roundChecksum(playAll(events)) })))
    .value;
}

test('a placement is worth the land that would be missing without it', () => {
  const events = [
    ...opening,
    placing(1, at(20, 20)),
    placing(1, at(40, 40, 'OO OO')),
    ['step', 10],
    placing(1, at(45, 5, 'OOO')),
    placing(2, at(70, 20, '.OO OO. .O.')),
    ['step', 170],
    placing(1, [
      [99, 45],
      [0, 45],
    ]),
    ['step', 20],
  ];
  expect(placementsOf(events, 1)).toEqual([
    { seat: 1, generation: 0, cells: at(20, 20), after: 40, gain: 0 },
    { seat: 1, generation: 0, cells: at(40, 40, 'OO OO'), after: 40, gain: 4 },
    { seat: 1, generation: 10, cells: at(45, 5, 'OOO'), after: 40, gain: 5 },
    {
      seat: 1,
      generation: 180,
      cells: [
        [100, 45],
        [99, 45],
      ],
      after: 20,
      gain: 2,
    },
  ]);
  expect(bestPlacement(events, 1).generation).toBe(10);
  expect(bestPlacement(events, 3)).toBeUndefined();
});

test('in a real round, each gain is what playing it again from the start without that placement gives', () => {
  const { events } = replay;
  const own = events.filter(([name, seat]) => name === 'place' && seat === 1);
  const singleSteps = events.flatMap((event) =>
    event[0] === 'step' ? Array(event[1]).fill(['step', 1]) : [event],
  );
  function landAt(generation, leftOut) {
    let round = null;
    for (const event of singleSteps.filter((event) => event !== leftOut)) {
      round = applyEvent(round, event);
      if (round.forest.generation === generation) break;
    }
    return round.forest.ledger.land[1];
  }
  const weighed = placementsOf(events, 1);
  expect(weighed.length).toBeGreaterThan(5);
  expect(weighed.map(({ gain }) => gain)).toEqual(
    weighed.map(
      ({ generation, after }, i) => landAt(generation + after) - landAt(generation + after, own[i]),
    ),
  );
});

test('a design is followed to the end, and an empty one is no placement', () => {
  const designs = [packCells(at(4, 4, 'OOO'), 16), []].map((cells, i) => ({
    seat: i + 1,
    centre: homes[i],
    cells,
  }));
  const events = [
    ['begin', { ...setup, kind: 'blueprint', rule: conway, rules: blueprintRules }],
    ['reveal', { width: 100, height: 50, edges: 'torus' }, designs],
    ['wait', 48],
    ['step', 400],
  ];
  expect(bestPlacement(events, 1)).toEqual({
    seat: 1,
    generation: 0,
    cells: at(4, 4, 'OOO'),
    after: 400,
    gain: 5,
  });
  expect(bestPlacement(events, 2)).toBeUndefined();
});

test("a herd's shapes are the named ones whose deer are all its own", () => {
  const played = indexed([
    ...opening,
    placing(1, [...at(5, 5, 'OO OO'), ...at(15, 5, 'OO OO'), ...at(30, 30, 'OOOO')]),
    placing(2, at(60, 5, 'OOO')),
    placing(1, at(80, 40, '.O. O.O')),
    placing(2, at(81, 42)),
    ['step', 200],
  ]);
  const shapesOf = (colony) =>
    herdShapes(played)
      .filter((shape) => shape.colony === colony)
      .map(({ apgcode, count }) => `${count} ${commonName(apgcode)}`);
  expect(shapesOf(1)).toEqual(['1 Beehive', '2 Block']);
  expect(shapesOf(2)).toEqual(['1 Blinker']);
});
