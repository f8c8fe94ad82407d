// Turns what someone typed into a name that is safe to show a class.

import { generateName, isGeneratedName, sharesWord, wordsOfGenerated } from '@deerwood/shared/game/names';
import { seededRandom } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';
import { nameOf, presentSeats, type RoomState, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import { isRude } from './rude-names';

const graphemes = new Intl.Segmenter();

/** Stops after `most` of them: splitting a long text takes milliseconds. */
function charactersOf(text: string, most: number): string[] {
  const characters: string[] = [];
  for (const { segment } of graphemes.segment(text)) if (characters.push(segment) >= most) break;
  return characters;
}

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
  const characters = charactersOf(name, most + 1);
  const tooLong = characters.length > most || characters.some((each) => [...each].length > longestCharacter);
  return tooLong ? fail('nameTooLong') : ok(name);
}

/**
 * Names that differ only in case, in what cannot be seen, or in letters that look alike, are the same name.
 * Some letters look alike only as capitals and some only in lower case, so there is a form for each.
 */
const forms = new LRUCache<string, string[]>({
  // Each join compares its name with every other in the room.
  max: 5000,
  memoMethod(name) {
    const visible = name.normalize('NFKD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
    return [visible, unhomoglyph(visible)].map((form) => unhomoglyph(form.toLowerCase()));
  },
});
const formsOf = (name: string): string[] => forms.memo(name);

const namesBeside = (state: RoomState, seat: number | undefined): string[] =>
  presentSeats(state).flatMap((other) => (other.id === seat ? [] : nameOf(state, other)));

/** The name that is wished for if no other seat has it, or else one like it. */
export function unusedName({ state, random }: TickContext, wish: string | undefined, seat?: number): string {
  const others = namesBeside(state, seat);
  const [taken, takenWords] = [new Set(others.flatMap(formsOf)), wordsOfGenerated(others)];
  const generated = wish === undefined || isGeneratedName(wish);
  let name = wish ?? generateName(random, takenWords);
  const stem = generated ? '' : charactersOf(name, limits.nameCharacters - 4).join('');
  for (let number = 2; formsOf(name).some((form) => taken.has(form)); number++)
    name = generated ? generateName(random, takenWords) : `${stem} ${number}`;
  return name;
}

/** Which names someone may have. Only the host may give `any`. */
type Freedom = 'generated' | 'filtered' | 'any';

/** `seat` is whose name it will be, if they have a seat already. */
export function chooseName(
  context: TickContext,
  wish: string | undefined,
  freedom: Freedom,
  seat?: number,
): Result<string, ServerRefusal> {
  // On a projector, "Misty Fern" and "Misty Reed" are too easily taken for each other.
  const mustDiffer = context.state.mode === 'class' && freedom !== 'any';
  if (wish && mustDiffer && sharesWord(wish, wordsOfGenerated(namesBeside(context.state, seat))))
    return ok(unusedName(context, undefined, seat));
  if (wish === undefined || isGeneratedName(wish)) return ok(unusedName(context, wish, seat));
  if (freedom === 'generated') return fail('namesAreGenerated');
  const read = readName(wish, limits.nameCharacters);
  if (!read.ok) return read;
  if (freedom === 'filtered' && isRude(read.value)) return fail('nameRude');
  return ok(unusedName(context, read.value, seat));
}

/** Returns the name for the journal, which for a student is never one that was typed. */
export const journalName = (context: TickContext, name: string, isStudent: boolean, seat?: number): string =>
  isStudent && !isGeneratedName(name) ? unusedName(context, undefined, seat) : name;

export function rename(context: TickContext, seat: Seat, wish: string | undefined, freedom: Freedom): Ack {
  const name = chooseName(context, wish, freedom, seat.id);
  if (!name.ok) return name;
  const change = { name: journalName(context, name.value, seat.student !== null, seat.id) };
  context.record({ type: 'seatChanged', seat: seat.id, change });
  if (seat.student) context.updateClass({ type: 'changed', id: seat.student, details: { name: name.value } });
  return accepted;
}

/** A generated name stays, and a typed one gives way to one that depends only on the seat. */
export const anonymousName = (seat: number, name: string): string =>
  isGeneratedName(name) ? name : generateName(seededRandom(seat));

/**
 * By seat, what the colonies of those who went in mid-round are called. A typed name is not shown, since it may be
 * why they were removed.
 */
export function formerNames({ round, seats }: RoomState): Record<number, string> {
  const gone = round?.players.filter(({ present }) => !present).map(({ seat }) => seats[seat - 1]!) ?? [];
  return Object.fromEntries(gone.map(({ id, name }) => [id, anonymousName(id, name)]));
}
