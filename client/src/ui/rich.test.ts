import { h } from 'preact';
import { expect, test } from 'vitest';
import { rich } from './rich';

test('tags and elements take their places in the sentence, and a typed tag stays text', () => {
  const key = h('kbd', {}, 'G');
  const sentence = rich('<b>{name}</b>, press {key}.', {
    name: '<b>Al</b>',
    key,
    b: (children) => h('strong', {}, children),
  });
  expect(sentence).toMatchObject([
    { type: 'strong', props: { children: ['<b>Al</b>'] } },
    ', press ',
    key,
    '.',
  ]);
});
