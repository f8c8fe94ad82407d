// The one way into the browser's storage: signals that outlive the page, and that several tabs can share.
// What is stored belongs to one person, its owner, so that a shared device can be handed over and back.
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
  /** `sessionStorage` is for what belongs to one tab, and ends with it. A key is used in one area only. */
  area?: Area;
  /** True for what stays when the device is handed over, such as the theme. */
  ofDevice?: boolean;
  /** For a small value that must not be lost: if storage is full, it at least outlives a refresh of this tab. */
  vital?: boolean;
}

export interface Stored<T> extends ReadonlySignal<T> {
  set(value: T): void;
  /** Changes the value as it is stored now, so that what another tab has added is kept. */
  update(change: (latest: T) => T): void;
}

type Area = 'localStorage' | 'sessionStorage';

/** Merely naming an area throws where it is blocked, so it is read from here at each use. */
type Tab = Pick<Window, Area | 'addEventListener'>;

/** Someone whose work is on this device. The first has the empty id, and keys without one. */
export interface Owner {
  id: string;
  /** Their latest name in a room, if they have had one. */
  name?: string;
  /** Which student they are, if they have shown a card. It is no secret, and opens nothing. */
  student?: string;
  /** When they handed the device over. */
  leftAtMs?: number;
}

const prefix = 'deerwood.';

export function createStorage(tab: Tab) {
  /** The latest value of each item that a full or blocked storage has refused. It is offered again at every save. */
  const unsaved = new Map<string, { key: string; area: Area; text: string; vital?: boolean }>();
  const unsavedKeys = signal<string[]>([]);
  const opened = new Map<string, { stored: unknown; follows: boolean; ofDevice?: boolean; reread(): void }>();

  function saveAll(): void {
    for (const [item, { area, text, vital }] of unsaved) {
      if (attempt(() => tab[area].setItem(item, text))) unsaved.delete(item);
      if (!vital) continue;
      attempt(() =>
        unsaved.has(item) ? tab.sessionStorage.setItem(item, text) : tab.sessionStorage.removeItem(item),
      );
    }
    if (unsaved.size > 0 || unsavedKeys.peek().length > 0)
      unsavedKeys.value = [...unsaved.values()].map(({ key }) => key);
  }

  function open<T>(item: string, options: StoredOptions<T>): Stored<T> {
    const { key, version, initial, parse, followsOtherTabs = true, area = 'localStorage', vital } = options;
    function read(): T {
      try {
        const saved = JSON.parse(unsaved.get(item)?.text ?? tab[area].getItem(item) ?? '');
        return (saved.version <= version ? parse(saved.value, saved.version) : undefined) ?? initial;
      } catch {
        return initial;
      }
    }
    function save(text: string | null): void {
      if (text === null) return;
      unsaved.set(item, { key, area, text, vital });
      saveAll();
    }
    if (vital) attempt(() => save(tab.sessionStorage.getItem(item)));

    const state = signal(read());
    function set(value: T): void {
      if (value === state.peek()) return;
      save(JSON.stringify({ version, value }));
      state.value = value;
    }
    const stored = Object.assign(state, { set, update: (change: (latest: T) => T) => set(change(read())) });
    opened.set(item, {
      stored,
      follows: followsOtherTabs,
      ofDevice: options.ofDevice,
      reread: () => (state.value = read()),
    });
    return stored;
  }

  tab.addEventListener('storage', ({ key }) => {
    // The key is null when another tab has cleared the storage.
    for (const [item, { follows, reread }] of opened) if (follows && (key === null || key === item)) reread();
  });

  const owners = open<Owner[]>(`${prefix}owners`, {
    key: 'owners',
    version: 1,
    initial: [{ id: '' }],
    parse: (value) =>
      Array.isArray(value) && value[0] && value.every(({ id }) => typeof id === 'string') ? value : undefined,
    ofDevice: true,
    vital: true,
  });
  // A page keeps the owner that it was loaded for, so that two people's work is never mixed.
  const ownerId = owners.peek()[0]!.id;
  const ownPrefix = ownerId ? `${prefix}${ownerId}:` : prefix;
  const changeOwner = (list: Owner[], change: Partial<Owner>) =>
    list.map((owner) => (owner.id === ownerId ? { ...owner, ...change } : owner));

  /** No id is used twice, so a tab that an erased owner left open cannot write into anyone else's work. */
  const newOwner = (list: Owner[]): Owner => ({ id: `${Math.max(...list.map(({ id }) => +id)) + 1}` });

  /** The first owner's prefix is also the start of the device's keys, and of every other owner's. */
  const isOwn = (item: string) =>
    item.startsWith(ownPrefix) && !/^\d+:/.test(item.slice(ownPrefix.length)) && !opened.get(item)?.ofDevice;

  function erase(isMeant: (item: string) => boolean): void {
    for (const area of ['localStorage', 'sessionStorage'] as const) {
      attempt(() => {
        for (const item of Object.keys(tab[area]).filter(isMeant)) tab[area].removeItem(item);
      });
    }
    for (const item of unsaved.keys()) if (isMeant(item)) unsaved.delete(item);
    saveAll();
    for (const [item, { reread }] of opened) if (isMeant(item)) reread();
  }

  return {
    /** The same key always gives the same signal. Without storage it still works, until the page closes. */
    stored<T>(options: StoredOptions<T>): Stored<T> {
      const item = (options.ofDevice ? prefix : ownPrefix) + options.key;
      return (opened.get(item)?.stored as Stored<T> | undefined) ?? open(item, options);
    },
    /** Erases the owner's values whose key is `key`, or begins with it and a dot. Their signals start afresh. */
    forget: (key: string): void => erase((item) => `${item}.`.startsWith(`${ownPrefix}${key}.`)),
    /** The keys whose latest value is missing from storage. */
    unsavedKeys: unsavedKeys as ReadonlySignal<string[]>,
    /** Whose work this page shows. */
    ownerId,
    /** The one who has the device now comes first, then the others from the latest. */
    owners: owners as ReadonlySignal<Owner[]>,
    describeOwner(part: 'name' | 'student', value: string): void {
      if (owners.peek().some((owner) => owner.id === ownerId && owner[part] !== value))
        owners.update((latest) => changeOwner(latest, { [part]: value }));
    },
    /** Whether the owner has a record with anything in it, under a key that ends so. */
    holdsAny: (ending: string): boolean =>
      Object.entries(tab.localStorage).some(
        ([item, text]) => isOwn(item) && item.endsWith(ending) && !text.endsWith(':{}}'),
      ),
    /** Gives the device to an earlier owner, or without `id` to a new one. It takes effect when a page loads. */
    handOver(id?: string): void {
      owners.update((latest) => {
        const next = latest.find((owner) => owner.id === id) ?? newOwner(latest);
        const others = latest.filter((owner) => owner !== next);
        return [next, ...changeOwner(others, { leftAtMs: Date.now() })];
      });
    },
    /** Erases the owner, with all their work, and gives the device to a new one when a page next loads. */
    eraseOwner(): void {
      erase(isOwn);
      owners.update((latest) => [newOwner(latest), ...latest.filter(({ id }) => id !== ownerId)]);
    },
  };
}

/** Returns whether storage allowed it. */
function attempt(use: () => void): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

// Workers and unit tests have no window, and nothing to store.
export const { stored, forget, unsavedKeys, ownerId, owners, describeOwner, holdsAny, handOver, eraseOwner } =
  createStorage(globalThis.window ?? (new EventTarget() as Window));
