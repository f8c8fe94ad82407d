import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  screens,
  screenshot,
  see,
  visit,
} from '../support/browser';
import { openRoom } from '../support/client';
import { startNginx, startWebSpace } from '../support/nginx';
import { freePort, runDeerwood, tempFolder } from '../support/process';
import { programs } from '../support/programs';
import { startTestServer } from '../support/server';
import { press } from '../support/student';

const withNginx = test.skipIf(!programs.chromium.path || !programs.nginx.path);

/** Collects every request that fails or leaves the path, and every link on the page that would. */
function watchPath(page, path) {
  const strays = [];
  page.context().on('response', (response) => {
    if (response.status() >= 400 || !new URL(response.url()).pathname.startsWith(path))
      strays.push(response.url());
  });
  return async () => {
    const links = await page.evaluate(() => [...document.links].map(({ pathname }) => pathname));
    expect([...strays, ...links.filter((each) => !each.startsWith(path))]).toEqual([]);
  };
}

withNginx('under a sub-path, through nginx, a class plays and its links keep the path', async () => {
  const port = await freePort();
  const site = `http://classroom.test:${port}/school/deerwood`;
  const server = await startTestServer({ publicUrl: site });
  const nginx = await startNginx(Array(3).fill(server), { port, path: '/school/deerwood' });
  const host = await visit(nginx, '/school/deerwood');
  const expectNoStrays = watchPath(host, '/school/deerwood/');
  await press(host, 'Host a class');
  await see(host.getByText(`${site}/r/`)).toBeVisible();
  await expectNoStrays();

  const student = await visit(nginx, 'about:blank', screens.phone);
  const upgraded = student.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await student.goto(`${site}/r/${codeOf(host)}`);
  await press(student, 'Join');
  await upgraded;
  await press(host, 'Start');
  await see(student.getByRole('application')).toBeVisible();

  for (const [path, words] of [
    ['classes', 'Your Deerwood key'],
    ['trail', 'First steps'],
    ['lab/lessons', 'The four rules'],
    ['daily', 'Daily forest'],
  ]) {
    await host.goto(`${site}/${path}`);
    await see(host.getByText(words).first()).toBeVisible();
    await expectNoStrays();
  }
  const direct = await visit(server, '/lab/lessons');
  await see(direct.getByText('The four rules').first()).toBeVisible();
});

withNginx(
  'the files of `deerwood site` work from a plain web space, and offer nothing that needs a room',
  async () => {
    const folder = tempFolder();
    for (let times = 0; times < 2; times++)
      expect((await runDeerwood(['site', join(folder, '~ms lee', 'life')])).status).toBe(0);
    expect((await runDeerwood(['site', folder])).stderr).toContain('holds other files');
    const path = '/~ms%20lee/life/';
    const page = await visit(await startWebSpace(folder), path, screens.phone);
    const expectNoStrays = watchPath(page, path);
    await see(page.getByRole('link', { name: 'The trail' })).toBeVisible();
    await see(page.getByRole('button', { name: /Play|Host|Join/ })).toHaveCount(0);
    await checkScreen(page, 'site-home');

    // Each page is opened afresh, as from a bookmark, and so is every page that it links to.
    const [found, seen] = [[page.url()], new Set([page.url()])];
    for (const address of found) {
      await page.goto(address);
      await see(page.locator('.before-script, [aria-live=polite]:is(h1)')).toHaveCount(0);
      await see(page.locator('h1').first()).toBeAttached();
      await see(page.getByText(/nothing here|did not load/i)).toHaveCount(0);
      await expectNoStrays();
      for (const next of await page.evaluate(() =>
        [...document.links].map(({ origin, pathname }) => origin + pathname),
      )) {
        const kind = next.replace(/(trail|lessons|experiments)\/[^/]+/, '$1/ID');
        if (!seen.has(kind) && !next.endsWith('.txt')) found.push(next);
        seen.add(kind);
      }
    }
    expect(found.map((address) => address.split(path)[1])).toEqual(
      expect.arrayContaining(['lab/', 'lab/lessons/', 'trail/', 'daily/', 'check/']),
    );

    await page.goto(`${path}lab/lessons/four-rules/key/`);
    await see(button(page, 'Print')).toBeEnabled();
    await page.goto(`${path}lab/`);
    await page.getByRole('button', { name: /^Share/ }).click();
    await see(page.getByRole('button', { name: /room|friends|class/i })).toHaveCount(0);
    await expectNoStrays();
  },
);

browserTest(
  'the console turns green once another device has got through, and shows no dead address',
  async () => {
    // A trusted proxy's header stands in for a phone, and the public URL for the laptop's address on the wifi.
    const server = await startTestServer({
      trustedProxies: ['loopback'],
      publicUrl: 'http://192.0.2.7:3000',
    });
    const laptop = { ...server, site: `http://localhost:${server.port}` };
    const host = await visit(laptop, '/');
    await press(host, 'Host a class');
    await host.getByText('Can students reach me?').click();
    await see(host.getByText('A VPN?')).toBeVisible();
    await checkScreen(host, 'reach-waiting');
    const arrive = (ip) =>
      fetch(`${server.url}/api/rooms/${codeOf(host)}`, {
        headers: { 'X-Forwarded-For': ip, 'X-Forwarded-Host': '192.0.2.7:3000' },
      });
    await arrive('127.0.0.1');
    expect((await (await fetch(`${server.url}/api/addresses`)).json()).reached).toEqual([]);
    await arrive('198.51.100.9');
    await see(host.getByText('Students can reach you')).toBeVisible();
    await checkScreen(host, 'reach-green');

    const closed = await startTestServer();
    const alone = await visit({ ...closed, site: `http://localhost:${closed.port}` }, '/');
    await press(alone, 'Host a class');
    await see(alone.getByText('without HOST')).toBeVisible();
    await checkScreen(alone, 'reach-alone');
    await press(alone, 'Presenter mode');
    await see(alone.getByText('Only this computer can join')).toBeVisible();
    await see(alone.getByText('localhost')).toHaveCount(0);
  },
);

/** Runs in the page. By WebKit's rules, sound starts and a wake lock is given only while a press is being handled. */
function actLikeSafari() {
  const isPress = () => ['click', 'touchend', 'keydown'].includes(window.event?.type);
  window.safari = { locks: 0, notes: 0 };
  window.AudioContext = class extends AudioContext {
    allowed = false;
    get state() {
      return this.allowed ? 'running' : 'suspended';
    }
    async resume() {
      this.allowed ||= isPress();
      this.onstatechange?.();
    }
  };
  OscillatorNode.prototype.start = function () {
    if (this.context.allowed) window.safari.notes++;
  };
  OscillatorNode.prototype.stop = () => {};
  const request = async () => {
    if (!isPress()) throw new DOMException('', 'NotAllowedError');
    window.safari.locks++;
    return { released: false, release() {} };
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}

browserTest(
  'where sound and the wake lock need a press, the projector asks for one, and then has both',
  async () => {
    const server = await startTestServer();
    const { code, host } = await openRoom(server);
    const page = await visit(server, 'about:blank', screens.projector);
    await page.addInitScript(actLikeSafari);
    await page.goto(`/r/${code}/watch`);
    const ask = button(page, 'Press once, for sound and to stay awake');
    await see(ask).toBeVisible();
    await screenshot(page, 'projector-asks-for-press');
    await ask.click();
    await see(ask).toBeHidden();
    await host.send({ type: 'start' });
    await see(page.getByText('Round 1')).toBeVisible();
    await host.send({ type: 'close' });
    await expect
      .poll(() => page.evaluate(() => window.safari))
      .toEqual({ locks: 1, notes: expect.toSatisfy((notes) => notes > 0) });
  },
);
