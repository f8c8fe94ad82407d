// The catalogue of messages, as the build and a translator see it.
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { extractMessages, faultIn, localesFolder, readCatalogue } from '../../scripts/messages';

const messages = [...extractMessages().keys()];

test('every message is valid ICU', () => {
  expect(messages).toContain('Play now');
  for (const message of messages) expect(() => compile(message), message).not.toThrow();
});

test('no message is a piece to be joined, or has a straight apostrophe, which ICU takes for a quote', () => {
  expect(messages.filter((message) => /^\s|\s$|'/.test(message))).toEqual([]);
});

// Any other language may be partial.
test.each(['es', 'fr'])('%s has every message, unbroken, and no others', (language) => {
  const catalogue = readCatalogue(localesFolder, language);
  expect(messages.filter((message) => !catalogue.has(message))).toEqual([]);
  expect([...catalogue.keys()].filter((message) => !messages.includes(message))).toEqual([]);
});

test.each([
  ['Hello, {name}', 'Hola, {nombre}', 'lacks {name}'],
  ['Hello', 'Hola, {name}', 'has {name}'],
  ['{n, plural, other {# of {all}}}', '{n, plural, other {#}}', 'lacks {all}'],
  [
    '{side, select, team {win} other {wins}}',
    '{side, select, equipo {ganan} other {gana}}',
    'lacks {side, select, team}',
  ],
  ['Press <b>Play</b>', 'Pulsa <b>Jugar', 'lacks </b>'],
  ['Hello, {name}', 'Hola, {name', 'not valid ICU'],
  ['The {name}', "L'{name}", 'straight apostrophe'],
])('“%s” as “%s” is found to be broken', (english, translation, fault) => {
  expect(faultIn(english, translation)).toContain(fault);
});

test('a translation may reorder, and may need a plural where English has none', () => {
  expect(
    faultIn('{name} has {n, number} deer', '{n, plural, one {# cerf} other {# cerfs}} : {name}'),
  ).toBeUndefined();
});
