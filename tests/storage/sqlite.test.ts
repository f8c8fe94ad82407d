// The SQLite store with a full disk, a held lock and a damaged file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GroupCommit } from '@deerwood/server/storage/group-commit';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { connect, openRoom, request } from '../support/client';
import { audit, everyonePlaces, startPlaying } from '../support/players';
import { tempFolder } from '../support/process';
import { startTestServer } from '../support/server';
import { batch, sqliteStore } from '../support/stores';

const run = (store, text) => sql.raw(text).execute(store.database.sql);

test('writes that arrive together share a commit, and a damaged one spoils no other', async () => {
  const committed = [];
  const commits = new GroupCommit({
    isDamage: () => true,
    async commit(writes) {
      if (writes.includes('bad')) throw new Error('damaged');
      committed.push(writes.join(''));
      return writes;
    },
  });
  expect(await Promise.all([...'abcd'].map((write) => commits.add(write)))).toEqual([...'abcd']);
  expect(committed).toEqual(['a', 'bcd']);
  const outcomes = await Promise.allSettled(['e', 'f', 'bad', 'g'].map((write) => commits.add(write)));
  expect(outcomes.map(({ value }) => value)).toEqual(['e', 'f', undefined, 'g']);
});

test.each([
  ['full', 'pragma max_page_count = 1', 'pragma max_page_count = 1000000'],
  ['read-only', 'pragma query_only = on', 'pragma query_only = off'],
])('a %s database pauses the room with a message, until writing works again', async (_, spoil, mend) => {
  const store = await sqliteStore();
  const server = await startTestServer({ store, rate: 3 });
  const game = await startPlaying(server);
  const stalled = () => game.players.map(({ session }) => session.stalled);

  await run(store, spoil);
  await expect.poll(stalled).toEqual([true, true, true]);
  expect(await game.players[0].send({ type: 'addBot' })).toEqual({ ok: false, error: 'unavailable' });
  await run(store, mend);
  await expect.poll(stalled).toEqual([false, false, false]);
  await everyonePlaces(game);
  await audit(server, store, game);
});

test('the rest of the server carries on while the store waits for a lock', async () => {
  const store = await sqliteStore();
  await run(store, 'pragma busy_timeout = 20000');
  const other = await sqliteStore(store.folder);
  await run(other, 'begin immediate');
  const creating = store.create('AAAAAA', batch(1));
  // If waiting held up the thread, the lock would be let go only after the store had given up.
  await new Promise(setImmediate);
  await run(other, 'commit');
  expect(await creating).toBe(true);
});

test('a database that is up to date opens while another process holds the write lock', async () => {
  const store = await sqliteStore();
  await store.create('AAAAAA', batch(1));
  await store.database.sql.transaction().execute(async () => {
    expect(await (await sqliteStore(store.folder)).read('AAAAAA', 1, 1)).toEqual([batch(1).events]);
  });
});

test('a write lock held by another process delays the store and does not break it', async () => {
  const store = await sqliteStore();
  const other = await sqliteStore(store.folder);
  await other.database.sql.transaction().execute(async () => {
    await expect(store.create('AAAAAA', batch(1))).rejects.toThrow('locked');
  });
  expect(await store.create('AAAAAA', batch(1))).toBe(true);
});

test('a room that nobody is in leaves memory, and wakes where it stopped', async () => {
  const server = await startTestServer({ store: await sqliteStore(), rate: 5 });
  const { code, host } = await openRoom(server, { mode: 'now' });
  await host.send({ type: 'close' });
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(5);
  const state = await server.stateOf(code);
  host.socket.close();
  await expect.poll(() => server.directory.awake.size).toBe(0);

  const { generation } = state.round.forest;
  expect(await request(server, `/rooms/${code}`)).toMatchObject({ phase: 'running', generation });
  const back = await connect(server, code, { role: 'player', token: host.token });
  expect(back.session.you.seat).toBe(host.session.you.seat);
  await expect.poll(() => back.session.round.forest.generation).toBeGreaterThan(generation + 5);
});

test('a damaged room is refused by name and stops no other, and a damaged snapshot is done without', async () => {
  const store = await sqliteStore();
  const server = await startTestServer({ store });
  const codes = [];
  while (codes.length < 5)
    codes.push((await request(server, '/rooms', { mode: 'friends', name: 'Ada' })).code);
  await run(store, `update batches set events = '[{"name": Ada' where code = '${codes[0]}'`);
  await run(store, `insert into batches values ('${codes[1]}', 3, '[]')`);
  await run(store, `delete from batches where code = '${codes[2]}'`);
  await run(store, `insert into snapshots (code, sequence, state) values ('${codes[3]}', 1, '{"cut')`);

  const answers = await Promise.all(codes.map((code) => request(server, `/rooms/${code}`)));
  expect(answers.map(({ error }) => error ?? 'fine')).toEqual([
    ...Array(3).fill('roomDamaged'),
    'fine',
    'fine',
  ]);
  expect((await server.stateOf(codes[3])).seats[0].name).toBe('Ada');
  expect(server.errors).toHaveLength(3);
  expect(JSON.stringify(server.errors)).not.toContain('Ada');
});

test('a ruined page of the file costs only the room that was on it', async () => {
  const store = await sqliteStore();
  await store.create('AAAAAA', { sequence: 1, events: 'ruin'.repeat(10_000) });
  await store.create('BBBBBB', batch(1));
  await store.database.scrub();
  const bytes = readFileSync(join(store.folder, 'deerwood.db'));
  const page = Math.floor(bytes.lastIndexOf('ruinruin') / 4096) - 2;
  const folder = tempFolder();
  writeFileSync(join(folder, 'deerwood.db'), bytes.fill(0xff, page * 4096, (page + 1) * 4096));

  const ruined = await sqliteStore(folder);
  expect(await ruined.open('AAAAAA')).toEqual({ ok: false, error: 'roomDamaged' });
  expect(await ruined.append('BBBBBB', (await ruined.open('BBBBBB')).value.epoch, batch(2))).toBe('stored');
  expect(await ruined.end('AAAAAA')).toBe('stored');
  expect((await ruined.open('AAAAAA')).error).toBe('roomEnded');
});

test('a byte that is not UTF-8 costs only the room that holds it', async () => {
  const store = await sqliteStore();
  const server = await startTestServer({ store });
  const open = async () => (await request(server, '/rooms', { mode: 'friends', name: 'Ada' })).code;
  const codes = [await open(), await open(), await open()];
  const notUtf8 = "cast(x'41ff61' as text)";
  await run(
    store,
    `update batches set events = replace(events, 'Ada', ${notUtf8}) where code = '${codes[0]}'`,
  );
  await run(store, `insert into snapshots (code, sequence, state) values ('${codes[1]}', 1, ${notUtf8})`);
  await run(store, `update rooms set owner = ${notUtf8}`);
  const answers = await Promise.all(codes.map((code) => request(server, `/rooms/${code}`)));
  expect(answers.map(({ error }) => error ?? 'fine')).toEqual(['roomDamaged', 'fine', 'fine']);
});
