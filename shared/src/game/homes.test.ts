import { expect, test } from 'vitest';
import { cellAt, offsetBetween } from '../life/grid';
import { layOutHomes } from './homes';

const counts = Array.from({ length: 200 }, (_, i) => i + 1);
const gapsOf = (grid, homes) =>
  homes.map((a) =>
    Math.min(...homes.map((b) => (a === b ? Infinity : Math.hypot(...offsetBetween(grid, a, b))))),
  );

test.each(['torus', 'island'] as const)('any number of homes spread over the whole %s', (edges) => {
  const grid = { width: 256, height: 144, edges };
  for (const count of counts) {
    const homes = layOutHomes(grid, count);
    expect(homes).toHaveLength(count);
    expect(homes.map((home) => cellAt({ ...grid, edges: 'island' }, ...home))).toEqual(homes);
    expect(Math.min(...gapsOf(grid, homes))).toBeGreaterThan(0.7 * Math.sqrt((256 * 144) / count));
  }
});

test('on a torus every home is as far from its nearest neighbour, to within rounding', () => {
  const grid = { width: 256, height: 144, edges: 'torus' } as const;
  for (const count of counts.slice(1, 64)) {
    const gaps = gapsOf(grid, layOutHomes(grid, count));
    expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThan(2);
  }
});

test('on an island homes keep 10 cells off the shore', () => {
  for (const count of counts) {
    const homes = layOutHomes({ width: 96, height: 54, edges: 'island' }, count);
    expect(Math.min(...homes.flatMap(([x, y]) => [x, y, 95 - x, 53 - y]))).toBeGreaterThanOrEqual(10);
  }
});

test('a lone home is in the middle', () => {
  expect(layOutHomes({ width: 97, height: 55, edges: 'torus' }, 1)).toEqual([[48, 27]]);
  expect(layOutHomes({ width: 97, height: 55, edges: 'island' }, 1)).toEqual([[48, 27]]);
});

test('on an island a longer row has more height, so that its homes have as much room', () => {
  const rows = layOutHomes({ width: 96, height: 54, edges: 'island' }, 5).map(([, y]) => y);
  expect(rows).toEqual([rows[0], rows[0], rows[0], rows[4], rows[4]]);
  const border = (rows[0] + rows[4]) / 2;
  expect(border / 53).toBeGreaterThan(0.53);
});

test('on an island a home between two rivals has more room than one by the shore', () => {
  const [west, middle, east] = layOutHomes({ width: 96, height: 54, edges: 'island' }, 3).map(([x]) => x);
  expect((east - west) / 2).toBeGreaterThan(1.25 * ((west + middle) / 2));
});
