// A student's work as the browser remembers it, and whether storage that is full or blocked has refused any.
import { type Signal, signal } from '@preact/signals';
import { stored } from '../ui/stored';

/** The latest value of each key that storage lacks. It is read from here, and offered again at every save. */
const waiting = new Map<string, string>();

/** True for as long as the latest value of anything is missing from storage. */
export const someWorkNotKept = signal(false);

function saveWaiting(): void {
  for (const [key, value] of waiting) {
    try {
      localStorage.setItem(key, value);
      waiting.delete(key);
    } catch {
      // A smaller value may still fit.
    }
  }
  someWorkNotKept.value = waiting.size > 0;
}

const patientStorage = {
  getItem: (key: string) => waiting.get(key) ?? localStorage.getItem(key),
  setItem(key: string, value: string): void {
    waiting.set(key, value);
    saveWaiting();
  },
};

export const kept = <T>(options: Omit<Parameters<typeof stored<T>>[0], 'storage'>): Signal<T> =>
  stored({ ...options, storage: () => patientStorage });
