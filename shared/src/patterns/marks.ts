// The marks and words with which people and programs draw a cell, and what each one means.
import { ok, type Result } from '../result';
import { type PatternRefusal, refuse } from './refusal';

export const liveMarks = new Set([...'Oo*Xx×#@+1█▓■◼⬛●•✓✔🦌']);
export const deadMarks = new Set([...'.-–_0·░□◻⬜○🌲🌳']);

/** The mark of a cell that is drawn as nothing. */
export const blank = ' ';

// Excel translates TRUE and FALSE.
const liveWords =
  'true yes alive live deer wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz истина';
const deadWords =
  'false no dead empty falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь';
const meanings = new Map<string, boolean>([
  ...[...liveMarks, ...liveWords.split(' ')].map((value) => [value, true] as const),
  ...['', ...deadMarks, ...deadWords.split(' ')].map((value) => [value, false] as const),
]);

/** Whether the value is a deer, or undefined if it is neither alive nor dead. */
export function meaningOf(value: string): boolean | undefined {
  const exact = meanings.get(value);
  if (exact !== undefined) return exact;
  // A cell can be formatted as 1.00 or 1E+00, or kept as text with '1 or ="1". But 1,000 may be a thousand.
  const plain = value
    .trim()
    .toLowerCase()
    .replace(/^(?:'|=?")|["']$|\ufe0f/g, '');
  return meanings.get(plain.replace(/^([01])(?:\.0*|,00?)?(?:e\+?0+)?$/, '$1'));
}

/** The two marks of a grid. */
export interface Marks {
  live: string;
  dead: string;
}

/** Pairs that mean something only together, the deer first. Among dots, a zero is somebody's O. */
const pairs = ['tf', 'yn', 'ad', 'ld', '0.'];

/** Returns which mark is the deer, unless the marks do not say, as with the O and X of noughts and crosses. */
export function tellApart(one: string, other: string): Marks | undefined {
  const orders = [
    { live: one, dead: other },
    { live: other, dead: one },
  ];
  const leaning = (mark: string) => Number(meaningOf(mark) ?? 0.5);
  return (
    orders.find(({ live, dead }) => pairs.includes((live + dead).toLowerCase())) ??
    orders.find(({ live, dead }) => leaning(live) > leaning(dead))
  );
}

/** The line on which each mark of a file first appears. */
export type MarksSeen = Map<string, number>;

/** One of two live marks may be meant for an empty cell, but which? */
export function checkMarks(seen: MarksSeen): Result<undefined, PatternRefusal> {
  const [one, ...others] = [...seen.keys()].filter((mark) => liveMarks.has(mark));
  const other = others.find((mark) => mark.toLowerCase() !== one!.toLowerCase());
  return other ? refuse('unclear-marks', seen.get(other), one!, other) : ok(undefined);
}
