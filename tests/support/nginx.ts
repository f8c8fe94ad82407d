// A real nginx with the example configuration, on a free loopback port and without its certificate.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { freePort, launch, tempFolder } from './process';
import { programs } from './programs';

/** Stopped when the test ends. */
async function run(configuration, probe) {
  const folder = tempFolder();
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid nginx.pid; events {} http { ${temps.join(' ')}\n${configuration} }`,
  );
  launch(programs.nginx.path, ['-p', folder, '-c', file, '-e', 'stderr']);
  await expect.poll(async () => (await fetch(probe)).status).toBeLessThan(500);
}

/** Pre: there are three servers, as in the example. `path` is put in front of its locations, as it says to. */
export async function startNginx(servers, { port = undefined, path = '' } = {}) {
  port ??= await freePort();
  const plainPort = await freePort();
  const example = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace(/:300(\d)\b/g, (_, number) => `:${servers[number - 1].port}`)
    .replace('listen 80', `listen 127.0.0.1:${plainPort}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replaceAll('location /', `location ${path}/`)
    .replace(/ssl_certificate.*/g, '');
  const url = `http://127.0.0.1:${port}`;
  await run(example, `${url}${path}/healthz`);
  return { url, port, plainPort };
}

/** It serves a folder's files and does nothing else. */
export async function startWebSpace(folder) {
  const port = await freePort();
  const types = 'types { text/html html; text/javascript js; text/css css; image/svg+xml svg; }';
  await run(
    `${types} server { listen 127.0.0.1:${port}; access_log off; root "${folder}"; }`,
    `http://127.0.0.1:${port}/`,
  );
  return { port };
}
