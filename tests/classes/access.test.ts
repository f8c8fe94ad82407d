// Every route of a class, tried as each role. Nobody reads or changes what is not theirs.
import { createClassRoutes } from '@deerwood/server/http/class-routes';
import { createWorkRoutes } from '@deerwood/server/http/work-routes';
import { classTables, pagesOfTable } from '@deerwood/server/storage/class-backup';
import { limits } from '@deerwood/shared/limits';
import { indexReplay } from '@deerwood/shared/replay/indexed-replay';
import { finish } from '@deerwood/shared/work';
import { expect, test } from 'vitest';
import { caller, makeClass, playRound, quiz } from '../support/classes';
import { connect, joinRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const newKey = 'A'.repeat(24);

async function setUp() {
  const server = await startTestServer({ rate: 4 });
  const own = await makeClass(server);
  const other = await makeClass(server, { names: ['Cleo Laine'] });
  const assignment = await own.assign();
  const [ada, ben] = own.students;
  await ada.answer(assignment, 'q-why', 'Secret words');
  const [set] = (await own.teacher('GET', '/classes')).sets;
  const { cards } = await own.inClass('POST', '/cards', { students: [ada.id] });
  await own.teacher('PUT', '/teacher/key', { key: newKey });
  const roles = {
    stranger: '',
    student: cards[ada.id],
    classmate: ben.card,
    'student of another class': other.students[0].card,
    'teacher of another class': other.key,
    'old key': own.key,
    'old card': ada.card,
    teacher: newKey,
  };
  const ids = { class: own.id, student: ada.id, assignment, set: set.id, question: 'q-why' };
  return { server, roles, ids, ben, other };
}

/** In an order in which the teacher can do them all. */
const teachersRoutes = ({ ids, ben, other }) => [
  ['GET', '/classes/:class'],
  ['PATCH', '/classes/:class', { name: 'Mine now' }],
  ['POST', '/classes/:class/students', { students: [{ id: 'newcomer', realName: 'Eve' }] }],
  ['POST', '/classes/:class/cards', { students: [ids.student] }],
  ['GET', '/classes/:class/students/:student'],
  ['PATCH', '/classes/:class/students/:student', { realName: 'Eve' }],
  [
    'POST',
    '/classes/:class/assignments',
    { id: 'more-work', activity: { kind: 'set', set: ids.set }, due: null },
  ],
  ['GET', '/classes/:class/assignments/:assignment'],
  [
    'PUT',
    '/classes/:class/assignments/:assignment/students/:student/reviews/:question',
    { seen: { answer: 'Secret words', comment: '' }, points: 1 },
  ],
  ['PATCH', '/classes/:class/assignments/:assignment', { released: true }],
  ['DELETE', '/classes/:class/assignments/:assignment'],
  ['GET', '/sets/:set'],
  ['DELETE', '/sets/:set'],
  ['POST', '/classes/:class/students/:student/merge', { into: ben.id }],
  ['DELETE', '/classes/:class/students/:student'],
  ['PUT', '/classes/:class/teacher', { key: other.key }],
  ['DELETE', '/classes/:class'],
];
/** These act on whoever's key comes with them. */
const anyTeachersRoutes = [
  ['GET', '/classes'],
  ['PUT', '/sets/:set', { title: 'Mine now', questions: quiz.slice(0, 1), revision: 1 }],
  ['PUT', '/teacher/key', { key: 'B'.repeat(24) }],
];
const studentsRoutes = [
  ['GET', '/work'],
  ['GET', '/work/:assignment'],
  ['POST', '/work/:assignment/answers', { question: 'q-why', answer: 'Mine now' }],
  ['POST', '/work/:assignment/hand-in'],
];

const filled = (path, ids) => path.replace(/:(\w+)/g, (_, name) => ids[name]);

async function everythingIn({ store }) {
  const rows = [];
  for (const table of classTables)
    for await (const page of pagesOfTable(store.database.sql, table)) rows.push(...page);
  return rows.map(({ used_at_ms: _, revision: __, saves: ___, ...row }) => row);
}

test('the tables below name every route', async () => {
  const routes = [createClassRoutes({}, () => {}), createWorkRoutes({})].flatMap(({ stack }) =>
    stack.flatMap(({ route }) => route.stack.map(({ method }) => `${method.toUpperCase()} ${route.path}`)),
  );
  const tried = [
    ...teachersRoutes({ ids: {}, ben: {}, other: {} }),
    ...anyTeachersRoutes,
    ...studentsRoutes,
    ['POST', '/classes'],
  ];
  expect(tried.map(([method, path]) => `${method} ${path}`).sort()).toEqual(routes.sort());
});

test('only its teacher reads or changes a class', async () => {
  const world = await setUp();
  const { server, roles, ids, ben } = world;
  const before = await everythingIn(server);
  for (const [role, secret] of Object.entries(roles).filter(([role]) => role !== 'teacher')) {
    const isTeacher = role === 'teacher of another class';
    for (const [method, path, body] of [...teachersRoutes(world), ...(isTeacher ? [] : anyTeachersRoutes)]) {
      const { status, error } = await caller(server, secret)(method, filled(path, ids), body);
      expect([status, error], `${role}: ${method} ${path}`).toEqual(
        isTeacher ? [404, expect.stringMatching(/^unknown(Class|Set)$/)] : [401, 'unknownKey'],
      );
    }
    const period = await caller(server, secret)('POST', '/rooms', { mode: 'class', classId: ids.class });
    expect(period.error).toBe(isTeacher ? 'unknownClass' : 'unknownKey');
  }
  expect(await everythingIn(server)).toEqual(before);

  for (const [method, path, body] of teachersRoutes(world)) {
    if (path.endsWith('students/:student') && method === 'DELETE') ids.student = ben.id;
    const key = method === 'DELETE' && path === '/classes/:class' ? world.other.key : roles.teacher;
    expect(
      (await caller(server, key)(method, filled(path, ids), body)).error,
      `${method} ${path}`,
    ).toBeUndefined();
  }
});

test('another teacher cannot reach a student, an assignment or a set through a class of their own', async () => {
  const world = await setUp();
  const { server, ids, other, roles } = world;
  const teacher = caller(server, roles.teacher);
  const seen = async () => [
    await teacher('GET', filled('/classes/:class/students/:student', ids)),
    await teacher('GET', `/sets/${ids.set}`),
  ];
  const before = await seen();
  for (const [method, path, body] of [...teachersRoutes(world).slice(0, -2), ...anyTeachersRoutes]) {
    const answer = await other.teacher(method, filled(path, { ...ids, class: other.id }), body);
    expect(JSON.stringify(answer), `${method} ${path}`).not.toMatch(/Ada|Secret|4711/);
    if (/:(student|assignment)/.test(path)) expect(answer.status, `${method} ${path}`).toBe(404);
  }
  expect(await seen()).toEqual(before);
});

test('a class that is added twice is one class, and no other teacher can add one with its id', async () => {
  const { server, ids, roles, other } = await setUp();
  const again = { id: ids.class, name: 'Mine now', timeZone: 'UTC' };
  const teacher = caller(server, roles.teacher);
  expect((await other.teacher('POST', '/classes', again)).error).toBe('malformed');
  expect(await teacher('POST', '/classes', again)).toEqual({ id: ids.class, key: roles.teacher });
  expect((await teacher('GET', '/classes')).classes).toMatchObject([{ id: ids.class, name: 'Year 8' }]);
});

test('a card opens its own student’s work and nobody else’s', async () => {
  const { server, roles, ids } = await setUp();
  for (const [role, secret] of Object.entries(roles).filter(([role]) => role !== 'student')) {
    for (const [method, path, body] of studentsRoutes) {
      const answer = await caller(server, secret)(method, filled(path, ids), body);
      const stray = role === 'student of another class' && path !== '/work' ? 'unknownAssignment' : undefined;
      expect(answer.error, `${role}: ${method} ${path}`).toBe(
        /classmate|student of/.test(role) ? stray : 'unknownCard',
      );
      expect(JSON.stringify(answer)).not.toMatch(/Ada|Secret/);
    }
  }
  expect(await caller(server, roles.student)('GET', `/work/${ids.assignment}`)).toMatchObject({
    work: { answers: { 'q-why': 'Secret words' } },
    assignment: { progress: { handedIn: false } },
  });
});

test('a key or a card that is replaced stops working in a room that is open', async () => {
  const server = await startTestServer({ rate: 4 });
  const { key, teacher, inClass, students, startPeriod } = await makeClass(server);
  const { code, host } = await startPeriod();
  const ada = await joinRoom(server, code, { seatCode: students[0].card });
  await inClass('POST', '/cards', { students: [students[0].id] });
  await teacher('PUT', '/teacher/key', { key: newKey });
  await expect.poll(() => [host.session.status, ada.session.status]).toEqual(['replaced', 'replaced']);
  await expect(connect(server, code, { role: 'host', token: key })).rejects.toThrow('notHost');
  await expect(connect(server, code, { role: 'player', token: ada.token })).rejects.toThrow('unknownSeat');
  await expect(joinRoom(server, code, { seatCode: students[0].card })).rejects.toThrow('wrongSeatCode');
  expect((await teacher('GET', `/rooms/${code}/report`)).error).toBe('notHost');
  expect((await connect(server, code, { role: 'host', token: newKey })).session.you.host).toBe(true);
});

test('no real name reaches another student, the projector, a replay, a log or the journal', async () => {
  const logged = [];
  const note = (...entry) => logged.push(entry);
  const server = await startTestServer({ rate: 4, log: { info: note, warn: note, error: note } });
  const { students, startPeriod } = await makeClass(server);
  const { code, host } = await startPeriod({ askRealNames: true, typedNames: true });
  await joinRoom(server, code, { seatCode: students[0].card });
  const guest = await joinRoom(server, code, { name: 'Typed Tom', realName: 'Tom Guest' });
  const projector = await watchRoom(server, code);
  await host.send({ type: 'renameSeat', seat: 1, name: 'Given Gus' });
  await playRound(host);
  await host.send({ type: 'lesson', lesson: 'four-rules' });
  await guest.send({ type: 'answer', lesson: 'four-rules', question: 'after-5', answer: 'Tom’s words' });
  const file = await (await fetch(`${server.url}/api/rooms/${code}/replays/1`)).arrayBuffer();
  const { players } = finish(indexReplay(new Uint8Array(file))).value.replay;

  expect(players.map(({ name }) => name).sort()).toEqual(['Given Gus', 'Typed Tom']);
  expect(JSON.stringify(host.received)).toMatch(/Ben Okri.*Ada Lovelace.*Tom Guest/);
  expect(
    JSON.stringify([
      guest.received,
      projector.received,
      players,
      logged,
      await request(server, `/rooms/${code}`),
    ]),
  ).not.toMatch(/Lovelace|Okri|Tom Guest/);
  expect((await server.store.read(code, 1, Infinity)).join()).not.toMatch(/Lovelace|Okri|Tom|Gus/);
});

test('the password guards making a class, and a key has a limited rate', async () => {
  const server = await startTestServer({ password: 'staff room', rate: 0.001 });
  await expect(makeClass(server)).rejects.toThrow('passwordNeeded');
  const { teacher } = await makeClass(server, { password: 'staff room' });
  const answers = await Promise.all(
    Array.from({ length: limits.classRequestsBurst }, () => teacher('GET', '/sets/no-such-set')),
  );
  expect(new Set(answers.map(({ error }) => error))).toEqual(new Set(['unknownSet', 'tooFast']));
});
