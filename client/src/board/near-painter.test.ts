import { expect, test } from 'vitest';
import { scaleToPaint } from './near-painter';

test.each([
  ['at rest it is sharp', 13, 10, false, 13],
  ['the first picture is sharp', 13, 0, true, 13],
  ['a pan keeps it', 10, 10, true, 10],
  ['zooming in stretches it', 21, 10, true, 10],
  ['too far in, it is painted afresh with room to go on', 24, 10, true, 16],
  ['zooming out paints a wider one', 9, 10, true, 6],
  ['its cells always have room for a border', 4, 5, true, 3],
])("the picture's scale: %s", (_, wanted, painted, moving, expected) => {
  expect(scaleToPaint(wanted, painted, moving)).toBe(expected);
});
