import { expect, test } from 'vitest';
import { draftLimits, latestDraft, parseDrafts, withDraft, withLostDrafts } from './drafts';

const saved = (...drafts) => drafts.reduce(withDraft, []);
const ids = (drafts) => drafts.map(({ id }) => id).join(' ');
const own = (id, setUp = 'deer') => ({ id, setUp });

test('a visit replaces only its own draft', () => {
  expect(saved(own('a', 'one'), own('b', 'two'), own('a', 'three'))).toEqual([
    own('a', 'three'),
    own('b', 'two'),
  ]);
});

test('no number of links pushes out a drawing, or opens in its place', () => {
  const links = Array.from({ length: 40 }, (_, id) => ({ ...own(String(id)), fromLink: true }));
  const drafts = saved(own('older'), own('mine'), ...links);
  expect(ids(drafts)).toBe('39 38 37 mine older');
  expect(latestDraft(drafts).id).toBe('mine');
});

test('past the limits the oldest go, and then the largest', () => {
  expect(ids(saved(...[...'abcdefghijkl'].map((id) => own(id))))).toBe('l k j i h g f e d c');
  const huge = 'x'.repeat(draftLimits.characters);
  expect(ids(saved(own('small'), own('huge', huge), own('new', huge)))).toBe('new small');
});

test('version 1 is read whole, and what is damaged is left out', () => {
  expect(parseDrafts({ setUp: 'a', changed: 'b', scratch: 'c' }, 1)).toEqual({
    forest: [{ id: 'v1', setUp: 'a', changed: 'b' }],
    scratch: [{ id: 'v1', setUp: 'c' }],
  });
  expect(parseDrafts({ forest: [null, { id: 3 }, own('a')], scratch: 7 }, 2)).toEqual({
    forest: [own('a')],
    scratch: [],
  });
});

test('a draft that another tab has saved over is put back, unless it has moved on or all was erased', () => {
  const at = (id: string, revision: number) => ({ id, setUp: `${id}${revision}`, revision });
  const own = { forest: [at('mine', 2)], scratch: [] };
  const after = (...forest) => withLostDrafts({ forest, scratch: [] }, own).forest.map(({ setUp }) => setUp);
  expect(after(at('other', 1))).toEqual(['mine2', 'other1']);
  expect(after(at('other', 1), at('mine', 1))).toEqual(['mine2', 'other1']);
  expect(after(at('other', 1), at('mine', 3))).toEqual(['other1', 'mine3']);
  expect(after()).toEqual([]);
});
