// Turns what someone typed into a name that is safe to show a class.
import { generateName, isGeneratedName } from '@deerwood/shared/game/names';
import { limits } from '@deerwood/shared/limits';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { presentSeats, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import { isRude } from './rude-names';

const graphemes = new Intl.Segmenter();
const charactersOf = (text: string): string[] =>
  Array.from(graphemes.segment(text), ({ segment }) => segment);

/** No real character has this many code points. A tower of accents, which would cover other rows, does. */
const longestCharacter = 16;

/** Drops what could not be seen or could disturb the text around it. Joiners stay: emoji and Persian need them. */
function tidy(text: string): string {
  return text
    .replace(/[\s\u3164\u115f\u1160\uffa0\u2800]/gu, ' ')
    .replace(/(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}]/gu, '')
    .normalize('NFC')
    .replace(/((?:\p{M}\p{Cf}*){4})[\p{M}\p{Cf}]+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

export function readName(text: string, most: number): Result<string, ServerRefusal> {
  const name = tidy(text);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return fail('nameEmpty');
  const characters = charactersOf(name);
  const tooLong = characters.length > most || characters.some((each) => [...each].length > longestCharacter);
  return tooLong ? fail('nameTooLong') : ok(name);
}

/** Names that differ only in case, or in what cannot be seen, are the same name. */
const lookOf = (name: string): string => name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').toLowerCase();

/**
 * A name that no other seat has: the one wished for, or else one like it.
 * `seat` is whose it will be, if they have a seat already. Only where `typed` is set may it be any text.
 */
export function chooseName(
  { state, random }: TickContext,
  wish: string | undefined,
  { seat, typed }: { seat?: number; typed: boolean },
): Result<string, ServerRefusal> {
  const others = presentSeats(state).filter(({ id }) => id !== seat);
  const taken = new Set(others.map(({ name }) => lookOf(name)));
  const isTaken = (name: string) => taken.has(lookOf(name));

  if (wish === undefined || isGeneratedName(wish)) {
    let name = wish ?? generateName(random);
    while (isTaken(name)) name = generateName(random);
    return ok(name);
  }
  if (!typed) return fail('namesAreGenerated');
  const read = readName(wish, limits.nameCharacters);
  if (!read.ok) return read;
  if (isRude(read.value)) return fail('nameRude');
  const stem = charactersOf(read.value)
    .slice(0, limits.nameCharacters - 4)
    .join('');
  let name = read.value;
  for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
  return ok(name);
}

export function rename(context: TickContext, seat: Seat, wish: string | undefined, typed: boolean): Ack {
  const name = chooseName(context, wish, { seat: seat.id, typed });
  if (!name.ok) return name;
  context.record({ type: 'seatChanged', seat: seat.id, change: { name: name.value } });
  return accepted;
}
