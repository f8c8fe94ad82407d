import { expect, test } from 'vitest';
import { createStorage } from './storage';

/** As in a browser, the items are the area's own properties. */
function storageArea(isFull = () => false) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (isFull()) throw new Error('full');
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** Tabs that share one storage. They hear of each other's changes only when `tellTabs` is called. */
function browser(text = undefined) {
  const items = storageArea(() => self.full);
  if (text !== undefined) items['deerwood.list'] = text;
  const tabs = [];
  const self = {
    items,
    full: false,
    /** Given an earlier tab's `sessionStorage`, it is that tab refreshed. */
    openTab(options = {}, sessionStorage = storageArea()) {
      tabs.push(Object.assign(new EventTarget(), { localStorage: items, sessionStorage }));
      const storage = createStorage(tabs.at(-1));
      return { ...storage, sessionStorage, list: storage.stored({ ...list, ...options }) };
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
    expect(items['deerwood.list']).toBe(text);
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

test('a vital value that a full storage refuses outlives a refresh, and is saved once there is room', () => {
  const device = browser();
  device.full = true;
  const { list, sessionStorage } = device.openTab({ vital: true });
  list.set(['key']);
  const refreshed = device.openTab({ vital: true }, sessionStorage);
  expect([refreshed.list.value, refreshed.unsavedKeys.value]).toEqual([['key'], ['list']]);
  device.full = false;
  device.openTab({ vital: true }, sessionStorage);
  expect([device.openTab().list.value, Object.keys(sessionStorage)]).toEqual([['key'], []]);
});

test('a device that is handed over starts afresh, and handed back has the first person’s work', () => {
  const { openTab } = browser('{"version":2,"value":["first"]}');
  const theme = { ...list, key: 'theme', ofDevice: true };
  const first = openTab();
  first.stored(theme).set(['dusk']);
  first.describeOwner('name', 'Ada');
  first.handOver();

  const second = openTab();
  expect([second.list.value, second.stored(theme).value]).toEqual([[], ['dusk']]);
  second.list.set(['second']);
  first.list.update(adding('from a forgotten tab'));
  expect(openTab().list.value).toEqual(['second']);

  second.handOver(second.owners.value.find(({ name }) => name === 'Ada').id);
  expect(openTab().list.value).toEqual(['first', 'from a forgotten tab']);
});

test('forgetting erases a key and those under it, for this owner alone', () => {
  const { openTab } = browser('{"version":2,"value":["first"]}');
  openTab().handOver();
  const tab = openTab();
  const valuesIn = ({ stored }) => ['list', 'list.step', 'listing'].map((key) => stored({ ...list, key }));
  for (const each of valuesIn(tab)) each.set(['second']);
  tab.forget('list');
  for (const each of [tab, openTab()])
    expect(valuesIn(each).map(({ value }) => value)).toEqual([[], [], ['second']]);
  tab.handOver('');
  expect(openTab().list.value).toEqual(['first']);
});

test.each(['', '1'])('erasing the owner "%s" leaves nothing of theirs, and all that is not', (id) => {
  const { openTab, items } = browser();
  const theme = { ...list, key: 'theme', ofDevice: true };
  for (const name of ['Ada', 'Ben']) {
    const tab = openTab();
    tab.describeOwner('name', name);
    tab.list.set([name]);
    tab.handOver(name === 'Ben' ? id : undefined);
  }
  const [erased, kept] = id === '' ? ['Ada', 'Ben'] : ['Ben', 'Ada'];
  const tab = openTab();
  tab.stored(theme).set(['dusk']);
  tab.stored({ ...list, key: 'draft', area: 'sessionStorage' }).set([erased]);
  tab.eraseOwner();
  expect(JSON.stringify([items, tab.sessionStorage])).not.toContain(erased);

  tab.list.set(['from a forgotten tab']);
  const next = openTab();
  expect([next.list.value, next.stored(theme).value]).toEqual([[], ['dusk']]);
  next.handOver(next.owners.value.find(({ name }) => name === kept).id);
  expect(openTab().list.value).toEqual([kept]);
});
