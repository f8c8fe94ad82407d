// The built client as the server hands it out: compressed, cacheable, and with a card for shared links.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { deerShape } from '@deerwood/client/ui/shapes';
import { kernelBytes } from '@deerwood/shared/life/simd/kernel-bytes';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/process';
import { startTestServer } from '../support/server';

const built = new URL('../../client/dist/', import.meta.url);
const page = readFileSync(new URL('index.html', built), 'utf8');
const firstScripts = JSON.parse(/data-scripts='([^']+)'/.exec(page)[1].replaceAll('./', '/'));
const [script] = firstScripts.en;
const inlineScripts = [...page.matchAll(/<script[^>]*>(.+?)<\/script>/g)].map(([, code]) => code);

/** Unlike `fetch`, it leaves the body packed and may name any host. */
async function ask(server, path, headers = {}) {
  const [response] = await once(get(`${server.url}${path}`, { headers, agent: false }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.for([
  ['gzip, deflate', 'gzip', gunzipSync],
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['identity', undefined, (body) => body],
])(
  'a browser that accepts %s gets a script as %s, to keep for a year',
  async ([accepts, encoding, unpack]) => {
    const { headers, body } = await ask(await startTestServer(), script, { 'Accept-Encoding': accepts });
    expect(headers['content-encoding']).toBe(encoding);
    expect(headers).toMatchObject({
      'content-type': expect.stringMatching(/^text\/javascript/),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
    expect(unpack(body).equals(readFileSync(new URL(`.${script}`, built)))).toBe(true);
  },
);

test('a page is asked for afresh each time, and not sent again if it is unchanged', async () => {
  const server = await startTestServer();
  const { headers } = await ask(server, '/r/ABCDEF');
  expect(headers).toMatchObject({ 'cache-control': 'no-cache', 'content-type': 'text/html; charset=utf-8' });
  expect((await ask(server, '/r/ABCDEF', { 'If-None-Match': headers.etag })).status).toBe(304);
  expect((await ask(server, '/nowhere')).status).toBe(404);
});

test('a script that a new build has removed is a plain 404', async () => {
  const clientDir = tempFolder();
  cpSync(built, clientDir, { recursive: true });
  const server = await startTestServer({ clientDir });
  rmSync(join(clientDir, 'assets'), { recursive: true });
  const { status, headers } = await ask(server, script, { 'Accept-Encoding': 'gzip' });
  expect([status, headers['content-encoding'], headers['cache-control']]).toEqual([
    404,
    undefined,
    undefined,
  ]);
});

test.for([
  [script, { Range: 'bytes=99999999-' }, 416],
  ['/card.jpg', { Range: 'bytes=99999999-' }, 416],
  [script, { 'If-Match': '"another"' }, 412],
])('%s, asked for with %o, gets the status that HTTP has for that', async ([path, headers, status]) => {
  expect((await ask(await startTestServer(), path, headers)).status).toBe(status);
});

test.for([
  ['classroom.test:3000', undefined, 'http://classroom.test:3000/card.jpg'],
  ['[::1]:3000', undefined, 'http://[::1]:3000/card.jpg'],
  ['classroom.test', 'https://deerwood.example', 'https://deerwood.example/card.jpg'],
  ['x"><h1>$&', undefined, '/card.jpg'],
])('asked for by the name %s, with the public URL %s, the card is at %s', async ([Host, publicUrl, card]) => {
  const { body } = await ask(await startTestServer({ publicUrl }), '/r/ABCDEF', { Host });
  expect(body.toString()).toContain(`<meta property="og:image" content="${card}" />`);
});

test("the icon is the game's own deer", async () => {
  const server = await startTestServer();
  const icon = (await ask(server, '/icon.svg')).body.toString();
  for (const path of Object.values(deerShape)) expect(icon, 'run npm run icons').toContain(path);
  expect((await ask(server, '/apple-touch-icon.png')).headers['content-type']).toBe('image/png');
});

test.each([
  ['en', 'deer ready'],
  ['es', 'ciervos'],
  ['fr', 'cerfs'],
])('all the script that a first placement needs in %s is under 85 KB gzipped', async (language, words) => {
  const server = await startTestServer();
  const download = async (path) => (await ask(server, path, { 'Accept-Encoding': 'gzip' })).body;
  const first = await Promise.all(firstScripts[language].map(download));
  const [board] = /forest-[\w-]{8}(\.[a-z]{2}-\w{12})?\.js/.exec(gunzipSync(first[0]));
  const packed = Buffer.concat([
    gzipSync(inlineScripts.join('')),
    ...first,
    await download(`/assets/${board}`),
  ]);
  expect(gunzipSync(packed).toString()).toContain(words);
  expect(packed.length).toBeLessThan(85_000);
});

test("workers' scripts hold the SIMD kernel and may compile it, and nothing else does or may", async () => {
  const server = await startTestServer();
  const scripts = readdirSync(new URL('assets', built), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => `/assets/${file.replace('\\', '/')}`);
  const hashes = inlineScripts.map(
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  expect(scripts.filter((path) => path.includes('/run.worker-'))).toHaveLength(1);
  for (const path of [
    '/',
    '/lab',
    '/assets/workers/',
    '/lab/assets/workers/a.js',
    '/api/rooms',
    ...scripts,
  ]) {
    const { headers, body } = await ask(server, path);
    const isWorker = /worker-[\w-]+\.js$/.test(path);
    expect(/script-src ([^;]+)/.exec(headers['content-security-policy'])[1], path).toBe(
      isWorker ? "'self' 'wasm-unsafe-eval'" : `'self' ${hashes.join(' ')}`,
    );
    expect(body.includes(kernelBytes), path).toBe(isWorker);
  }
});

test.each([
  ['fr-CA,en;q=0.8', 'fr'],
  ['de,es;q=0.9,en;q=0.8', 'es'],
  ['de', 'en'],
])('a browser that reads %s is told early of the scripts in %s', async (accepted, language) => {
  const server = await startTestServer({ publicUrl: 'https://school.example/life' });
  const { headers } = await ask(server, '/life/r/AAAAAA', { 'Accept-Language': accepted });
  expect(headers.link).toBe(
    firstScripts[language].map((path) => `</life${path}>; rel=modulepreload`).join(', '),
  );
});
