// What a school's server is put behind and beside: Java clients, frames, compose's steps, PgBouncer and TLS.

import { once } from 'node:events';
import { chownSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { get as getSecurely } from 'node:https';
import { connect as connectTo, createServer } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { createServer as createTlsServer } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { openPostgres } from '@deerwood/server/storage/postgres';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from '../support/certificate';
import { makeClass } from '../support/classes';
import { connect, joinRoom, openRoom, request } from '../support/client';
import { startNginx } from '../support/nginx';
import { account, usePostgres } from '../support/postgres';
import { freePort, launch, runDeerwood, startProcess, tempFolder } from '../support/process';
import { programs } from '../support/programs';
import { startTestServer } from '../support/server';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const postgres = usePostgres();

test('a request that offers to upgrade to h2c, as Java’s do, is answered, with its body read', async () => {
  const server = await startTestServer();
  async function offering(path, body = undefined) {
    const headers = {
      Connection: 'Upgrade, HTTP2-Settings',
      Upgrade: 'h2c',
      'HTTP2-Settings': 'AAEAAEAA',
      'Content-Type': 'application/json',
    };
    const [response] = await once(
      httpRequest(server.url + path, { method: body ? 'POST' : 'GET', headers }).end(body),
      'response',
    );
    return response;
  }
  const { code } = await json(
    await offering('/api/rooms', JSON.stringify({ mode: 'friends', padding: 'x'.repeat(100_000) })),
  );
  expect(await json(await offering(`/api/rooms/${code}`))).toMatchObject({ code });
  expect(await text(await offering(`/socket.io/?EIO=4&transport=polling&room=${code}`))).toContain('"sid"');
});

test('only the sites that are named may frame the pages', async () => {
  const policyOf = async (env) => {
    const { headers } = await fetch((await startProcess({ env })).url);
    return [
      /frame-ancestors [^;]+/.exec(headers.get('Content-Security-Policy'))[0],
      headers.get('X-Frame-Options'),
    ];
  };
  expect(await policyOf({ FRAME_ANCESTORS: '' })).toEqual(["frame-ancestors 'none'", 'DENY']);
  expect(
    await policyOf({ FRAME_ANCESTORS: 'https://moodle.school.example/, https://*.lms.example' }),
  ).toEqual(['frame-ancestors https://moodle.school.example https://*.lms.example', null]);
  for (const wrong of ['*', 'https://*', 'https://a.example;script-src'])
    expect((await runDeerwood(['--frame-ancestors', wrong])).status).toBe(1);
});

test.skipIf(!programs.nginx.path)('the nginx example sends port 80 to https', async () => {
  const { plainPort } = await startNginx(Array(3).fill(await startTestServer()));
  const { status, headers } = await fetch(`http://127.0.0.1:${plainPort}/r/ABCDEF?at=3`, {
    redirect: 'manual',
  });
  expect([status, headers.get('Location')]).toEqual([301, 'https://127.0.0.1/r/ABCDEF?at=3']);
});

describe.skipIf(!programs.caddy.path || !programs.compose.path)(
  'compose.yaml, step by step without Docker',
  () => {
    async function configured() {
      const { status, stdout, stderr } = await launch(
        programs.compose.path,
        ['-f', inProject('compose.yaml'), 'config'],
        { env: { PATH: process.env.PATH, DOMAIN: 'localhost' } },
      ).ended;
      expect([status, stderr]).toEqual([0, '']);
      return stdout;
    }

    test('its proxy serves a room over https, to a server with its settings', async () => {
      const config = await configured();
      const [home, port] = [tempFolder(), await freePort()];
      const env = Object.fromEntries(
        [...config.matchAll(/^ +([A-Z_]+): '?(.*?)'?$/gm)].map(([, name, value]) => [name, value]),
      );
      const url = `${env.PUBLIC_URL}:${port}`;
      const server = await startProcess({ env: { ...env, PUBLIC_URL: url } });
      const words = /command: caddy (.*)/
        .exec(config)[1]
        .replace('localhost', `localhost:${port}`)
        .replace('deerwood:3000', `127.0.0.1:${server.port}`)
        .split(' ');
      // The same proxy as that command's, but on loopback and spare ports, and with its certificate trusted by nothing but this test.
      const [from, to] = ['--from', '--to'].map((flag) => words[words.indexOf(flag) + 1]);
      const options = `admin off\nskip_install_trust\nauto_https disable_redirects\nhttp_port ${await freePort()}`;
      writeFileSync(
        join(home, 'Caddyfile'),
        `{\n${options}\n}\n${from} {\nbind 127.0.0.1\nreverse_proxy ${to}\n}\n`,
      );
      launch(programs.caddy.path, ['run'], { cwd: home, env: { HOME: home } });

      const ca = () => readFileSync(join(home, '.local/share/caddy/pki/authorities/local/root.crt'));
      const page = async () =>
        (await once(getSecurely(url, { ca: ca(), family: 4 }), 'response'))[0].resume();
      await expect.poll(async () => (await page()).headers['strict-transport-security']).toContain('max-age');
      const { code, token } = await request(server, '/rooms', { mode: 'friends' });
      const player = await connect(
        { url },
        code,
        { role: 'player', token },
        { ca: ca(), extraHeaders: { Origin: url } },
      );
      expect(await player.send({ type: 'start' })).toEqual({ ok: true });
    });

    test('its daily backup restores, and old ones go', async () => {
      expect(await configured()).toContain('/app/deploy/daily-backup.sh');
      const server = await startProcess();
      const { id, key } = await makeClass(server);
      const [home, backups, volume] = [tempFolder(), tempFolder(), tempFolder()];
      writeFileSync(
        join(home, 'deerwood'),
        `#!/bin/sh\nexec "${process.execPath}" "${inProject('server/dist/deerwood.js')}" "$@"\n`,
        { mode: 0o755 },
      );
      writeFileSync(join(home, 'sleep'), '#!/bin/sh\nkill $PPID\n', { mode: 0o755 });
      for (const days of [13, 14]) {
        const [path, then] = [
          join(backups, `deerwood-${days}.backup`),
          new Date(Date.now() - (days + 0.1) * 86_400_000),
        ];
        writeFileSync(path, '');
        utimesSync(path, then, then);
      }
      await launch('sh', [inProject('deploy/daily-backup.sh'), backups], {
        env: { PATH: `${home}:${process.env.PATH}`, DATA_DIR: server.dataDir },
      }).ended;
      const [kept, today] = readdirSync(backups).sort();
      expect([kept, today]).toEqual([
        'deerwood-13.backup',
        expect.stringMatching(/^deerwood-\d{4}-\d\d-\d\d\.backup$/),
      ]);
      await runDeerwood(['restore', join(backups, today), '--data-dir', volume]);
      expect(
        (
          await request(await startProcess({ dataDir: volume }), `/classes/${id}`, undefined, {
            Authorization: `Bearer ${key}`,
          })
        ).students,
      ).toHaveLength(2);
    });
  },
);

async function listening(server, host) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, host), 'listening');
  return server.address().port;
}

/** Passes a connection on to a port of this machine. */
const passingTo = (port) => (socket) => {
  const onward = connectTo(port, '127.0.0.1');
  for (const [from, to] of [
    [socket, onward],
    [onward, socket],
  ])
    from.on('error', () => to.destroy()).pipe(to);
};

describe.skipIf(postgres.missing)('PostgreSQL', () => {
  async function startBouncer(more = () => '') {
    const [folder, port, { uid, gid }] = [tempFolder(), await freePort(), account()];
    const direct = new URL(await postgres.createDatabase());
    writeFileSync(join(folder, 'users'), '"deerwood" "50%e9"');
    writeFileSync(
      join(folder, 'pgbouncer.ini'),
      `[databases]\n* = host=127.0.0.1 port=${direct.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users\npool_mode = transaction\n${more(folder)}`,
    );
    if (uid) for (const name of ['', ...readdirSync(folder)]) chownSync(join(folder, name), uid, gid);
    const { output } = launch(programs.pgbouncer.path, ['pgbouncer.ini'], { cwd: folder, uid, gid });
    await expect.poll(() => output.stderr).toContain('process up');
    return { folder, url: `postgres://deerwood:50%25e9@127.0.0.1:${port}${direct.pathname}` };
  }

  const refusalOf = async (DATABASE_URL, env = {}) =>
    (await runDeerwood(['teacher-key', 'no-such-class'], { DATABASE_URL, ...env })).stderr;
  const reached = expect.stringContaining('No class has that id');

  test.skipIf(!programs.pgbouncer.path)('works through PgBouncer, with its timeouts', async () => {
    const { url } = await startBouncer();
    const server = await startProcess({ env: { DATABASE_URL: url } });
    const { code, host } = await openRoom(server);
    await joinRoom(server, code);
    expect(await host.send({ type: 'start' })).toEqual({ ok: true });
    const database = await openPostgres(url, 'serve');
    onTestFinished(database.close);
    const { rows } = await database.sql
      .transaction()
      .execute((transaction) => sql`show idle_in_transaction_session_timeout`.execute(transaction));
    expect(Object.values(rows[0])).toEqual(['3s']);
  });

  test.skipIf(!programs.pgbouncer.path)('reads sslmode and sslrootcert as psql does', async () => {
    const { url, folder } = await startBouncer((folder) => {
      const { key, cert } = makeCertificate(folder);
      return `client_tls_sslmode = require\nclient_tls_key_file = ${key}\nclient_tls_cert_file = ${cert}`;
    });
    const trusted = { NODE_EXTRA_CA_CERTS: join(folder, 'cert.pem') };
    const untrusted = expect.stringMatching(/self.signed certificate/);
    expect(
      await Promise.all([
        refusalOf(`${url}?sslmode=require`),
        refusalOf(`${url}?sslmode=verify-full`),
        refusalOf(`${url}?sslmode=verify-full&sslrootcert=${trusted.NODE_EXTRA_CA_CERTS}`),
        refusalOf(`${url}?sslrootcert=system`),
        refusalOf(`${url}?sslrootcert=system`, trusted),
        refusalOf(`${url}?sslrootcert=system&sslmode=require`),
      ]),
    ).toEqual([
      reached,
      untrusted,
      reached,
      untrusted,
      reached,
      expect.stringContaining('needs sslmode=verify-full'),
    ]);
  });

  test('a bare % in a password, and a list of hosts, are named as the cause', async () => {
    expect(await refusalOf('postgres://deerwood:50%e9@127.0.0.1:1/db')).toContain('% as %25');
    expect(await refusalOf('postgres://deerwood:a,b@127.0.0.1:1,127.0.0.1:2/db')).toContain('several hosts');
  });

  test.each(['https', 'IPv6'])('a peer is reached by %s', async (way) => {
    const { key, cert } = makeCertificate(tempFolder());
    const port = await freePort();
    const PEER_URL =
      way === 'https'
        ? `https://localhost:${await listening(createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, passingTo(port)), '127.0.0.1')}`
        : `http://[::1]:${await listening(createServer(passingTo(port)), '::1')}`;
    const env = { DATABASE_URL: await postgres.createDatabase() };
    const [owner, other] = await Promise.all([
      startProcess({ port, env: { ...env, PEER_URL } }),
      startProcess({ env: { ...env, NODE_EXTRA_CA_CERTS: cert } }),
    ]);
    const { code } = await openRoom(owner);
    expect((await joinRoom(other, code)).session.room.seats).toHaveLength(2);
    if (way !== 'https') return;
    const doubter = await startProcess({ env });
    expect((await request(doubter, `/rooms/${code}`)).status).toBe(503);
    await expect.poll(() => doubter.output().stderr).toMatch(/SELF_SIGNED.*PEER_URL/);
  });
});
