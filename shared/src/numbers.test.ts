import { expect, test } from 'vitest';
import { longestNumberText, readNumber } from './numbers';

test.each([
  [12, ['12', ' 12 ', '012', '12.', '12!', '=12', '12.0', '12,0', '12 deer', '12deer', 'There are 12 deer.']],
  [
    12,
    ['twelve', 'Twelve deer', 'a dozen', '12 (twelve)', '１２', '١٢', '۱۲', '१२', '১২', '๑๒', '十二', '12只'],
  ],
  [12, ['1️⃣2️⃣', '⑫', '\u200f12', '𝟙𝟚', 'deer: 12', 'about 12?', 'ans.12', '12 often']],
  [3, ['٣', 'three', '3rd', 'every 3 steps', '三']],
  [0, ['0', 'zero', 'none']],
  [48, ['forty-eight', 'forty eight', 'fortyeight', 'fourty eight', 'four dozen', '四十八']],
  [105, ['a hundred and five', 'one hundred five', '一百零五']],
  [1158, ['1158', '1,158', '1 158', '1.158', '1\u202f158', "1'158", '١٬١٥٨', '1,158.00', '1,158 deer']],
  [1158, ['one thousand, one hundred and fifty-eight', 'eleven hundred fifty eight', '一千一百五十八']],
  [0, ['cero', 'ninguno', 'zéro', 'aucun cerf']],
  [1, ['uno', 'un ciervo', 'una', 'un cerf', 'une']],
  [11, ['once', 'onze']],
  [
    12,
    ['doce', 'una docena', 'douze cerfs', 'une douzaine', 'un total de 12', '12 at once', '12, très vite'],
  ],
  [16, ['dieciséis', 'dieciseis', 'diez y seis', 'seize']],
  [21, ['veintiuno', 'veintiún ciervos', 'vingt et un', 'vingt-et-une']],
  [48, ['cuarenta y ocho', 'quarante-huit']],
  [50, ['50 per cent', '50 por ciento', 'cinquante pour cent']],
  [71, ['setenta y uno', 'soixante et onze', 'septante-et-un']],
  [97, ['noventa y siete', 'quatre-vingt-dix-sept']],
  [280, ['doscientos ochenta', 'deux cent quatre-vingts']],
  [1158, ['mil ciento cincuenta y ocho', 'mille cent cinquante-huit', '1\u00a0158 cerfs']],
  [2705, ['dos mil setecientos cinco', 'deux mille sept cent cinq']],
])('%i is read from %j', (number, ways) => {
  expect(ways.map(readNumber)).toEqual(ways.map(() => number));
});

test.each([
  ...['', 'lots', 'twelv', '?', '1.5', '.5', '½', '-3', 'it is −3', 'minus three', 'half a dozen'],
  ...['2-3', '11 or 12', '1 2', 'four eight', 'twenty twelve', 'twelve in generation 20', '1e3', '0x10'],
  ...[
    'más de 12',
    'menos tres',
    'media docena',
    'once o doce',
    'plus de 12',
    'un ou deux',
    '1,5',
    'sixty ten',
  ],
  ...['>12', 'not 12', 'more than 12', '9'.repeat(20), '12'.padEnd(longestNumberText + 1)],
])('“%s” is not guessed at', (typed) => {
  expect(readNumber(typed)).toBeUndefined();
});

test('the digits of every numbering system are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const written = new Intl.NumberFormat('en', { numberingSystem }).format(1234567890);
    if (/^[\p{Nd}\p{P}]+$/u.test(written)) expect(readNumber(written), numberingSystem).toBe(1234567890);
  }
});
