import { offsetBetween } from '@deerwood/shared/life/grid';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { applyEvent } from '@deerwood/shared/rounds/round';
import { describe, expect, test } from 'vitest';
import { blankState } from '../../state/room-state';
import { liveReferee } from './referee';

function setUp({ homes = 4, members = 1, seconds = 180, ownForest = null, ...settings } = {}) {
  const lineUp = Array.from({ length: homes }, (_, i) => ({
    id: i + 1,
    colour: i,
    team: members > 1 ? i : null,
    seats: Array.from({ length: members }, (_, member) => i * members + member + 1),
  }));
  return liveReferee.setUp(
    { number: 1, seed: homes, lineUp },
    { settings: { ...blankState('').settings, ...settings }, ownForest, seconds },
  );
}

const distance = (grid, a, b) => Math.hypot(...offsetBetween(grid, a, b));
const distancesTo = (grid, from, cells) =>
  cells.map((cell) => distance(grid, from, cell)).sort((a, b) => a - b);
const spread = (values) => Math.max(...values) - Math.min(...values);

const own = (width, height) => ({ forest: { kind: 'own' }, ownForest: { width, height, cells: [] } });
const rooms = [
  ...Array.from({ length: 64 }, (_, i) => ({ homes: i + 1 })),
  ...[2, 3, 4, 5, 6, 7, 8].flatMap((homes) => [4, 25].map((members) => ({ homes, members }))),
  ...[1, 2, 5, 12].flatMap((homes) => [own(512, 54), own(96, 512)].map((forest) => ({ homes, ...forest }))),
];

describe.each(['torus', 'island'])('on a %s, for 1 to 64 homes, for teams and in long forests', (edges) => {
  const setups = rooms.map((room) => ({ room: JSON.stringify(room), ...setUp({ ...room, edges }) }));

  test('a replay can hold the setup, which has a meadow for each home, clear of homes and of each other', () => {
    for (const { room, ...setup } of setups) {
      const { grid, homes, meadows, rules } = setup;
      expect(roundEventSchema.parse(['begin', setup])[1].meadows, room).toEqual(meadows);
      for (const layout of meadows.layouts) {
        expect(layout, room).toHaveLength(homes.length);
        const toHomes = layout.map((centre) => distancesTo(grid, centre, homes)[0]);
        const toOthers = layout.map((centre) => distancesTo(grid, centre, layout)[1] ?? Infinity);
        expect(Math.min(...toHomes), room).toBeGreaterThan(meadows.radius + 1.5 * rules.homeRadius);
        expect(Math.min(...toOthers), room).toBeGreaterThan(2 * meadows.radius);
      }
    }
  });

  test('every home has the same claim: a meadow counts for its nearest homes, in equal parts', () => {
    for (const { room, grid, homes, meadows } of setups) {
      for (const layout of meadows.layouts) {
        if (edges === 'torus') {
          // The view from every home is the same, but for rounding to whole cells.
          const views = homes.map((home) => distancesTo(grid, home, layout));
          const spreads = layout.map((_, nth) => spread(views.map((view) => view[nth])));
          expect(Math.max(...spreads), room).toBeLessThan(2.9);
        } else {
          const nearest = layout.map((centre) => {
            const [least] = distancesTo(grid, centre, homes);
            return homes.filter((home) => distance(grid, centre, home) < least + 1.5);
          });
          const claimOf = (home) => nearest.reduce((sum, near) => sum + near.includes(home) / near.length, 0);
          expect(homes.map(claimOf), room).toEqual(homes.map(() => 1));
        }
      }
    }
  });
});

test.each([
  [180, 8, 360],
  [180, 32, 1440],
  [180, 1, 48],
  [120, 8, 320],
  [5, 8, 40],
])('a round of %i s at speed %i is cut into stays of %i generations', (seconds, speed, moveEvery) => {
  expect(setUp({ seconds, speed }).meadows.moveEvery).toBe(moveEvery);
});

test('a setting turns them off', () => {
  expect(setUp({ meadows: false })).not.toHaveProperty('meadows');
});

test.each([1, 2, 4, 8, 30])('whoever joins %i others in the opening gets no home in a meadow', (homes) => {
  const setup = setUp({ homes });
  const home = liveReferee.lateHome(applyEvent(null, ['begin', setup]));
  const [nearest] = distancesTo(setup.grid, home, setup.meadows.layouts[0]);
  expect(nearest).toBeGreaterThan(2 * setup.meadows.radius);
});
