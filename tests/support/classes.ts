// A teacher with a class and students with cards, over HTTP.
import { connect } from './client';

/** Returns a function that calls a route with a key or a card. A refusal comes back as `{ status, error }`. */
export const caller =
  (server, secret) =>
  async (method, path, body = undefined) => {
    const response = await fetch(`${server.url}/api${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(secret && { Authorization: `Bearer ${secret}` }) },
      body: JSON.stringify(body),
    });
    return response.ok ? response.json() : { status: response.status, ...(await response.json()) };
  };

export const quiz = [
  { kind: 'words', id: 'q-why', prompt: 'Why does a block stay?', note: 'Each deer has three neighbours.' },
  { kind: 'number', id: 'q-count', prompt: 'How many?', answer: 4711 },
  { kind: 'choice', id: 'q-pick', prompt: 'Which moves?', choices: ['Block', 'Glider'], answer: 1 },
  {
    kind: 'next-generation',
    id: 'q-draw',
    prompt: 'Draw it.',
    grid: { width: 8, height: 8, edges: 'island' },
    deer: '. . ...OO ..OO ...O',
    varies: true,
  },
];

let made = 0;
const newId = (kind) => `${kind}-${String(++made).padStart(4, '0')}`;

export async function makeClass(
  server,
  { names = ['Ada Lovelace', 'Ben Okri'], key = '', timeZone = 'Europe/London', password = undefined } = {},
) {
  const {
    id,
    key: ownKey,
    error,
  } = await caller(server, key)('POST', '/classes', {
    id: newId('class'),
    name: 'Year 8',
    timeZone,
    password,
  });
  if (error) throw new Error(error);
  const teacher = caller(server, ownKey);
  const inClass = (method, path = '', body = undefined) => teacher(method, `/classes/${id}${path}`, body);
  const roster = names.map((realName) => ({ id: newId('student'), realName }));
  await inClass('POST', '/students', { students: roster });
  const { cards = {} } = await inClass('POST', '/cards', { students: roster.map(({ id }) => id) });
  const students = roster.map((student) => {
    const call = caller(server, cards[student.id]);
    const answer = (assignment, question, answer, more = {}) =>
      call('POST', `/work/${assignment}/answers`, { question, answer, ...more });
    return { ...student, card: cards[student.id], call, answer };
  });
  return {
    id,
    key: ownKey,
    teacher,
    inClass,
    students,
    /** Resolves to the assignment's id. Without an activity, it is the quiz. */
    async assign(activity = undefined, due = null) {
      const set = newId('set');
      if (!activity) await teacher('PUT', `/sets/${set}`, { title: 'Quiz', questions: quiz, revision: 0 });
      return (
        await inClass('POST', '/assignments', {
          id: newId('work'),
          activity: activity ?? { kind: 'set', set },
          due,
        })
      ).id;
    },
    async startPeriod(settings = {}) {
      const { code } = await teacher('POST', '/rooms', { mode: 'class', classId: id, settings, password });
      return { code, host: await connect(server, code, { role: 'host', token: ownKey }) };
    },
  };
}

/** Ends a Live round as soon as it has begun. */
export async function playRound(host) {
  for (const type of ['start', 'close', 'end']) await host.send({ type });
}
