import { cellsOf } from '@deerwood/shared/life/cells';
import { claimLand } from '@deerwood/shared/life/forest';
import { conway } from '@deerwood/shared/life/rule';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { applyEvent } from '@deerwood/shared/rounds/round';
import { expect, test } from 'vitest';
import { createHintFinder } from './hints';

const everything = { left: 0, top: 0, width: 96, height: 54 };

function begin() {
  const round = applyEvent(null, [
    'begin',
    {
      kind: 'live',
      number: 1,
      seed: 1,
      lineUp: [{ id: 1, colour: 0, team: null, seats: [1] }],
      grid: { width: 96, height: 54, edges: 'torus' },
      rule: conway,
      homes: [[10, 10]],
      wild: { percent: 0, cells: [] },
      speed: 8,
      rules: liveRules,
    },
  ]);
  return { round, finder: createHintFinder(1) };
}

test('someone who has placed nothing is nudged as the opening runs out', () => {
  const { round, finder } = begin();
  expect(finder.watch(round, everything)).toBeUndefined();
  applyEvent(round, ['wait', liveRules.openingTicks - 40]);
  expect(finder.watch(round, everything)).toEqual({ about: 'firstDeer' });
  applyEvent(round, ['place', 1, [970]]);
  expect(finder.watch(round, everything)).toBeUndefined();
});

test('lone deer get a hint the second time, and a good placement starts the count again', () => {
  const { round, finder } = begin();
  const hints = ['O', 'OO OO', 'O', 'OO..O'].map((picture) => finder.placing(round, cellsOf(picture))?.about);
  expect(hints).toEqual([undefined, undefined, undefined, 'dyingAlone']);
});

test('a supply that stays full gets a hint', () => {
  const { round, finder } = begin();
  applyEvent(round, ['wait', liveRules.openingTicks]);
  const hints = [100, 100, 100].map(
    (generations) => finder.watch(applyEvent(round, ['step', generations]), everything)?.about,
  );
  expect(hints).toEqual([undefined, undefined, 'supplyFull']);
});

test.each([
  [{ left: 40, top: 0, width: 40, height: 54 }, 'landTaken'],
  [{ left: 80, top: 0, width: 40, height: 54 }, undefined],
])('lost land gets a hint only if it is out of sight, across the wrap too', (sight, about) => {
  const { round, finder } = begin();
  applyEvent(round, ['wait', liveRules.openingTicks]);
  finder.watch(round, sight);
  for (let y = 7; y <= 13; y++) for (let x = 7; x <= 13; x++) claimLand(round.forest, x, y, 2);
  expect(finder.watch(applyEvent(round, ['step', 48]), sight)?.about).toBe(about);
});
