import { expect, test } from 'vitest';
import { t } from './i18n';

test('plurals, ordinals and numbers follow English rules', () => {
  const cells = (count: number) => t('{count, plural, =0 {none} one {# cell} other {# cells}}', { count });
  expect([0, 1, 1200].map(cells)).toEqual(['none', '1 cell', '1,200 cells']);
  const place = (place: number) =>
    t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
  expect([1, 12, 23].map(place)).toEqual(['1st', '12th', '23rd']);
  expect(t('{share, number, percent} of {all, number}', { share: 0.25, all: 4096 })).toBe('25% of 4,096');
});

test.each(['\\x41', '\\u0041\\', '{name}', '#', '$&', "it's"])('a typed %s stays as it was typed', (name) => {
  expect(t('{count, plural, other {{name} has #}}', { name, count: 2 })).toBe(`${name} has 2`);
});

test('a name that runs from right to left is set apart from its sentence, and no other is', () => {
  const leads = (name: string) => t('{name}: {lead, number} ahead', { name, lead: 3 });
  expect(['سارة', 'נועה 7', 'Zoë'].map(leads)).toEqual([
    '\u2068سارة\u2069: 3 ahead',
    '\u2068נועה 7\u2069: 3 ahead',
    'Zoë: 3 ahead',
  ]);
});
