import { expect, test } from 'vitest';
import { createStorage } from './storage';

/** Tabs that share one storage. They hear of each other's changes only when `tellTabs` is called. */
function browser(text = undefined) {
  const items = new Map(text === undefined ? [] : [['deerwood.list', text]]);
  const tabs = [];
  const self = {
    items,
    full: false,
    openTab(options = {}) {
      const localStorage = {
        getItem: (key) => items.get(key) ?? null,
        setItem(key, value) {
          if (self.full) throw new Error('full');
          items.set(key, value);
        },
      };
      tabs.push(Object.assign(new EventTarget(), { localStorage }));
      const storage = createStorage(tabs.at(-1));
      return { ...storage, list: storage.stored({ ...list, ...options }) };
    },
    tellTabs(key = 'deerwood.list') {
      for (const tab of tabs) tab.dispatchEvent(Object.assign(new Event('storage'), { key }));
    },
  };
  return self;
}

const list = {
  key: 'list',
  version: 2,
  initial: [],
  parse: (value) => (Array.isArray(value) ? value : undefined),
};
const adding = (item) => (items) => [...items, item];

test('a value outlives the page', () => {
  const { openTab } = browser();
  openTab().list.set([0]);
  expect(openTab().list.value).toEqual([0]);
});

test.each(['{', 'null', '3', '{"version":2,"value":"x"}', '{"version":3,"value":[1]}'])(
  '%s gives the initial value, and is not written over',
  (text) => {
    const { openTab, items } = browser(text);
    expect(openTab().list.value).toEqual([]);
    expect(items.get('deerwood.list')).toBe(text);
  },
);

test('an older version can be carried forward', () => {
  const parse = (value, version) => (version === 1 ? value.split(',') : value);
  expect(browser('{"version":1,"value":"a,b"}').openTab({ parse }).list.value).toEqual(['a', 'b']);
});

test('two tabs that have not heard of each other keep both changes', () => {
  const { openTab } = browser();
  const [one, other] = [openTab(), openTab()];
  one.list.update(adding('a'));
  other.list.update(adding('b'));
  expect(openTab().list.value).toEqual(['a', 'b']);
});

test('a tab shows what another has saved, unless it keeps to itself', () => {
  const { openTab, tellTabs } = browser();
  const [one, following, apart] = [openTab(), openTab(), openTab({ followsOtherTabs: false })];
  one.list.set(['a']);
  tellTabs();
  expect([following.list.value, apart.list.value]).toEqual([['a'], []]);
});

test('what a full storage refuses is named, still works, and is saved once there is room', () => {
  const device = browser();
  const tab = device.openTab();
  device.full = true;
  tab.list.update(adding('a'));
  tab.list.update(adding('b'));
  expect([tab.list.value, tab.unsavedKeys.value]).toEqual([['a', 'b'], ['list']]);
  device.full = false;
  tab.stored({ ...list, key: 'other' }).set([]);
  expect([device.openTab().list.value, tab.unsavedKeys.value]).toEqual([['a', 'b'], []]);
});

test('the signal works when storage is blocked', () => {
  const tab = Object.defineProperty(new EventTarget(), 'localStorage', {
    get() {
      throw new Error('blocked');
    },
  });
  const items = createStorage(tab).stored(list);
  items.update(adding('a'));
  expect(items.value).toEqual(['a']);
});
