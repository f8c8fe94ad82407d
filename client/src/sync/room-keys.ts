// The tokens and keys that this browser holds, by room. They are what makes a seat outlive a closed tab.
import type { StudentHome } from '@deerwood/shared/classes/views';
import { forget, type Stored, stored } from '../browser/storage';

/** By each new code that a room has been given: the code under which this browser first met the room. */
const firstCodes = stored<Record<string, string>>({
  key: 'firstCodes',
  version: 1,
  initial: {},
  parse: (value) => (value instanceof Object ? (value as Record<string, string>) : undefined),
  ofDevice: true,
  vital: true,
});

/** Returns the same for every code of a room. Whatever is stored about a room is stored under it. */
export const storageCodeOf = (code: string): string => firstCodes.value[code] ?? code;

export function noteNewCode(known: string, code: string): void {
  const first = storageCodeOf(known);
  if (storageCodeOf(code) !== first) firstCodes.update((latest) => ({ ...latest, [code]: first }));
}

/** Empty where there is none. `joining` is a token that was sent for a seat, and has had no answer. */
export function roomKey(code: string, role: 'player' | 'host' | 'joining'): Stored<string> {
  const key = `${role}.${storageCodeOf(code)}`;
  const parse = (value: unknown) => (typeof value === 'string' ? value : undefined);
  // A tab that followed another into its seat would take the seat from it.
  return stored({ key, version: 1, initial: '', parse, followsOtherTabs: false, vital: true });
}

export const secret = (key: string) =>
  stored({
    key,
    version: 1,
    initial: '',
    parse: (value) => (typeof value === 'string' ? value : undefined),
    vital: true,
  });

/** Opens all of a teacher's classes, and hosts their rooms. */
export const teacherKey = secret('teacherKey');
export const ownCard = secret('card');

/** Where a student's unsent answers wait, so that those from a room can be sent from home. */
export const workKeyOf = ({ classId, student }: StudentHome): string => `work.${classId}.${student.id}`;

/** Empty unless the room was joined with this browser's card. */
export const workKeyIn = (code: string) => secret(`workKey.${storageCodeOf(code)}`);

/** The seats that a card has won go with it, since anyone can take a device back. */
export function dropCard(): void {
  if (ownCard.peek()) forget('player');
  ownCard.set('');
}

/** Stands for the teacher's key, which can be replaced. */
const asTeacher = 'teacher';

export const noteHosting = (code: string, key: string): void =>
  roomKey(code, 'host').set(key === teacherKey.peek() ? asTeacher : key);

/** Empty unless this browser has hosted the room. */
export function hostKeyOf(code: string): string {
  const held = roomKey(code, 'host').value;
  return held === asTeacher ? teacherKey.value : held;
}

/** Whatever this browser can show to prove that it belongs in the room. */
export const anyRoomKey = (code: string): string => hostKeyOf(code) || roomKey(code, 'player').peek();

/** `crypto.randomUUID` is missing over plain http. */
export const makeToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
