// Servers of two releases behind the example nginx.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startNginx } from '../support/nginx';
import { tempFolder } from '../support/process';
import { programs } from '../support/programs';
import { startTestServer } from '../support/server';

/** Each release names its scripts differently, as a build does. */
function startRelease(release) {
  const clientDir = tempFolder();
  mkdirSync(join(clientDir, 'assets'));
  writeFileSync(join(clientDir, 'index.html'), `<script src="/assets/${release}.js"></script>`);
  writeFileSync(join(clientDir, 'assets', `${release}.js`), release);
  return startTestServer({ clientDir });
}

test.skipIf(!programs.nginx.path)('a page finds its scripts, whichever release served it', async () => {
  const nginx = await startNginx(await Promise.all(['old', 'old', 'new'].map(startRelease)));
  const get = async (path) => (await fetch(nginx.url + path)).text();
  const pages = [];
  while (pages.length < 12) pages.push(/assets\/(\w+)/.exec(await get('/'))[1]);
  expect(new Set(pages)).toEqual(new Set(['old', 'new']));
  for (const release of pages.sort()) expect(await get(`/assets/${release}.js`)).toBe(release);
  expect((await fetch(`${nginx.url}/assets/none.js`)).status).toBe(404);
});
