// The settings that benches and experiments keep in the browser, and the way to erase all of their work.
import { signal } from '@preact/signals';
import { forget, type Stored, stored } from '../browser/storage';

const forgottenKeys = signal<string[]>([]);

/** Erases what is stored under a key. A bench or an experiment that is open under it starts afresh. */
export function forgetLabWork(key: string): void {
  forget(key);
  forgottenKeys.value = [...forgottenKeys.peek(), key];
}

/** Returns a count that rises each time this key's work is erased. A component that reads it renders again. */
export const timesForgotten = (key: string): number =>
  forgottenKeys.value.filter((erased) => `${key}.`.startsWith(`${erased}.`)).length;

/** A choice among options. It is stored as text, because JSON has no Infinity. */
export function storedChoice<T>(key: string, options: readonly T[], initial: T) {
  const kept = stored({ key, version: 1, initial: String(initial), parse: String });
  const choice = signal(options.find((option) => String(option) === kept.peek()) ?? initial);
  choice.subscribe((value) => {
    kept.set(String(value));
  });
  return choice;
}

type Check = (value: unknown) => boolean;

export const oneOf =
  (options: readonly unknown[]): Check =>
  (value) =>
    options.includes(value);

export const wholeUpTo =
  (most: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

/** Returns an experiment's settings, and a way to change some. A stored one that fails its check is left out. */
export function useSettings<T extends object>(key: string, initial: T, checks: Record<keyof T, Check>) {
  const settings: Stored<T> = stored({
    key: `${key}.settings`,
    version: 1,
    initial,
    followsOtherTabs: false,
    parse(value) {
      const valid = Object.entries(Object(value)).filter(([name, each]) => checks[name as keyof T]?.(each));
      return { ...initial, ...Object.fromEntries(valid) };
    },
  });
  return [settings.value, (changes: Partial<T>) => settings.set({ ...settings.peek(), ...changes })] as const;
}
