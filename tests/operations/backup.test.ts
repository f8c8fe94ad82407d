// `deerwood backup` and `deerwood restore`, as commands.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseBatches } from '@deerwood/server/state/journal';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client';
import { audit, everyonePlaces, startPlaying } from '../support/players';
import { usePostgres } from '../support/postgres';
import { runDeerwood, startProcess, tempFolder } from '../support/process';
import { batch, sqliteStore } from '../support/stores';

const postgres = usePostgres();
const newFile = () => join(tempFolder(), 'rooms.backup');

async function backupOf(env) {
  const file = newFile();
  expect(await runDeerwood(['backup', file], env)).toMatchObject({ status: 0, stderr: '' });
  return file;
}

test('a backup made in mid-round restores into another running server, and disturbs neither', async () => {
  const servers = await Promise.all([startProcess(), startProcess()]);
  const stores = await Promise.all(servers.map(({ dataDir }) => sqliteStore(dataDir)));
  const games = await Promise.all(servers.map((server) => startPlaying(server, 2)));
  const [{ code, players }] = games;
  const promised = [...players[0].acknowledged];
  const file = await backupOf({ DATA_DIR: servers[0].dataDir });
  const restore = async () => (await runDeerwood(['restore', file, '--data-dir', servers[1].dataDir])).stdout;
  expect(await restore()).toBe('Restored 1 room.\n');
  expect(await restore()).toMatch(/^Restored 0 rooms.\nSkipped 1 room/);

  const placed = parseBatches(await stores[1].read(code, 1, Infinity)).filter(
    ({ type }) => type === 'placed',
  );
  expect(placed.filter(({ seat }) => seat === 1).map(({ id }) => id)).toEqual(
    expect.arrayContaining(promised),
  );
  const host = await connect(servers[1], code, { role: 'player', token: players[0].token });
  expect([host.session.you.host, host.session.round.phase]).toEqual([true, 'running']);
  for (const [i, game] of games.entries()) {
    await everyonePlaces(game);
    await audit(servers[i], stores[i], game);
  }
});

test.skipIf(postgres.missing)('all data go from SQLite to PostgreSQL and back', async () => {
  const first = await sqliteStore();
  const { code } = await request(await startProcess({ dataDir: first.folder }), '/rooms', {
    mode: 'friends',
  });
  await first.create('AAAAAA', { sequence: 1, events: '["🦌\u2028"]' });
  await Promise.all(
    Array.from({ length: 2500 }, (_, i) =>
      first.append('AAAAAA', 0, batch(i + 2, i === 2400 ? 'state' : undefined)),
    ),
  );
  await first.create('BBBBBB', batch(1));
  await first.end('BBBBBB');

  const env = { DATABASE_URL: await postgres.createDatabase() };
  await runDeerwood(['restore', await backupOf({ DATA_DIR: first.folder })], env);
  expect((await request(await startProcess({ env }), `/rooms/${code}`)).status).toBe(200);
  const last = await sqliteStore();
  await runDeerwood(['restore', await backupOf(env), '--data-dir', last.folder], env);

  const [before, after] = [(await first.open('AAAAAA')).value, (await last.open('AAAAAA')).value];
  expect(after).toEqual(before);
  expect(await last.read('AAAAAA', 1, Infinity)).toEqual(await first.read('AAAAAA', 1, Infinity));
  expect((await last.open('BBBBBB')).error).toBe('roomEnded');
});

test.skipIf(postgres.missing)(
  'a room that PostgreSQL cannot read is left out, and the rest are saved',
  async () => {
    const env = { DATABASE_URL: await postgres.createDatabase() };
    const { create, database } = await postgres.store(env.DATABASE_URL);
    for (const code of ['AAAAAA', 'BBBBBB', 'CCCCCC']) await create(code, batch(1));
    await sql`
    create function ruined() returns text language plpgsql as 'begin raise data_corrupted; end';
    alter table batches rename to sound;
    create view batches as
      select code, sequence, case when code = 'BBBBBB' then ruined() else events end as events from sound
  `.execute(database.sql);
    expect(await runDeerwood(['backup', newFile()], env)).toEqual({
      status: 1,
      stdout: expect.stringContaining('Saved 2 rooms'),
      stderr: 'Left out, because of damage: BBBBBB.\n',
    });
  },
);

test('a room on a ruined page of a SQLite file is left out, and the rest are saved', async () => {
  const [store, DATA_DIR] = [await sqliteStore(), tempFolder()];
  await store.create('AAAAAA', { sequence: 1, events: 'ruin'.repeat(10_000) });
  await store.create('BBBBBB', batch(1));
  await store.database.scrub();
  const bytes = readFileSync(join(store.folder, 'deerwood.db'));
  const page = Math.floor(bytes.lastIndexOf('ruinruin') / 4096) - 2;
  writeFileSync(join(DATA_DIR, 'deerwood.db'), bytes.fill(0xff, page * 4096, (page + 1) * 4096));
  expect(await runDeerwood(['backup', newFile()], { DATA_DIR })).toEqual({
    status: 1,
    stdout: expect.stringContaining('Saved 1 room'),
    stderr: 'Left out, because of damage: AAAAAA.\n',
  });
});

test('a cut, altered, foreign or newer backup is refused with the cause, and nothing is restored', async () => {
  const [source, target] = [await sqliteStore(), await sqliteStore()];
  await source.create('AAAAAA', batch(1));
  const whole = readFileSync(await backupOf({ DATA_DIR: source.folder }));
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  const cases = [
    [whole.subarray(0, -4), 'is cut short'],
    [edited('{"rooms":1}\n', ''), 'is cut short'],
    [whole.map((byte, i) => (i === whole.length - 6 ? ~byte : byte)), 'is damaged'],
    ['A shopping list', 'not a Deerwood backup'],
    [edited('"deerwoodBackup":1', '"deerwoodBackup":2'), 'newer release'],
    [undefined, 'There is no file'],
  ];
  for (const [bytes, cause] of cases) {
    const file = newFile();
    if (bytes) writeFileSync(file, bytes);
    const outcome = await runDeerwood(['restore', file], { DATA_DIR: target.folder });
    expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  expect((await target.open('AAAAAA')).error).toBe('unknownRoom');
});

test('a backup overwrites no file, and does not mistake an empty folder for a database', async () => {
  const [{ folder }, empty, file] = [await sqliteStore(), tempFolder(), newFile()];
  const complaint = async (to, DATA_DIR) => (await runDeerwood(['backup', to], { DATA_DIR })).stderr;
  expect(await complaint(join(folder, 'deerwood.db'), folder)).toContain('exists already');
  expect(await complaint(join(empty, 'none', 'file'), folder)).toMatch(/^No backup was written.*\n$/);
  expect(await complaint(file, empty)).toContain('no Deerwood database');
  expect([existsSync(file), readdirSync(empty)]).toEqual([false, []]);
});
