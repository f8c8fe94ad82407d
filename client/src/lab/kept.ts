// A student's work as the browser remembers it, and whether storage that is full or blocked has refused any.
import { computed, type Signal, signal } from '@preact/signals';
import { stored } from '../ui/stored';

const refusedKeys = signal<readonly string[]>([]);

/** True for as long as the latest value of anything is missing from storage. */
export const someWorkNotKept = computed(() => refusedKeys.value.length > 0);

const watchedStorage = {
  getItem: (key: string) => localStorage.getItem(key),
  setItem(key: string, value: string): void {
    const others = refusedKeys.peek().filter((other) => other !== key);
    try {
      localStorage.setItem(key, value);
      refusedKeys.value = others;
    } catch {
      refusedKeys.value = [...others, key];
    }
  },
};

export const kept = <T>(options: Omit<Parameters<typeof stored<T>>[0], 'storage'>): Signal<T> =>
  stored({ ...options, storage: () => watchedStorage });
