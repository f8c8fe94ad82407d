import { expect, test } from 'vitest';
import { texturesFor } from './textures';

test('a texture’s run of marks goes on round its tile', () => {
  const { side, tiles } = texturesFor(5, 1);
  const posts = tiles[6];
  const marksFrom = (at) => Array.from({ length: 32 }, (_, bit) => '.|'[(posts[at] >> bit) & 1]).join('');
  expect([marksFrom(0), marksFrom(3 * side + 4)]).toEqual([
    '|........||........||........||.',
    '.....||........||........||.....',
  ]);
});
