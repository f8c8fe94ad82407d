import { expect, test } from 'vitest';
import { blend, pixelOf } from './pixels';

test('a blend lies between its two colours, channel by channel', () => {
  const [under, over] = ['#ff0080', '#00ff40'].map(pixelOf);
  expect([0, 64, 256].map((amount) => blend(under, over, amount))).toEqual([under, pixelOf('#bf3f70'), over]);
});
