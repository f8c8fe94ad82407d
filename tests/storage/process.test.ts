// The built server as a real process: killed, stopped, and given a bad data directory.
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { makeClass } from '../support/classes';
import { request } from '../support/client';
import { audit, everyonePlaces, startPlaying } from '../support/players';
import { runDeerwood, startProcess, tempFolder } from '../support/process';
import { batch, sqliteStore } from '../support/stores';

const seats = ({ players }) => players.map(({ session }) => session.you.seat);
const generationAt = ({ players }) =>
  Math.max(...players.map(({ session }) => session.round.forest.generation));
const allOffline = ({ players }) => players.every(({ session }) => session.status === 'offline');

/** Where the stored room stands, as seen by a server that no player can find. */
async function storedGeneration({ dataDir }, { code }) {
  const other = await startProcess({ dataDir });
  const { generation } = await request(other, `/rooms/${code}`);
  await other.kill();
  return generation;
}

async function refusal(dataDir) {
  const { status, stderr } = await runDeerwood(['--port', '0', '--host', '127.0.0.1', '--data-dir', dataDir]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  return stderr;
}

test('after kill -9, again and again, rooms return with their seats and every acknowledged placement', async () => {
  const server = await startProcess();
  const games = [await startPlaying(server), await startPlaying(server, 2)];
  const before = games.map(seats);
  for (let kills = 0; kills < 3; kills++) {
    await server.restart();
    await Promise.all(games.map(everyonePlaces));
  }
  expect(games.map(seats)).toEqual(before);
  const store = await sqliteStore(server.dataDir);
  for (const game of games) await audit(server, store, game);
});

test('after kill -9 in a rush of hand-ins, every one that was acknowledged is there', async () => {
  const server = await startProcess();
  const { students, assign, inClass } = await makeClass(server, {
    names: Array.from({ length: 90 }, (_, i) => `${i}`),
  });
  const id = await assign();
  const acknowledged = [];
  for (let kills = 0; kills < 3; kills++) {
    const handIns = students.slice(30 * kills, 30 * kills + 30).map(async (student, i) => {
      await sleep(10 * i);
      await student.answer(id, 'q-count', '4711');
      if (!(await student.call('POST', `/work/${id}/hand-in`)).error) acknowledged.push(student.id);
    });
    const settled = Promise.allSettled(handIns);
    await Promise.any(handIns);
    await server.kill();
    await settled;
    await server.start();
  }
  const stored = (await inClass('GET')).grades.filter(({ handedIn, marks }) => handedIn && marks === 1);
  expect(acknowledged.length).toBeGreaterThanOrEqual(3);
  expect(stored.map(({ student }) => student)).toEqual(expect.arrayContaining(acknowledged));
});

test.each([
  ['kill -9 loses at most a second of a quiet round', 'kill', 32],
  ['SIGTERM loses nothing', 'stop', 0],
])('%s', async (_, ending, mostLost) => {
  const server = await startProcess();
  const game = await startPlaying(server, 1);
  game.players[0].placing = false;
  const from = generationAt(game);
  await expect.poll(() => generationAt(game)).toBeGreaterThan(from + 50);

  const { status } = await server[ending]();
  expect(status).toBe(ending === 'stop' ? 0 : null);
  await expect.poll(() => allOffline(game)).toBe(true);
  expect(generationAt(game) - (await storedGeneration(server, game))).toBeLessThanOrEqual(mostLost);
});

test('a second server on the directory is refused, and the first carries on', async () => {
  const server = await startProcess({ dataDir: join(tempFolder(), 'made on first start', '50% #1?') });
  expect(await refusal(server.dataDir)).toContain('in use by another Deerwood server');
  const { code } = await request(server, '/rooms', { mode: 'class' });
  await server.restart();
  expect((await request(server, `/rooms/${code}`)).status).toBe(200);
});

test("without a setting, data go in the user's own folder", async () => {
  const home = tempFolder();
  await startProcess({ env: { DATA_DIR: undefined, HOME: home, LOCALAPPDATA: home } });
  const usual = { darwin: 'Library/Application Support/deerwood', win32: 'deerwood/Data' };
  expect(existsSync(join(home, usual[process.platform] ?? '.local/share/deerwood', 'deerwood.db'))).toBe(
    true,
  );
});

test.skipIf(process.platform === 'win32')(
  'in a folder that anyone can read, nobody else can read the database',
  async () => {
    const dataDir = tempFolder();
    chmodSync(dataDir, 0o755);
    const files = ['', '-wal', '-shm'].map((ending) => join(dataDir, `deerwood.db${ending}`));
    const modes = () => files.map((file) => (statSync(file).mode & 0o777).toString(8));
    const server = await startProcess({ dataDir });
    await request(server, '/rooms', { mode: 'class' });
    expect(modes()).toEqual(['600', '600', '600']);

    await server.kill();
    for (const file of files) chmodSync(file, 0o644);
    await server.start();
    expect(modes()).toEqual(['600', '600', '600']);
  },
);

test('a database from a newer release is refused and left untouched', async () => {
  const { database, folder } = await sqliteStore();
  await database.sql.updateTable('deerwood_format').set({ format: 99 }).execute();
  const copy = tempFolder();
  const files = ['deerwood.db', 'deerwood.db-wal'];
  const read = (from) => files.map((name) => readFileSync(join(from, name)).toString('base64'));
  for (const name of files) writeFileSync(join(copy, name), readFileSync(join(folder, name)));

  expect(await refusal(copy)).toContain('format 99, from a newer release');
  expect(read(copy)).toEqual(read(folder));
});

test('a bad data directory is explained in one sentence', async () => {
  const folder = tempFolder();
  const file = join(folder, 'deerwood.db');
  writeFileSync(file, 'A shopping list. '.repeat(99));
  expect(await refusal(file)).toContain('is a file');
  expect(await refusal(join(file, 'below'))).toContain('is a file');
  expect(await refusal(folder)).toContain('damaged or is no database');
  expect(readFileSync(file, 'utf8')).toBe('A shopping list. '.repeat(99));
});

test('a server deletes the rooms that have outstayed --keep-days', async () => {
  const store = await sqliteStore(tempFolder(), () => Date.now() - 3 * 24 * 60 * 60 * 1000);
  await store.create('AAAAAA', batch(1));
  await store.close();
  const server = await startProcess({ dataDir: store.folder, args: ['--keep-days', '2'] });
  await expect.poll(() => server.output().stderr).toContain('Unused rooms were deleted');
  expect((await request(server, '/rooms/AAAAAA')).error).toBe('roomEnded');
});
