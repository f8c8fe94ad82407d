// What every store promises.
import { createMemoryStore } from '@deerwood/server/storage/memory-store';
import { describe, expect, test } from 'vitest';
import { usePostgres } from '../support/postgres';
import { batch, sqliteStore } from '../support/stores';

const postgres = usePostgres();
const stores = [
  { name: 'memory', make: createMemoryStore },
  { name: 'SQLite', make: sqliteStore },
  { name: 'PostgreSQL', make: postgres.store, missing: postgres.missing },
];

for (const { name, make, missing } of stores) {
  describe.skipIf(missing)(`the ${name} store`, () => {
    async function withRoom() {
      const store = await make();
      expect(await store.create('AAAAAA', batch(1))).toBe(true);
      return { store, epoch: (await store.open('AAAAAA')).value.epoch };
    }

    test('gives back what was appended, in order, under a higher epoch', async () => {
      const { store, epoch } = await withRoom();
      for (let i = 2; i <= 11; i++) expect(await store.append('AAAAAA', epoch, batch(i))).toBe('stored');
      const { value } = await store.open('AAAAAA');
      const batches = Array.from({ length: 11 }, (_, i) => `[${i + 1}]`);
      expect(value).toMatchObject({ sequence: 11, snapshot: null, batches });
      expect(value.epoch).toBeGreaterThan(epoch);
      expect(await store.read('AAAAAA', 9, 10)).toEqual(['[9]', '[10]']);
      expect(await store.read('AAAAAA', 11, Infinity)).toEqual(['[11]']);
    });

    test('knows nothing of an unknown code', async () => {
      const store = await make();
      expect(await store.append('BBBBBB', 0, batch(1))).toBe('fenced');
      expect(await store.end('BBBBBB')).toBe('fenced');
      expect(await store.open('BBBBBB')).toEqual({ ok: false, error: 'unknownRoom' });
      expect(await store.read('BBBBBB', 1, 5)).toEqual([]);
    });

    test('gives a code to only one of those who ask at once', async () => {
      const store = await make();
      const made = await Promise.all(
        [1, 2, 3].map((i) => store.create('AAAAAA', { sequence: 1, events: `${i}` })),
      );
      expect(made.filter(Boolean)).toHaveLength(1);
      expect(await store.read('AAAAAA', 1, 9)).toEqual([`${made.indexOf(true) + 1}`]);
    });

    test('stores a repeated batch once', async () => {
      const { store, epoch } = await withRoom();
      for (const _ of [1, 2]) expect(await store.append('AAAAAA', epoch, batch(2, 'state'))).toBe('stored');
      expect(await store.read('AAAAAA', 1, 9)).toEqual(['[1]', '[2]']);
    });

    test('opens from the last snapshot, and keeps the journal before it', async () => {
      const { store, epoch } = await withRoom();
      for (const each of [batch(2, 'old'), batch(3, 'new'), batch(4)])
        await store.append('AAAAAA', epoch, each);
      expect((await store.open('AAAAAA')).value).toMatchObject({
        sequence: 4,
        snapshot: 'new',
        batches: ['[4]'],
      });
      expect(await store.read('AAAAAA', 1, 4)).toHaveLength(4);
    });

    test('lets an earlier opener neither append nor end', async () => {
      const { store, epoch } = await withRoom();
      await store.open('AAAAAA');
      expect(await store.append('AAAAAA', epoch, batch(2, 'stale'))).toBe('fenced');
      expect(await store.end('AAAAAA', epoch)).toBe('fenced');
      expect((await store.open('AAAAAA')).value).toMatchObject({ snapshot: null, batches: ['[1]'] });
    });

    test('shows a new opener exactly the batches that were acknowledged, even in a race', async () => {
      const { store } = await withRoom();
      let room = (await store.open('AAAAAA')).value;
      for (let i = 0; i < 20; i++) {
        const appending = store.append('AAAAAA', room.epoch, batch(room.sequence + 1));
        const next = (await store.open('AAAAAA')).value;
        expect(next.sequence).toBe(room.sequence + ((await appending) === 'stored' ? 1 : 0));
        room = next;
      }
    });

    test('answers each of many rooms that write at once for itself', async () => {
      const store = await make();
      const codes = Array.from({ length: 30 }, (_, i) => `ROOM${i}`);
      for (const code of codes) await store.create(code, batch(1));
      const opened = await Promise.all(codes.map((code) => store.open(code)));
      const outcomes = await Promise.all(
        codes.map((code, i) =>
          store.append(code, opened[i].value.epoch - (i % 2), { sequence: 2, events: code }),
        ),
      );
      expect(outcomes).toEqual(codes.map((_, i) => (i % 2 ? 'fenced' : 'stored')));
      for (const [i, code] of codes.entries())
        expect(await store.read(code, 2, 2)).toEqual(i % 2 ? [] : [code]);
    });

    test('finds a room by every code that it has had, and gives no code to two rooms', async () => {
      const { store } = await withRoom();
      await store.create('BBBBBB', batch(1));
      for (const code of ['CCCCCC', 'CCCCCC', 'DDDDDD'])
        expect(await store.addCode('AAAAAA', code)).toBe(true);
      expect(await store.addCode('AAAAAA', 'BBBBBB')).toBe(false);
      expect(await store.addCode('BBBBBB', 'CCCCCC')).toBe(false);
      expect(await store.addCode('ZZZZZZ', 'EEEEEE')).toBe(false);
      expect(await store.create('CCCCCC', batch(1))).toBe(false);
      await store.end('AAAAAA');
      expect(await store.addCode('AAAAAA', 'EEEEEE')).toBe(false);
      const ids = await Promise.all([...'ABCDE'].map((letter) => store.resolve(letter.repeat(6))));
      expect(ids).toEqual(['AAAAAA', 'BBBBBB', 'AAAAAA', 'AAAAAA', undefined]);
    });

    test('gives a code to only one of a new room and two old ones that ask at once', async () => {
      const { store } = await withRoom();
      await store.create('BBBBBB', batch(1));
      for (const code of ['CODE1', 'CODE2', 'CODE3', 'CODE4']) {
        const won = await Promise.all([
          store.addCode('AAAAAA', code),
          store.create(code, batch(1)),
          store.addCode('BBBBBB', code),
        ]);
        expect(['AAAAAA', code, 'BBBBBB'].filter((_, i) => won[i])).toEqual([await store.resolve(code)]);
      }
    });

    test('tells a room that writes nothing when it has been fenced out or deleted', async () => {
      const { store, epoch } = await withRoom();
      expect(await store.isCurrent('AAAAAA', epoch)).toBe(true);
      const next = (await store.open('AAAAAA')).value.epoch;
      const asked = [
        store.isCurrent('AAAAAA', epoch),
        store.isCurrent('AAAAAA', next),
        store.isCurrent('BBBBBB', 0),
      ];
      expect(await Promise.all(asked)).toEqual([false, true, false]);
      await store.end('AAAAAA');
      expect(await store.isCurrent('AAAAAA', next)).toBe(false);
    });

    test("knows a journal's size in bytes, across snapshots and repeated batches", async () => {
      const { store, epoch } = await withRoom();
      for (const sequence of [2, 3, 3, 4, 5, 5, 6, 6]) {
        const snapshot = sequence % 2 ? 'state' : undefined;
        await store.append('AAAAAA', epoch, { sequence, events: '["🦌"]', snapshot });
      }
      expect((await store.open('AAAAAA')).value.journalBytes).toBe(3 + 5 * 8);
    });

    test('streams a range in pages of bounded size', async () => {
      const { store, epoch } = await withRoom();
      const events = Array.from({ length: 120 }, (_, i) => `[${i + 2},"${'x'.repeat(20_000)}"]`);
      await Promise.all(
        events.map((events, i) => store.append('AAAAAA', epoch, { sequence: i + 2, events })),
      );
      const pages = [];
      for await (const page of store.stream('AAAAAA', 3, 120)) pages.push(page);
      expect(pages.flat().join() === events.slice(1, -1).join()).toBe(true);
      expect(Math.max(...pages.map((page) => page.join('').length))).toBeLessThanOrEqual(2 ** 20);
    });

    test("keeps the latest hash of the host's key apart from the journal, until the room ends", async () => {
      const store = await make();
      await store.create('AAAAAA', { sequence: 1, events: 'garbled', hostKeyHash: 'first' });
      expect(await store.hostKeyHash('AAAAAA')).toBe('first');
      await store.append('AAAAAA', 0, { ...batch(2), hostKeyHash: 'second' });
      await store.append('AAAAAA', 0, batch(3));
      expect(await store.hostKeyHash('AAAAAA')).toBe('second');
      await store.end('AAAAAA');
      expect(await store.hostKeyHash('AAAAAA')).toBeUndefined();
    });

    test('keeps any JSON text as it is', async () => {
      const { store, epoch } = await withRoom();
      const text = JSON.stringify([
        "'); drop table rooms; --",
        '🦌 غزال \u0000 \ud800 $1 ?',
        'x'.repeat(1_000_000),
      ]);
      await store.append('AAAAAA', epoch, { sequence: 2, events: text, snapshot: text });
      expect((await store.open('AAAAAA')).value.snapshot === text).toBe(true);
      expect((await store.read('AAAAAA', 2, 2))[0] === text).toBe(true);
    });

    test('remembers only the code of a room that has ended', async () => {
      const { store, epoch } = await withRoom();
      for (const _ of [1, 2]) expect(await store.end('AAAAAA', epoch)).toBe('stored');
      expect(await store.open('AAAAAA')).toEqual({ ok: false, error: 'roomEnded' });
      expect(await store.append('AAAAAA', epoch, batch(2))).toBe('fenced');
      expect(await store.create('AAAAAA', batch(1))).toBe(false);
      expect(await store.read('AAAAAA', 1, 9)).toEqual([]);
    });
  });
}
