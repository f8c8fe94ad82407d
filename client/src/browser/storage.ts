// The one way into the browser's storage: signals that outlive the page, and that several tabs can share.
import { type ReadonlySignal, signal } from '@preact/signals';

interface StoredOptions<T> {
  key: string;
  /** Raise it when the value's form changes. `parse` is told which version it is reading. */
  version: number;
  /** Values must survive JSON. Nothing is written until one is set. */
  initial: T;
  /** Returns undefined for a value that is damaged. */
  parse: (value: unknown, version: number) => T | undefined;
  /** False where a change in another tab should not move this one, as for the step of a lesson that is open. */
  followsOtherTabs?: boolean;
  /** `sessionStorage` is for what belongs to one tab, and ends with it. */
  area?: Area;
}

export interface Stored<T> extends ReadonlySignal<T> {
  set(value: T): void;
  /** Changes the value as it is stored now, so that what another tab has added is kept. */
  update(change: (latest: T) => T): void;
}

type Area = 'localStorage' | 'sessionStorage';

/** Merely naming an area throws where it is blocked, so it is read from here at each use. */
type Tab = Pick<Window, Area | 'addEventListener'>;

const prefix = 'deerwood.';

export function createStorage(tab: Tab) {
  /** The latest value of each key that a full or blocked storage has refused. It is offered again at every save. */
  const unsaved = new Map<string, { area: Area; text: string }>();
  const unsavedKeys = signal<string[]>([]);
  const opened = new Map<string, { stored: unknown; follow(): void }>();

  function save(key: string, area: Area, text: string): void {
    unsaved.set(key, { area, text });
    for (const [each, value] of unsaved) {
      try {
        tab[value.area].setItem(prefix + each, value.text);
        unsaved.delete(each);
      } catch {
        // A smaller value may still fit.
      }
    }
    if (unsaved.size > 0 || unsavedKeys.peek().length > 0) unsavedKeys.value = [...unsaved.keys()];
  }

  function open<T>({
    key,
    version,
    initial,
    parse,
    followsOtherTabs = true,
    area = 'localStorage',
  }: StoredOptions<T>) {
    function read(): T {
      try {
        const saved = JSON.parse(unsaved.get(key)?.text ?? tab[area].getItem(prefix + key) ?? '');
        return (saved.version <= version ? parse(saved.value, saved.version) : undefined) ?? initial;
      } catch {
        return initial;
      }
    }
    const state = signal(read());
    function set(value: T): void {
      if (value === state.peek()) return;
      save(key, area, JSON.stringify({ version, value }));
      state.value = value;
    }
    const stored: Stored<T> = Object.assign(state, {
      set,
      update: (change: (latest: T) => T) => set(change(read())),
    });
    function follow(): void {
      if (followsOtherTabs) state.value = read();
    }
    return { stored, follow };
  }

  tab.addEventListener('storage', ({ key }) => {
    // The key is null when another tab has cleared the storage.
    for (const [each, { follow }] of opened) if (key === null || key === prefix + each) follow();
  });

  return {
    /** The same key always gives the same signal. Without storage it still works, until the page closes. */
    stored<T>(options: StoredOptions<T>): Stored<T> {
      if (!opened.has(options.key)) opened.set(options.key, open(options));
      return opened.get(options.key)!.stored as Stored<T>;
    },
    /** The keys whose latest value is missing from storage. */
    unsavedKeys: unsavedKeys as ReadonlySignal<string[]>,
  };
}

// Workers and unit tests have no window, and nothing to store.
export const { stored, unsavedKeys } = createStorage(globalThis.window ?? (new EventTarget() as Window));
