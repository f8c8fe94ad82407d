// The routes and socket messages in the release's manual, as a client with only socket.io-client uses them.
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { request } from '../support/client';
import { launch } from '../support/process';
import { startTestServer } from '../support/server';
import { fixturePath } from './fixtures';

const [number, text] = [expect.any(Number), expect.any(String)];
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

async function connect(server, code, auth) {
  const socket = io(server.url, { query: { room: code }, auth, forceNew: true });
  onTestFinished(() => void socket.close());
  const messages = [];
  socket.onAny((name, payload) => messages.push([name, payload]));
  socket.on('frame', ([, frame, , checksum]) => checksum !== undefined && socket.emit('seen', frame));
  await new Promise((resolve, reject) => socket.once('snapshot', resolve).once('connect_error', reject));
  const all = (wanted) => messages.filter(([name]) => name === wanted).map(([, payload]) => payload);
  const send = (type, fields) => socket.emitWithAck('intent', { type, ...fields });
  return {
    socket,
    messages,
    all,
    send,
    events: () => all('frame').flatMap(([, , events]) => events),
    async does(type, fields = {}) {
      const ack = await send(type, fields);
      expect({ type, ...ack }).toMatchObject({ type, ok: true });
      return ack;
    },
  };
}

async function join(server, code, body = {}) {
  const { seat, token } = await request(server, `/rooms/${code}/seats`, body);
  return { seat, token, ...(await connect(server, code, { role: 'player', token, rules: 1 })) };
}

async function openClass(server, settings) {
  const { code, token } = await request(server, '/rooms', { mode: 'class', settings });
  return { code, key: token, host: await connect(server, code, { role: 'host', token }) };
}

test('the routes answer with their fields, statuses and refusals', async () => {
  const server = await startTestServer({ rate: 4, password: 'acorn' });
  const refusal = (path, body = undefined) =>
    request(server, path, body).then(({ status, error }) => [status, error]);
  const ownForest = { width: 40, height: 40, cells: [1, 1, 1] };
  const settings = { typedNames: true, askRealNames: true, forest: { kind: 'own' } };
  const { code, token } = await request(server, '/rooms', {
    mode: 'class',
    settings,
    ownForest,
    password: 'acorn',
  });
  for (const mode of ['friends', 'now']) {
    expect(await request(server, '/rooms', { mode, name: 'Fern', password: 'acorn' })).toMatchObject({
      code: text,
      token: text,
    });
  }
  const own = { name: 'Ash', realName: 'Ada Example', token: 'a-token-of_22-letters0' };
  for (const _ of ['first', 'repeated']) {
    expect(await request(server, `/rooms/${code}/seats`, own)).toMatchObject({
      seat: 1,
      name: 'Ash',
      token: own.token,
    });
  }
  await connect(server, code, { role: 'player', token: own.token });
  const host = await connect(server, code, { role: 'host', token });
  await host.does('configure', { settings: { locked: true } });
  await host.does('start');
  await host.does('end');

  const loosely = encodeURIComponent(`${code.slice(0, 3)} -${code.slice(3)}`.toLowerCase());
  expect(await request(server, `/rooms/${loosely}`)).toMatchObject({
    phase: 'results',
    generation: 0,
    checksum: number,
    colonies: [{ name: 'Ash', score: number, land: number, deer: number, place: number }],
    full: false,
    locked: true,
  });
  expect(await request(server, `/rooms/${code}/report`, undefined, bearer(token))).toMatchObject({
    seats: [{ realName: 'Ada Example' }],
    standings: expect.any(Array),
    rounds: [{ outcomes: expect.any(Array) }],
    lessons: [],
  });
  const replay = await fetch(`${server.url}/api/rooms/${code}/replays/1`, { headers: bearer(own.token) });
  expect([replay.headers.get('Deerwood-Seat'), await replay.text()]).toEqual([
    '1',
    expect.stringMatching(/^Deerwood replay \d/),
  ]);
  expect((await request(server, '/addresses')).addresses).toEqual(expect.any(Array));

  expect(await refusal('/rooms', { mode: 'class' })).toEqual([401, 'passwordNeeded']);
  expect(await refusal('/rooms', { mode: 'party' })).toEqual([400, 'malformed']);
  expect(await refusal('/rooms', { name: 'x'.repeat(300_000) })).toEqual([413, 'tooLarge']);
  expect(await refusal('/rooms/222222')).toEqual([404, 'unknownRoom']);
  expect(await refusal('/nothing')).toEqual([404, 'unknownRoute']);
  expect(await refusal(`/rooms/${code}/replays/2`)).toEqual([404, 'unknownReplay']);
  expect(await refusal(`/rooms/${code}/report`)).toEqual([403, 'notHost']);
  expect(await refusal(`/rooms/${code}/seats`, {})).toEqual([403, 'roomLocked']);
  expect(await refusal(`/rooms/${code}/seats`, { seatCode: '222222' })).toEqual([403, 'wrongSeatCode']);
  await host.send('deleteRoom');
  await expect.poll(() => host.all('farewell')).toEqual(['roomEnded']);
  expect(await refusal(`/rooms/${code}`)).toEqual([410, 'roomEnded']);
});

test('every intent is taken with only its documented fields, and every message keeps its form', async () => {
  const server = await startTestServer({ rate: 4 });
  const plan = ['live', 'blueprint', 'predict'].map((kind) => ({ kind, counts: true, seconds: 600 }));
  const { code, host } = await openClass(server, { plan, teams: 2, typedNames: true });
  const [ada, ben, cy] = [await join(server, code), await join(server, code), await join(server, code)];
  const firstThree = ada.messages.map(([name]) => name).filter((name) => /^(room|you|snapshot)$/.test(name));
  expect(firstThree.slice(0, 3)).toEqual(['room', 'you', 'snapshot']);
  expect(ada.all('snapshot')[0]).toMatchObject({ epoch: number, number, round: null });
  expect(ada.all('you')[0]).toMatchObject({ seat: 1, host: false, lastPlacement: 0, realNameWanted: false });
  expect(Object.keys(ada.all('room')[0])).toEqual(
    expect.arrayContaining(['stage', 'settings', 'seats', 'rounds', 'standings']),
  );
  await expect(connect(server, code, { role: 'spectator', rules: 0 })).rejects.toThrow('outdated');
  await expect(connect(server, code, { role: 'player', token: 'x'.repeat(22) })).rejects.toThrow(
    'unknownSeat',
  );
  expect(await ada.send('start')).toMatchObject({ ok: false, error: 'notHost' });
  expect(await ada.send('dance')).toMatchObject({ ok: false, error: 'malformed' });

  await host.does('addBot');
  await host.does('addBot', { level: 'hard' });
  await host.does('removeSeat', { seat: 5 });
  await host.does('renameSeat', { seat: 1 });
  await host.does('renameSeat', { seat: 1, name: 'Ash' });
  await host.does('shuffleTeams');
  for (const [seat, team] of [0, 0, 1].entries()) await host.does('setTeam', { seat: seat + 1, team });
  await host.does('lesson', { lesson: 'four-rules' });
  await ada.does('answer', { lesson: 'four-rules', question: 'after-5', answer: 'A ring' });
  await host.does('lesson', { lesson: null });

  await host.does('start');
  ada.socket.emit('resync');
  await expect.poll(() => ada.all('snapshot').at(-1).round).not.toBe(null);
  const { players, colonies } = ada.all('snapshot').at(-1).round.state;
  const { home } = colonies.find(({ id }) => id === players.find(({ seat }) => seat === 1).colony);
  const placement = { id: 1, round: 1, generation: 0, cells: [home] };
  await ada.does('place', placement);
  expect(ada.events()).toContainEqual(expect.arrayContaining(['place', 1, [number]]));
  expect(await ada.send('place', placement)).toMatchObject({ error: 'repeated' });
  expect(await ada.send('place', { ...placement, id: 2, round: 9 })).toMatchObject({ error: 'stale' });
  await ada.does('point', { cells: [home], ping: true });
  await expect.poll(() => ben.all('pointer')).toMatchObject([{ seat: 1, cells: [home], ping: true }]);
  await host.does('close');
  await host.does('pause', { paused: true, blank: true });
  await host.does('step');
  await host.does('speed', { speed: 4 });
  await host.does('extend', { seconds: 30 });
  await host.does('pause', { paused: false });
  await host.does('end');
  for (const stage of ['standings', 'podium', 'lobby']) await host.does('show', { stage });

  await host.does('start');
  await ada.does('enter', { round: 2, turn: 0, cells: [[1, 1]] });
  await ada.does('ready', { round: 2, turn: 0, ready: true });
  expect(await host.send('close', { phase: 'opening' })).toMatchObject({ ok: false });
  await host.does('close', { phase: 'design', turn: 0 });
  await expect.poll(() => host.events().map(([name]) => name)).toContain('reveal');
  await host.does('end');
  await host.does('start');
  for (const next of ['ask', 'mark']) {
    await host.does('close');
    await expect.poll(() => host.events().map(([name]) => name)).toContain(next);
  }
  await cy.send('leave');
  await host.does('void');
  expect(host.events().map(([name]) => name)).toEqual(
    expect.arrayContaining(
      'begin wait step place leave pause speed extend ready reveal ask mark end'.split(' '),
    ),
  );
  const frames = host.all('frame');
  expect(frames.map(([, frame]) => frame)).toEqual(frames.map((_, i) => frames[0][1] + i));
  expect(frames.at(-1).slice(0, 4)).toEqual([number, number, expect.any(Array), number]);

  const { seatCode } = await host.does('reissueSeat', { seat: 1 });
  const moved = await join(server, code, { seatCode });
  expect(moved.seat).toBe(1);
  await connect(server, code, { role: 'player', token: moved.token });
  await host.does('removeSeat', { seat: 2 });
  await expect.poll(() => [moved.all('farewell'), ben.all('farewell')]).toEqual([['replaced'], ['removed']]);

  const friends = await request(server, '/rooms', { mode: 'friends' });
  await (await connect(server, friends.code, { role: 'player', token: friends.token })).does('rename', {
    name: 'Fern',
  });
});

test("the manual's bot plays, and stops when it is removed", async () => {
  const server = await startTestServer({ rate: 4 });
  const { code, host } = await openClass(server);
  const bot = launch(process.execPath, [fixturePath('bot.mjs'), server.url, code]);
  await expect.poll(() => host.all('room').at(-1).seats[0]?.connected).toBe(true);
  await host.does('start');
  await expect.poll(() => bot.output.stdout).toMatch(/Placed at \d+, \d+/);
  await host.does('removeSeat', { seat: 1 });
  expect(await bot.ended).toMatchObject({ status: 0, stdout: expect.stringContaining('Goodbye: removed') });
});
