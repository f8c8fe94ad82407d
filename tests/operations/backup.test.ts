// `deerwood backup` and `deerwood restore`, as commands.
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseBatches } from '@deerwood/server/state/restore';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client';
import { audit, everyonePlaces, startPlaying } from '../support/players';
import { usePostgres } from '../support/postgres';
import { runDeerwood, startProcess, tempFolder } from '../support/process';
import { sqliteStore } from '../support/stores';
import { addRoom, snapshotOf } from './backup-rooms';

const postgres = usePostgres();
const newFile = () => join(tempFolder(), 'rooms.backup');

async function backupOf(env) {
  const file = newFile();
  expect(await runDeerwood(['backup', file], env)).toMatchObject({ status: 0, stderr: '' });
  return file;
}

test('a backup made in mid-round disturbs nobody, and restores once the other server has gone', async () => {
  const [source, target] = await Promise.all([startProcess(), startProcess()]);
  const game = await startPlaying(source, 2);
  const { code, players } = game;
  const promised = [...players[0].acknowledged];
  const file = await backupOf({ DATA_DIR: source.dataDir });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
  await everyonePlaces(game);
  await audit(source, await sqliteStore(source.dataDir), game);
  await source.stop();

  const restore = () => runDeerwood(['restore', file, '--data-dir', target.dataDir]);
  expect(await restore()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/in use by a Deerwood server.*stop that first/),
  });
  expect((await request(target, `/rooms/${code}`)).error).toBe('unknownRoom');
  await target.kill();
  expect(await restore()).toEqual({ status: 0, stdout: 'Restored 1 room.\n', stderr: '' });
  expect((await restore()).stdout).toMatch(/^Restored 0 rooms.\nSkipped 1 room/);

  await target.start();
  const journal = parseBatches(await (await sqliteStore(target.dataDir)).read(code, 1, Infinity));
  const placed = journal.filter(({ type, seat }) => type === 'placed' && seat === 1);
  expect(placed.map(({ id }) => id)).toEqual(expect.arrayContaining(promised));
  const host = await connect(target, code, { role: 'player', token: players[0].token });
  expect([host.session.you.host, host.session.round.phase]).toEqual([true, 'running']);
});

test.skipIf(postgres.missing)(
  'all data go from SQLite to PostgreSQL, beside its server, and back',
  async () => {
    const first = await sqliteStore();
    const { code } = await request(await startProcess({ dataDir: first.folder }), '/rooms', {
      mode: 'friends',
    });
    await addRoom(first, 'AAAAAA', 2500, 2400);
    await first.append('AAAAAA', 0, {
      sequence: 2501,
      events: '[{"type":"blanked","blanked":true,"note":"🦌\u2028"}]',
      hostKeyHash: 'hash',
    });
    await first.addCode('AAAAAA', 'CCCCCC');
    await addRoom(first, 'BBBBBB', 1);
    await first.end('BBBBBB');

    const env = { DATABASE_URL: await postgres.createDatabase() };
    const server = await startProcess({ env });
    await runDeerwood(['restore', await backupOf({ DATA_DIR: first.folder })], env);
    expect((await request(server, `/rooms/${code}`)).status).toBe(200);
    const folder = tempFolder();
    await runDeerwood(['restore', await backupOf(env), '--data-dir', folder], env);

    const last = await sqliteStore(folder);
    expect((await last.open('AAAAAA')).value).toEqual({
      ...(await first.open('AAAAAA')).value,
      snapshot: snapshotOf('AAAAAA'),
    });
    expect(await last.read('AAAAAA', 1, Infinity)).toEqual(await first.read('AAAAAA', 1, Infinity));
    expect([await last.resolve('CCCCCC'), await last.hostKeyHash('AAAAAA')]).toEqual(['AAAAAA', 'hash']);
    expect((await last.open('BBBBBB')).error).toBe('roomEnded');
  },
);

test('a backup neither migrates nor changes a database of format 1', async () => {
  const DATA_DIR = tempFolder();
  const released = new URL('../fixtures/database-1/deerwood.db', import.meta.url);
  copyFileSync(released, join(DATA_DIR, 'deerwood.db'));
  const file = await backupOf({ DATA_DIR });
  expect(readFileSync(join(DATA_DIR, 'deerwood.db')).equals(readFileSync(released))).toBe(true);
  expect((await runDeerwood(['restore', file], { DATA_DIR: tempFolder() })).stdout).toBe(
    'Restored 2 rooms.\n',
  );
});

test('the commands name what they leave out and what they mend, and take one room by any of its codes', async () => {
  const store = await sqliteStore();
  const env = { DATA_DIR: store.folder };
  for (const id of ['AAAAAA', 'BBBBBB', 'CCCCCC', 'DDDDDD']) await addRoom(store, id, 3);
  await store.addCode('AAAAAA', 'EEEEEE');
  const good = await backupOf(env);
  const { sql } = store.database;
  await sql.updateTable('batches').set({ events: '[{"cut' }).where('code', '=', 'AAAAAA').execute();
  await sql.deleteFrom('batches').where('code', '=', 'BBBBBB').where('sequence', '=', 2).execute();
  await store.end('CCCCCC');
  await store.close();

  expect(await runDeerwood(['backup', newFile()], env)).toEqual({
    status: 1,
    stdout: expect.stringContaining('Saved 1 room to'),
    stderr: 'Left out, because of damage: AAAAAA, BBBBBB.\n',
  });
  const restore = (...flags) => runDeerwood(['restore', good, ...flags], env);
  expect((await restore('--room', 'eee eee')).stdout).toBe(
    'Restored 1 room.\nMended, with all that happened since the backup: AAAAAA.\n',
  );
  expect(await restore('--room', 'FFFFFF')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds no room with the code FFFFFF'),
  });
  expect((await restore('--room', '?')).stderr).toContain("not a room's code");
  expect((await restore()).stdout.split('\n')).toEqual([
    'Restored 1 room.',
    'Skipped 2 rooms that the database has already.',
    'Mended, with all that happened since the backup: BBBBBB.',
    'Deleted on purpose, and so not restored: CCCCCC.',
    '',
  ]);
});

test('a room on a ruined page of a SQLite file is left out of a backup, and cannot be mended in place', async () => {
  const [store, DATA_DIR] = [await sqliteStore(), tempFolder()];
  await store.create('AAAAAA', {
    sequence: 1,
    events: `[{"type":"blanked","note":"${'ruin'.repeat(10_000)}"}]`,
  });
  await addRoom(store, 'BBBBBB', 1);
  const good = await backupOf({ DATA_DIR: store.folder });
  await store.close();
  const bytes = readFileSync(join(store.folder, 'deerwood.db'));
  const page = Math.floor(bytes.lastIndexOf('ruinruin') / 4096) - 2;
  writeFileSync(join(DATA_DIR, 'deerwood.db'), bytes.fill(0xff, page * 4096, (page + 1) * 4096));
  expect(await runDeerwood(['backup', newFile()], { DATA_DIR })).toEqual({
    status: 1,
    stdout: expect.stringContaining('Saved 1 room'),
    stderr: 'Left out, because of damage: AAAAAA.\n',
  });
  expect(await runDeerwood(['restore', good], { DATA_DIR })).toMatchObject({
    status: 1,
    stderr: 'Left out, because the database itself is damaged (restore into an empty one): AAAAAA.\n',
  });
});

test('a cut, altered, foreign or newer backup is refused with the cause, and nothing is restored', async () => {
  const [source, target] = [await sqliteStore(), await sqliteStore()];
  await addRoom(source, 'AAAAAA', 1);
  const whole = readFileSync(await backupOf({ DATA_DIR: source.folder }));
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  const cases = [
    [whole.subarray(0, -4), 'is cut short'],
    [edited('{"rooms":1}\n', ''), 'is cut short'],
    [whole.map((byte, i) => (i === whole.length - 6 ? ~byte : byte)), 'is damaged'],
    ['A shopping list', 'not a Deerwood backup'],
    [edited('"deerwoodBackup":2', '"deerwoodBackup":3'), 'newer release'],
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
