// What other seats and other sites cannot do.
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { connect, joinRoom, openRoom, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

/** Always to the test's own server. Unlike `fetch`, it can say that it came by another name. */
async function ask(server, path, headers) {
  const [response] = await once(get(`${server.url}${path}`, { headers, agent: false }), 'response');
  return response.resume();
}

test('an intent acts for the seat of its connection, whichever seat it names', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'friends', settings: { reach: false } });
  const other = await joinRoom(server, code);
  await host.send({ type: 'start' });
  const claim = { seat: 1, colony: host.colony().id, token: host.token, role: 'host' };

  await other.send({ type: 'place', id: 1, round: 1, generation: 0, cells: [[0, 0]], ...claim });
  await other.send({ type: 'rename', name: 'Renamed', ...claim });
  const { seats, round } = await server.stateOf(code);
  expect(seats.map(({ name, lastPlacement }) => [name === 'Renamed', lastPlacement])).toEqual([
    [false, 0],
    [true, 1],
  ]);
  expect(round.forest.land[0]).toBe(other.colony().id);
  await other.send({ type: 'leave', ...claim });
  expect(seats.map(({ status }) => status)).toEqual(['seated', 'left']);
});

test('a token opens its own seat in its own room, and nothing else', async () => {
  const server = await startTestServer();
  const [here, there] = [
    await openRoom(server, { mode: 'class' }),
    await openRoom(server, { mode: 'class' }),
  ];
  const { token } = await joinRoom(server, here.code);
  const { hostKeyHash, seats } = await server.stateOf(here.code);
  for (const [code, auth, refusal] of [
    [there.code, { role: 'player', token }, 'unknownSeat'],
    [there.code, { role: 'host', token: here.host.token }, 'notHost'],
    [here.code, { role: 'host', token }, 'notHost'],
    [here.code, { role: 'host' }, 'notHost'],
    [here.code, { role: 'player' }, 'unknownSeat'],
    // What the database holds is of no use to someone who reads it.
    [here.code, { role: 'player', token: seats[0].tokenHash }, 'unknownSeat'],
    [here.code, { role: 'host', token: hostKeyHash }, 'notHost'],
  ]) {
    await expect(connect(server, code, auth)).rejects.toThrow(refusal);
  }
});

test('a ghost reaches teammates alone', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class', settings: { teams: 2 } });
  const [sender, rival, mate] = [
    await joinRoom(server, code),
    await joinRoom(server, code),
    await joinRoom(server, code),
  ];
  const everyone = [mate, sender, rival, host, await watchRoom(server, code)];
  await host.send({ type: 'start' });
  await sender.send({ type: 'point', cells: [[4, 5]], ping: true, seat: 2 });
  await Promise.all(everyone.map((client) => client.send(null)));
  expect(everyone.map(({ received }) => received.filter(([name]) => name === 'pointer'))).toEqual([
    [['pointer', { seat: 1, cells: [[4, 5]], ping: true }]],
    ...[[], [], [], []],
  ]);
});

test.each(['websocket', 'polling'])(
  "over %s, only the game's own pages can open a socket",
  async (transport) => {
    const server = await startTestServer({ publicUrl: 'https://deerwood.test' });
    const { code } = await openRoom(server);
    const opens = (Origin) =>
      watchRoom(server, code, {
        transports: [transport],
        reconnection: false,
        extraHeaders: { Origin },
      }).then(
        () => true,
        () => false,
      );
    for (const own of [server.url, 'https://deerwood.test']) expect(await opens(own), own).toBe(true);
    for (const other of [
      'https://other.test',
      'https://deerwood.test.other.test',
      'http://deerwood.test',
      'http://127.0.0.1',
      'null',
    ]) {
      expect(await opens(other), other).toBe(false);
    }
  },
);

test('nor can a script tag or an image on another site, which send no origin', async () => {
  const server = await startTestServer();
  const polling = '/socket.io/?EIO=4&transport=polling';
  expect((await ask(server, polling)).statusCode).toBe(200);
  expect((await ask(server, `${polling}&j=0`)).statusCode).toBe(403);
  expect((await ask(server, `${polling}&b64=1&x=?&j=0`)).statusCode).toBe(403);
  expect((await ask(server, polling, { 'Sec-Fetch-Site': 'cross-site' })).statusCode).toBe(403);
});

test('a form on another site cannot open a room, and its script cannot read an answer', async () => {
  const server = await startTestServer();
  const headers = { Origin: 'https://other.test', 'Content-Type': 'text/plain' };
  const response = await fetch(`${server.url}/api/rooms`, {
    method: 'POST',
    headers,
    body: '{"mode":"class"}',
  });
  expect([response.status, response.headers.get('Access-Control-Allow-Origin')]).toEqual([400, null]);
});

test.each(['/', '/r/ABCDEF/host', '/api/rooms/ABCDEF', '/nowhere'])(
  '%s has a strict policy, and asks for https only where it came over https',
  async (path) => {
    const server = await startTestServer({ publicUrl: 'https://deerwood.test' });
    for (const [Host, https] of [
      ['classroom.test:3000', false],
      ['deerwood.test', true],
    ]) {
      const { headers } = await ask(server, path, { Host });
      const policy = headers['content-security-policy'];
      expect(policy.split(';')).toEqual(
        expect.arrayContaining([
          "default-src 'none'",
          expect.stringMatching(/^script-src 'self'( 'sha256-[\w+/]+='){2}$/),
          "connect-src 'self'",
          "frame-ancestors 'none'",
        ]),
      );
      expect(policy).not.toMatch(/unsafe|\*/);
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
      });
      const forHttps = ['strict-transport-security', 'cross-origin-opener-policy', 'origin-agent-cluster'];
      expect([
        policy.includes('upgrade-insecure-requests'),
        ...forHttps.map((name) => name in headers),
      ]).toEqual(Array(4).fill(https));
    }
  },
);
