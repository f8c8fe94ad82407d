// What an operator can switch on: the password, trusted proxies, metrics and the load limit. And the log.
import { createLog } from '@deerwood/server/cli/log';
import { limits } from '@deerwood/shared/limits';
import { expect, test } from 'vitest';
import { joinRoom, openRoom, request } from '../support/client';
import { runDeerwood, startProcess } from '../support/process';
import { startTestServer } from '../support/server';

const open = (server, password = undefined, headers = {}) =>
  request(server, '/rooms', { mode: 'class', password }, headers);
const from = (address) => ({ 'X-Forwarded-For': address });

/** A server whose time moves only when the test moves it, and whose guesses at one address are all spent. */
async function afterGuessing(options, addressOf) {
  const clock = { ms: 0, nowMs: () => clock.ms, dateMs: Date.now };
  const server = await startTestServer({ password: 'acorn', clock, ...options });
  for (let i = 0; i < limits.wrongPasswordsBurst; i++)
    expect((await open(server, `guess ${i}`, from(addressOf(i)))).error).toBe('passwordNeeded');
  return server;
}

test('a password is needed to open a room, and never to join one', async () => {
  const server = await startProcess({ env: { ROOM_PASSWORD: 'acorn' } });
  expect(await open(server)).toEqual({ status: 401, error: 'passwordNeeded' });
  expect(await open(server, 'Acorn')).toEqual({ status: 401, error: 'passwordNeeded' });
  const { code } = await open(server, 'acorn');
  expect((await joinRoom(server, code)).session.status).toBe('online');
});

test('guesses are bounded, and a forwarded header from a stranger buys no more', async () => {
  const server = await afterGuessing({}, (i) => `192.0.2.${i}`);
  expect(await open(server, 'acorn', from('192.0.2.99'))).toEqual({ status: 429, error: 'tooFast' });
  server.clock.ms += 1001 / limits.wrongPasswordsPerSecond;
  for (const _ of [1, 2]) expect((await open(server, 'acorn')).status).toBe(200);
});

test('behind a trusted proxy each network has guesses of its own', async () => {
  const server = await afterGuessing(
    { trustedProxies: ['loopback'] },
    (i) => `192.0.2.${i}, 2001:db8::${i + 1}`,
  );
  expect((await open(server, 'acorn', from('2001:db8:0:0:1:2:3:4'))).error).toBe('tooFast');
  expect((await open(server, 'acorn', from('2001:db8:0:1::1'))).status).toBe(200);
});

test.for(['192.0.2.1', '[2001:db8::1]'])(
  'a port that a proxy adds to %s buys no more guesses',
  async (address) => {
    const server = await afterGuessing({ trustedProxies: ['loopback'] }, (i) => `${address}:${50_000 + i}`);
    expect((await open(server, 'acorn', from(`${address}:60000`))).error).toBe('tooFast');
    expect((await open(server, 'acorn', from('192.0.2.2:60000'))).status).toBe(200);
  },
);

test('only a trusted proxy is believed that a request came over https', async () => {
  const believed = async (server) =>
    (await fetch(`${server.url}/healthz`, { headers: { 'X-Forwarded-Proto': 'https' } })).headers.has(
      'Strict-Transport-Security',
    );
  expect(await believed(await startTestServer())).toBe(false);
  expect(await believed(await startTestServer({ trustedProxies: ['10.0.0.0/8'] }))).toBe(false);
  expect(await believed(await startProcess({ env: { TRUSTED_PROXIES: '10.0.0.0/8, loopback' } }))).toBe(true);
  for (const wrong of ['true', '10.0.0.0/33', '::192.0.2.1'])
    expect((await runDeerwood(['--trusted-proxies', wrong])).stderr).toContain('Give a list of addresses');
});

test('metrics are served only to the bearer of the token, and count what happens', async () => {
  expect((await fetch(`${(await startTestServer()).url}/metrics`)).status).toBe(404);
  const server = await startProcess({ env: { METRICS_TOKEN: 'beech' } });
  const scrape = (token) => fetch(`${server.url}/metrics`, { headers: { Authorization: `bearer ${token}` } });
  expect((await scrape('birch')).status).toBe(401);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);

  const { code, host } = await openRoom(server);
  await joinRoom(server, code);
  await request(server, '/rooms/222222');
  host.socket.emit('resync');
  await host.send('nonsense');
  const text = await (await scrape('beech')).text();
  const lines = [
    'rooms 1',
    'players 2',
    'resyncs_total 1',
    'refusals_total{reason="unknownRoom"} 1',
    'refusals_total{reason="malformed"} 1',
  ];
  for (const line of lines) expect(text).toContain(`\ndeerwood_${line}\n`);
  for (const name of ['tick_lateness', 'write'])
    expect(text).toMatch(new RegExp(`deerwood_${name}_seconds_count [1-9]`));
  expect(text).not.toContain(code);
});

test('an overloaded server takes no new class, and still lets in the rest of one that has begun to come', async () => {
  let load = 0.5;
  const server = await startTestServer({ load: () => load, mostLoad: 0.8 });
  const [{ code }, empty] = [await open(server), await open(server)];
  for (const _ of [1, 2]) await joinRoom(server, code);
  load = 0.9;
  expect((await request(server, `/rooms/${empty.code}/seats`, {})).error).toBe('serverFull');
  expect(await open(server)).toEqual({ status: 503, error: 'serverFull' });
  expect((await joinRoom(server, code)).session.status).toBe('online');
  load = 0.7;
  expect((await open(server)).status).toBe(200);
});

test('the real server measures its load', async () => {
  const server = await startProcess({ env: { MAX_LOAD: '0' } });
  await expect.poll(async () => (await open(server)).error, { interval: 300 }).toBe('serverFull');
});

test('the log holds no whole code, and nothing that an error quotes', () => {
  const lines = [];
  const log = createLog({ write: (line) => lines.push(line) });
  log.warn(
    { room: 'ABCDEF', err: Object.assign(new Error('refused'), { code: '23505', detail: 'Ada' }) },
    'Failed',
  );
  log.warn({ err: new SyntaxError('"Ada" is not valid JSON') }, 'Failed');
  expect(JSON.parse(lines[0])).toMatchObject({ room: 'ABC***', err: { code: '23505', message: 'refused' } });
  expect(lines.join()).not.toMatch(/Ada|ABCDEF/);
});
