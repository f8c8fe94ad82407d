// The commands, flags, variables and monitoring routes in the release's manual.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client';
import { runDeerwood, startProcess, tempFolder } from '../support/process';

const settings = {
  '--port': 'PORT',
  '--host': 'HOST',
  '--public-url': 'PUBLIC_URL',
  '--data-dir': 'DATA_DIR',
  '--database-url': 'DATABASE_URL',
  '--peer-url': 'PEER_URL',
  '--keep-days': 'KEEP_DAYS',
  '--max-rooms': 'MAX_ROOMS',
  '--max-load': 'MAX_LOAD',
  '--password': 'ROOM_PASSWORD',
  '--trusted-proxies': 'TRUSTED_PROXIES',
  '--metrics-token': 'METRICS_TOKEN',
};
const forestFlags = ['--generations', '--rule', '--size', '--edges', '--density', '--seed'];

/** Returns the help's text for each flag. */
async function flagsOf(...command) {
  const { stdout } = await runDeerwood([...command, '--help']);
  return Object.fromEntries(stdout.split(/^ {2}(?=--)/m).map((entry) => [entry.split(/\s/)[0], entry]));
}

test('every flag is there, with its variable', async () => {
  const [serve, run, watch] = await Promise.all([flagsOf(), flagsOf('run'), flagsOf('watch')]);
  for (const [flag, variable] of Object.entries(settings))
    expect(serve[flag]).toMatch(new RegExp(`env:\\s+${variable}\\b`));
  expect(Object.keys(run)).toEqual(expect.arrayContaining([...forestFlags, '--census', '--format']));
  expect(Object.keys(watch)).toEqual(expect.arrayContaining(forestFlags));
});

test('a server obeys its variables, can be monitored, and is backed up while it runs', async () => {
  const env = {
    PUBLIC_URL: 'https://deerwood.example',
    ROOM_PASSWORD: 'acorn',
    METRICS_TOKEN: 'oak',
    MAX_ROOMS: '1',
  };
  const server = await startProcess({ env });
  const open = (password) => request(server, '/rooms', { mode: 'now', password });
  expect(await request(server, '/addresses')).toMatchObject({ addresses: [env.PUBLIC_URL] });
  expect(await open('elm')).toMatchObject({ error: 'passwordNeeded' });
  const { code, token } = await open('acorn');
  const player = await connect(server, code, { role: 'player', token });
  await expect.poll(() => player.session.round).not.toBe(null);
  expect(await open('acorn')).toMatchObject({ status: 503, error: 'serverFull' });

  for (const route of ['/healthz', '/readyz']) expect((await fetch(server.url + route)).status).toBe(200);
  const metrics = await (
    await fetch(`${server.url}/metrics`, { headers: { Authorization: 'Bearer oak' } })
  ).text();
  const names =
    'rooms players connections load tick_lateness_seconds write_seconds write_failures_total resyncs_total refusals_total';
  for (const name of names.split(' ')) expect(metrics).toContain(`# TYPE deerwood_${name} `);

  const file = join(tempFolder(), 'monday.backup');
  expect(await runDeerwood(['backup', file], { DATA_DIR: server.dataDir })).toMatchObject({ status: 0 });
  expect(existsSync(file)).toBe(true);
});

test('`run` prints the documented JSON, and each other format', async () => {
  const print = async (format) =>
    (await runDeerwood(['run', 'blinker', '--size', '8x8', '--census', '--format', format])).stdout;
  const [json, text, rle, cells, csv] = await Promise.all(['json', 'text', 'rle', 'cells', 'csv'].map(print));
  expect(JSON.parse(json)).toMatchObject({
    rule: 'B3/S23',
    width: 8,
    height: 8,
    edges: 'torus',
    generation: 0,
    population: 3,
    cells: [3, 4, 5].map((x) => [x, 4]),
    census: [{ apgcode: 'xp2_7', name: 'Blinker', count: 1 }],
  });
  for (const picture of [text, cells]) expect(picture).toContain('\n...OOO..\n');
  expect(rle).toContain('rule = B3/S23:T8,8\n4$3b3o!');
  expect(csv).toContain('\n0,0,0,1,1,1,0,0\n');
});
