// The teacher's archive, unpacked and started as a double click does, on a computer with no Node.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { caller, makeClass } from '../support/classes';
import { launch, startProcess, tempFolder } from '../support/process';

const root = fileURLToPath(new URL('../..', import.meta.url));

test.skipIf(process.platform !== 'linux')(
  'it opens a browser, and a newer archive finds the classes',
  async () => {
    const [downloads, home] = [tempFolder(), tempFolder()];
    const made = await launch(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', downloads], {
      cwd: root,
    }).ended;
    expect([made.status, made.stderr]).toEqual([0, '']);
    const [archive] = readdirSync(downloads);

    const tools = join(home, 'bin');
    mkdirSync(tools);
    symlinkSync('/usr/bin/dirname', join(tools, 'dirname'));
    writeFileSync(join(tools, 'xdg-open'), `#!/bin/sh\necho "$1" >> "${home}/opened"\n`, { mode: 0o755 });
    async function unpackAndStart(name) {
      const folder = join(downloads, name);
      mkdirSync(folder);
      await launch('tar', ['-xf', join(downloads, archive), '-C', folder, '--strip-components=1']).ended;
      const running = launch(join(folder, 'start-deerwood.sh'), [], {
        cwd: '/',
        env: { PATH: tools, HOME: home, HOST: '127.0.0.1' },
      });
      await expect.poll(() => running.output.stdout + running.output.stderr).toContain('Deerwood is running');
      return { ...running, url: /http:\S+/.exec(running.output.stdout)[0].replace('localhost', '127.0.0.1') };
    }

    const first = await unpackAndStart('My lessons (1)');
    const { id, key } = await makeClass(first);
    await expect.poll(() => readFileSync(join(home, 'opened'), 'utf8')).toMatch(/^http:\/\/localhost:\d+\n$/);
    expect((await first.stop('SIGHUP')).status).toBe(0);
    expect(existsSync(join(home, '.local/share/deerwood/deerwood.db'))).toBe(true);

    const second = await unpackAndStart('newer');
    expect(await (await fetch(`${second.url}/classes`)).text()).toContain('<title>Deerwood');
    expect((await caller(second, key)('GET', `/classes/${id}`)).students).toHaveLength(2);
  },
);

test('a flag that npm kept for itself stops the server from starting without it', async () => {
  const folder = tempFolder();
  const start = `node "${join(root, 'server/dist/deerwood.js')}" --port 0 --host 127.0.0.1 --data-dir data`;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
  // What npm is given once PowerShell has dropped the two dashes.
  const { status, stderr } = await launch('npm', ['start', '--password=secret'], { cwd: folder }).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/npm took --password.*npm\.cmd/)]);
});

test('an empty HOST is no address, and neither is a name for this computer', async () => {
  const announced = async (HOST) => (await startProcess({ env: { HOST } })).output().stdout;
  expect(await announced('')).not.toMatch(/\/\/:/);
  expect(await announced('127.1')).toContain('other devices cannot join');
});
