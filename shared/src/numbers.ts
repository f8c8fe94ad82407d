// Reads a whole number however a child writes it: `12 deer`, `1,158`, `٣`, `１２`, `forty-eight`, `veintiuno`, `quatre-vingts`, `十二`.

const counting = (words: string, from: number, step = 1) =>
  words.split(' ').map((word, i) => [word, from + i * step] as const);

/** French counts on from sixty and eighty with these. */
const frenchTeens = new Map(counting('dix onze douze treize quatorze quinze seize', 10));

/** Words that are added to what came before. */
const addends = new Map([
  ...counting('zero one two three four five six seven eight nine ten eleven twelve', 0),
  ...counting('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ...counting('cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince', 0),
  ...counting('veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa', 20, 10),
  ...Object.entries({ ninguno: 0, ninguna: 0, ningun: 0, una: 1, dieci: 10, veinti: 20 }),
  ...Object.entries({ quinientos: 500, setecientos: 700, novecientos: 900 }),
  ...Object.entries({ quinientas: 500, setecientas: 700, novecientas: 900 }),
  ...counting('zero un deux trois quatre cinq six sept huit neuf', 0),
  ...frenchTeens,
  ...counting('vingt trente quarante cinquante soixante septante huitante nonante', 20, 10),
  ...Object.entries({ aucun: 0, aucune: 0, une: 1 }),
  ...counting('零 一 二 三 四 五 六 七 八 九', 0),
  ...Object.entries({ none: 0, nought: 0, fourty: 40, ninty: 90, 〇: 0, 两: 2, 兩: 2 }),
]);
/** Words that multiply what came before. */
const multipliers = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    thousand: 1000,
    million: 1e6,
    docena: 12,
    docenas: 12,
    cien: 100,
    ciento: 100,
    cientos: 100,
    cientas: 100,
    mil: 1000,
    millon: 1e6,
    millones: 1e6,
    douzaine: 12,
    douzaines: 12,
    cent: 100,
    cents: 100,
    mille: 1000,
    millions: 1e6,
    十: 10,
    百: 100,
    千: 1000,
    万: 1e4,
  }),
);
const numberWord = new RegExp(
  [...addends.keys(), ...multipliers.keys()].sort((a, b) => b.length - a.length).join('|'),
  'g',
);

/** Each of these makes the number beside it stand for another. */
const qualifier =
  /[<>≤≥≠]|^[-−]\d|\s[-−]\d|(?<!\d)[.,]\d(?<!\p{L}..)|\b(minus|half|not|than|point|menos|mas de|medi[ao]|coma|moins|plus de|demie?|pas|virgule)\b/u;
const joiners = ['and', 'y', 'et'];
/** Also ordinary words, as in `un total de 12` and `12 at once`. They are numbers only if no other is there. */
const everydayWord = /\b(un[ae]?|once|(per|pour) cent|por ciento)\b(?! (o|ou|or|a)\b)(?<!\b(o|ou|or|a) \w+)/g;
/** Digits, in threes if they are grouped, with any decimals. */
const numeral = /(\d{1,3}(?:[ ,.'’_٬]\d{3}(?!\d))+|\d+)(?:[.,٫](\d+))?/;
const token = new RegExp(`${numeral.source}|\\p{sc=Han}|\\p{L}+`, 'gu');
/** No answer to "how many?" is longer, and this bounds the work. */
export const longestNumberText = 80;

const isDigit = (codePoint: number) => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps each script's digits together, from 0 to 9. */
function asciiDigit(digit: string): string {
  const codePoint = digit.codePointAt(0)!;
  let first = codePoint;
  while (isDigit(first - 1)) first--;
  return String((codePoint - first) % 10);
}

/** Returns the number words that make up `word`, as `fortyeight` has two, or none if it is another word. */
function numberWordsIn(word: string): string[] {
  const parts = word.match(numberWord) ?? [];
  return parts.join('') === word ? parts : [];
}

const sum = (terms: number[]) => terms.reduce((total, term) => total + term, 0);

/** Returns each number that a run of number words holds: one for `forty eight`, and two for `four eight`. */
function numbersIn(words: string[]): number[] {
  const numbers: number[][] = [];
  for (const word of words) {
    const terms = numbers.at(-1);
    const [addend, multiplier] = [addends.get(word), multipliers.get(word)!];
    if (addend === undefined) {
      const smaller = terms?.splice(terms.findLastIndex((term) => term >= multiplier) + 1) ?? [];
      const product = (sum(smaller) || 1) * multiplier;
      if (terms) terms.push(product);
      else numbers.push([product]);
      continue;
    }
    const last = terms?.findLast((term) => term > 0);
    const countsOn = frenchTeens.has(word) && (last === 60 || last === 80);
    if (last && (countsOn || last % 10 ** String(addend).length === 0)) terms!.push(addend);
    else numbers.push([addend]);
  }
  return numbers.map(sum);
}

/** Returns the one number in `text`, if there is just one. */
function onlyNumberIn(text: string): number | undefined {
  const found: number[] = [];
  const words: string[] = [];
  for (const [word, whole, decimals = '0'] of text.matchAll(token)) {
    const parts = numberWordsIn(word);
    words.push(...parts);
    if (parts.length === 0 && !joiners.includes(word)) found.push(...numbersIn(words.splice(0)));
    if (whole) found.push(Number(`${whole.replace(/\D/g, '')}.${decimals}`));
  }
  const [number, ...others] = new Set([...found, ...numbersIn(words)]);
  return others.length === 0 ? number : undefined;
}

/** Returns undefined unless the text holds just one number, which is whole and not negative. */
export function readNumber(typed: string): number | undefined {
  if (typed.length > longestNumberText) return undefined;
  const text = typed
    .normalize('NFKD')
    .toLowerCase()
    // Without its accent, French for "very" would be Spanish for three.
    .replaceAll('tre\u0300s', '')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
    .replace(/quatre[ -]?vingts?/g, 'huitante');
  if (qualifier.test(text)) return undefined;
  const number = onlyNumberIn(text) ?? onlyNumberIn(text.replace(everydayWord, 'x'));
  return Number.isSafeInteger(number) ? number : undefined;
}
