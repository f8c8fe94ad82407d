// What a deleted room leaves in SQLite's files, and the rewrite that removes it while other rooms carry on.
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { deleteUnused } from '@deerwood/server/storage/retention';
import { readSqlite } from '@deerwood/server/storage/sqlite';
import { seededRandom, shuffled } from '@deerwood/shared/life/random';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openRoom } from '../support/client';
import { startProcess, tempFolder } from '../support/process';
import { startTestServer } from '../support/server';
import { batch, sqliteStore } from '../support/stores';

const ids = Array.from({ length: 40 }, (_, i) => `ROOM${i}`);
const survivors = ids.slice(0, 10);

function onDisk({ folder }, texts) {
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}
const marks = (ids) => ids.map((id) => `<${id}>`);
const traced = (store) => onDisk(store, marks(ids));
const rows = async (store, text) => (await sql.raw(text).execute(store.database.sql)).rows;
const spareTables = (store) => rows(store, "select name from sqlite_master where name like '%spare'");

/** Deleting rooms whose rows lie among those of others moves rows between pages, which leaves copies. */
async function storeWithTraces() {
  const store = await sqliteStore();
  const random = seededRandom(1);
  const text = (id) => `<${id}>`.repeat(1 + random() ** 3 * 100);
  for (const id of ids) await store.create(id, batch(1, text(id)));
  const appends = Array.from({ length: 150 }, (_, i) =>
    ids.map((id) => store.append(id, 0, { sequence: i + 2, events: text(id) })),
  );
  await Promise.all(appends.flat());
  for (const id of shuffled(random, ids.slice(survivors.length))) await store.end(id);
  expect(traced(store).length).toBeGreaterThan(survivors.length);
  return store;
}

test('a token is never on the disk, and a deleted room is gone from it', async () => {
  const store = await sqliteStore();
  const server = await startTestServer({ store });
  const { host } = await openRoom(server, { mode: 'friends', name: 'Wilhelmina' });
  expect(onDisk(store, ['Wilhelmina', host.token])).toEqual(['Wilhelmina']);
  await host.send({ type: 'deleteRoom' });
  await expect.poll(() => onDisk(store, ['Wilhelmina'])).toEqual([]);
});

test('a rewrite, even after a restart, leaves no trace and a smaller file', async () => {
  const first = await storeWithTraces();
  await first.close();
  const size = () => statSync(join(first.folder, 'deerwood.db')).size;
  const before = size();
  const store = await sqliteStore(first.folder);
  await store.database.rewrite();
  expect(traced(store)).toEqual(marks(survivors));
  expect(size()).toBeLessThan(before / 2);
  expect(await store.read(ids[0], 1, Infinity)).toHaveLength(151);
  expect(await rows(store, 'pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test('rooms write, take snapshots and are deleted between the steps of a rewrite, and nothing is lost', async () => {
  const store = await storeWithTraces();
  const [writer, ...doomed] = survivors;
  const expected = await store.read(writer, 1, Infinity);
  let finished = false;
  const rewriting = store.database.rewrite().then(() => (finished = true));
  let writesBesideCopy = 0;
  while (!finished) {
    const next = batch(expected.length + 1, `state ${expected.length + 1}`);
    expect(await store.append(writer, 0, next)).toBe('stored');
    expected.push(next.events);
    if ((await spareTables(store)).length > 0 && ++writesBesideCopy <= 2) await store.end(doomed.pop());
  }
  await rewriting;
  expect(writesBesideCopy).toBeGreaterThan(1);
  expect(await store.read(writer, 1, Infinity)).toEqual(expected);
  expect((await store.open(writer)).value.snapshot).toBe(`state ${expected.length}`);
  expect(await rows(store, 'select distinct code from batches order by code')).toEqual(
    [writer, ...doomed].map((code) => ({ code })),
  );
  await store.database.rewrite();
  expect(traced(store)).toEqual(marks([writer, ...doomed]));
});

test('a rewrite that is stopped part of the way loses nothing, and the next one finishes the job', async () => {
  const original = await storeWithTraces();
  const expected = await original.read(ids[0], 1, Infinity);
  await original.close();
  for (const checks of [4, 8, 12]) {
    const folder = tempFolder();
    cpSync(original.folder, folder, { recursive: true });
    const stopped = await sqliteStore(folder);
    let checked = 0;
    await stopped.database.rewrite({
      get aborted() {
        return ++checked > checks;
      },
    });
    expect(await rows(stopped, 'pragma user_version')).not.toEqual([{ user_version: 0 }]);
    await stopped.close();

    const store = await sqliteStore(folder);
    await store.end(ids[1]);
    await store.database.rewrite();
    expect(await store.read(ids[0], 1, Infinity)).toEqual(expected);
    expect(traced(store)).toEqual(marks(survivors.filter((id) => id !== ids[1])));
    expect(await spareTables(store)).toEqual([]);
  }
});

test('during a backup a server stops in good order, and its next start removes the traces', async () => {
  const store = await storeWithTraces();
  await store.close();
  const reader = await readSqlite(join(store.folder, 'deerwood.db'));
  const server = await reader.atOneMoment(async (sql) => {
    const before = await sql.selectFrom('batches').selectAll().execute();
    const server = await startProcess({ dataDir: store.folder });
    await openRoom(server);
    expect(await server.stop()).toMatchObject({ status: 0, stderr: '' });
    expect(await sql.selectFrom('batches').selectAll().execute()).toEqual(before);
    return server;
  });
  await server.start();
  await expect.poll(() => traced(store)).toEqual(marks(survivors));
});

test('a sweep finishes a deletion that a crash cut short', async () => {
  const store = await sqliteStore();
  await store.create('AAAAAA', { sequence: 1, events: 'Wilhelmina', snapshot: 'Bartholomew' });
  await rows(store, 'update rooms set ended = 1');
  await deleteUnused(store.database, { dateMs: Date.now(), keepDays: 30 });
  expect(onDisk(store, ['Wilhelmina', 'Bartholomew'])).toEqual([]);
});
