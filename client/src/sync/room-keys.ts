// The tokens and keys that this browser holds, by room. They are what makes a seat outlive a closed tab.
import { type Stored, stored } from '../browser/storage';

/** Empty where there is none. `joining` is a token that was sent for a seat, and has had no answer. */
export function roomKey(code: string, role: 'player' | 'host' | 'joining'): Stored<string> {
  const key = `${role}.${code}`;
  const parse = (value: unknown) => (typeof value === 'string' ? value : undefined);
  // A tab that followed another into its seat would take the seat from it.
  return stored({ key, version: 1, initial: '', parse, followsOtherTabs: false });
}

/** `crypto.randomUUID` is missing over plain http. */
export const makeToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
