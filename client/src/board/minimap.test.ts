import { expect, test } from 'vitest';
import { cornerOf } from './minimap';

test.each([
  [-20, -10],
  [30, 15],
  [85, 50],
  [290, -170],
])('on a torus, a view from (%i, %i) lies whole within the map', (left, top) => {
  const visible = { left, top, width: 41, height: 25 };
  const [x, y] = cornerOf({ visible, forest: { width: 100, height: 60, edges: 'torus' } });
  expect([left - x, top - y]).toEqual([30, 18]);
});
