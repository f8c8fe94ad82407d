// The tokens and keys that this browser holds, by room. They are what makes a seat outlive a closed tab.
import { type Stored, stored } from '../browser/storage';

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

/** Whatever this browser can show to prove that it belongs in the room. */
export const anyRoomKey = (code: string): string =>
  roomKey(code, 'host').peek() || roomKey(code, 'player').peek();

/** `crypto.randomUUID` is missing over plain http. */
export const makeToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
