// Classes on the disk: erasure, backups, expiry, a lost key, the released format, and a cluster.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deleteUnused } from '@deerwood/server/storage/retention';
import { dayMs } from '@deerwood/server/storage/retention-clock';
import { studentRows } from '@deerwood/shared/classes/gradebook';
import { describe, expect, test } from 'vitest';
import { fixtureJson, fixturePath, serveReleasedDatabase } from '../release/fixtures';
import { caller, makeClass, playRound } from '../support/classes';
import { joinRoom } from '../support/client';
import { usePostgres } from '../support/postgres';
import { runDeerwood, startProcess, tempFolder } from '../support/process';
import { scaledClock, startTestServer } from '../support/server';
import { sqliteStore } from '../support/stores';

const postgres = usePostgres();

const onDisk = ({ dataDir }) =>
  readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), 'latin1'))
    .join();

async function run(server, ...args) {
  const { status, stdout, stderr } = await runDeerwood([...args, '--data-dir', server.dataDir]);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

async function fillClass(server, names) {
  const own = await makeClass(server, { names });
  const id = await own.assign();
  const { code, host } = await own.startPeriod();
  for (const [i, student] of own.students.entries()) {
    await student.answer(id, 'q-why', `Words of ${student.realName}`);
    await joinRoom(server, code, { seatCode: student.card });
    await host.send({ type: 'renameSeat', seat: i + 1, name: `Nick ${student.realName}` });
  }
  await playRound(host);
  return own;
}

test('what is erased leaves the disk, and a restore does not bring it back', async () => {
  const server = await startProcess();
  const stays = await fillClass(server, ['Xanthippe', 'Quintus', 'Zenobia']);
  const goes = await fillClass(server, ['Yolanda']);
  const file = join(tempFolder(), 'all.backup');
  expect(await run(server, 'backup', file)).toContain('Saved 2 classes.');
  const [xanthippe, quintus] = stays.students;
  await stays.inClass('POST', `/students/${quintus.id}/merge`, { into: xanthippe.id });
  await stays.inClass('DELETE', `/students/${xanthippe.id}`);
  await goes.inClass('DELETE');
  await server.stop();
  expect(onDisk(server)).toContain('Words of Zenobia');
  expect(onDisk(server)).not.toMatch(/Xanthippe|Quintus|Yolanda/);

  // Even a class that has expired since, and so is restored, comes back without them.
  const store = await sqliteStore(server.dataDir);
  for (let week = 1; week <= 60; week++)
    await deleteUnused(store.database, { dateMs: Date.now() + 7 * week * dayMs });
  await store.close();
  expect(await run(server, 'restore', file)).toMatch(
    /Restored 1 class\.\nErased on purpose, and so not restored: 1 class\./,
  );
  expect(onDisk(server)).not.toMatch(/Xanthippe|Quintus|Yolanda/);
  await server.start();
  expect(studentRows(await stays.inClass('GET'))).toMatchObject([
    { student: { realName: 'Zenobia' }, work: [{ answered: 1 }] },
  ]);
});

test('a kept class outlives its rooms by 13 months, with a warning, whatever a wrong clock says', async () => {
  const date = { ms: Date.now() };
  const store = await sqliteStore(tempFolder(), () => date.ms);
  const server = await startTestServer({
    store,
    clock: Object.assign(scaledClock(4), { dateMs: () => date.ms }),
  });
  const { teacher } = await makeClass(server);
  await teacher('POST', '/rooms', { mode: 'class' });
  const daysLeft = async () => (await teacher('GET', '/classes')).classes.map((each) => each.daysLeft).sort();
  async function pass(weeks) {
    const sweeps = [];
    while (sweeps.length < weeks) {
      date.ms += 7 * dayMs;
      sweeps.push(await deleteUnused(store.database, { dateMs: date.ms }));
    }
    return sweeps.at(-1).classes;
  }
  await deleteUnused(store.database, { dateMs: date.ms + 3650 * dayMs });
  expect(await daysLeft()).toEqual([30, 396]);
  await pass(5);
  expect(await daysLeft()).toEqual([361]);
  expect(await pass(50)).toEqual({ deleted: 0, soon: 1 });
  expect(await daysLeft()).toEqual([11]);
  expect(await pass(2)).toEqual({ deleted: 1, soon: 0 });
});

test('an operator can give a teacher a new key', async () => {
  const server = await startProcess();
  const { id, teacher } = await makeClass(server);
  expect(await run(server, 'teacher-key')).toMatch(new RegExp(`^${id} .* Year 8\n$`));
  await server.stop();
  const key = (await run(server, 'teacher-key', id)).split('\n')[0].replaceAll(' ', '');
  await server.start();
  expect((await teacher('GET', '/classes')).error).toBe('unknownKey');
  expect((await caller(server, key)('GET', '/classes')).classes).toMatchObject([{ id }]);
});

test('a class of the release moves to the tables with its names and answers, and can then be erased', async () => {
  const { code, key, report } = fixtureJson('answers.json').rooms.teams;
  const server = await serveReleasedDatabase();
  const teacher = caller(server, key);
  const { classId } = await teacher('GET', `/rooms/${code}/report`);
  const book = await teacher('GET', `/classes/${classId}`);
  const people = report.seats.filter(({ bot }) => !bot);
  expect(book.students).toMatchObject(people.map(({ name, realName }) => ({ name, realName })));
  expect(book.rounds.map(({ voided }) => voided)).toEqual(report.rounds.map(({ voided }) => voided));
  for (const { lesson, answers } of report.lessons) {
    const { submissions } = await teacher('GET', `/classes/${classId}/assignments/lesson-${lesson}`);
    for (const [i, { id }] of people.entries())
      expect(submissions[book.students[i].id]?.work.answers ?? {}).toEqual(answers[id] ?? {});
  }

  const student = book.students.find(({ realName }) => /^[\w ]+$/.test(realName ?? ''));
  const count = () => onDisk(server).split(student.realName).length - 1;
  expect(count()).toBeGreaterThan(0);
  await teacher('DELETE', `/classes/${classId}/students/${student.id}`);
  await server.stop();
  expect(count()).toBe(0);

  const store = await sqliteStore(server.dataDir);
  for (let week = 1; week <= 7; week++)
    await deleteUnused(store.database, { dateMs: Date.now() + 7 * week * dayMs });
  await store.close();
  await run(server, 'restore', fixturePath('rooms.backup'), '--room', code);
  await server.start();
  const restored = await teacher('GET', `/classes/${classId}`);
  expect(restored.students.map(({ id }) => id)).toEqual(
    book.students.map(({ id }) => id).filter((id) => id !== student.id),
  );
  await server.stop();
  expect(count()).toBe(0);
});

describe.skipIf(postgres.missing)('on PostgreSQL', () => {
  test('any server answers for a class, and a room on another follows it', async () => {
    const env = { DATABASE_URL: await postgres.createDatabase() };
    const [first, second] = await Promise.all([startProcess({ env }), startProcess({ env })]);
    const {
      id,
      key,
      students: [ada, ben],
      startPeriod,
      assign,
    } = await makeClass(first);
    const { code, host } = await startPeriod();
    const seat = await joinRoom(second, code, { seatCode: ada.card });
    await host.send({ type: 'lesson', lesson: 'four-rules' });
    await caller(second, ada.card)('POST', '/work/lesson-four-rules/answers', {
      question: 'after-5',
      answer: 'A \u0000 ring',
    });
    await expect.poll(() => seat.session.you.answers).toEqual({ 'after-5': 'A \u0000 ring' });

    const quiz = await assign();
    const saves = [
      ['q-why', 'Words'],
      ['q-count', '3'],
      ['q-pick', '1'],
      ['q-draw', 'O'],
    ];
    await Promise.all(
      saves.map(([question, answer], i) =>
        caller([first, second][i % 2], ben.card)('POST', `/work/${quiz}/answers`, { question, answer }),
      ),
    );
    expect((await ben.call('GET', `/work/${quiz}`)).work.answers).toEqual(Object.fromEntries(saves));
    await caller(second, key)('DELETE', `/classes/${id}/students/${ada.id}`);
    await expect.poll(() => seat.session.status).toBe('removed');
  });

  test('a backup carries a class from SQLite to PostgreSQL and back, whole', async () => {
    const source = await startProcess();
    const { id, key, inClass } = await fillClass(source, ['Zoë 🦌', 'Ben']);
    await inClass('POST', '/students', {
      students: Array.from({ length: 150 }, (_, i) => ({ id: `pupil-${i}`, realName: `${i}` })),
    });
    const [there, back] = ['there', 'back'].map((name) => join(tempFolder(), name));
    const env = { DATABASE_URL: await postgres.createDatabase() };
    const dataDir = tempFolder();
    await run(source, 'backup', there);
    for (const args of [
      ['restore', there],
      ['backup', back],
    ])
      expect((await runDeerwood(args, env)).stderr).toBe('');
    await run({ dataDir }, 'restore', back);
    const { dateMs: _, ...book } = await inClass('GET');
    for (const server of [await startProcess({ env }), await startProcess({ dataDir })]) {
      expect(await caller(server, key)('GET', `/classes/${id}`)).toMatchObject(book);
      expect((await caller(server, key)('GET', '/classes')).sets).toMatchObject([{ title: 'Quiz' }]);
    }
    const store = await postgres.store(env.DATABASE_URL);
    for (let week = 1; week <= 58; week++)
      await deleteUnused(store.database, { dateMs: Date.now() + 7 * week * dayMs });
    expect(await store.database.sql.selectFrom('students').selectAll().execute()).toEqual([]);
  });
});
