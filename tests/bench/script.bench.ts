// From following a link to placing deer, in Chromium over plain http: with an empty cache, bad wifi and a slow CPU.
// With BASELINE set to the folder of another built Deerwood, the two take turns.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../support/process';
import { inChromium } from './browser';
import { duration, figure, type Row, verdict } from './table';
import { median } from './timing';

const badWifi = { offline: false, latency: 150, downloadThroughput: 125_000, uploadThroughput: 125_000 };
const slowdown = 4;
const rounds = 5;
/** The page's own scripts ask for this one. */
const boardScript = /\/forest-[\w-]{8}\.js$/;

const size = (kilobytes: number) => `${figure(kilobytes)} KB`;

async function serve(folder: string) {
  const [port, dataDir] = [await freePort(), mkdtempSync(join(tmpdir(), 'deerwood-'))];
  const server = spawn(process.execPath, [join(folder, 'server/dist/deerwood.js')], {
    env: { HOST: '127.0.0.1', PORT: `${port}`, DATA_DIR: dataDir, MAX_LOAD: '100' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'close').then(() => rmSync(dataDir, { recursive: true }));
  await Promise.race([once(server.stdout, 'data'), ended]);
  // On localhost Chromium would accept brotli, as it does not in a classroom.
  return { site: `http://classroom.test:${port}`, stop: () => server.kill() && ended };
}

/** Runs in the page. Playwright's own waiting would add the loading of its script to the time. */
const playQuickly = `
  const pressed = new WeakSet();
  new MutationObserver((_, observer) => {
    const join = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Join');
    if (join && !pressed.has(join)) {
      pressed.add(join);
      requestAnimationFrame(() => setTimeout(() => { console.log('join'); join.click(); }));
    }
    if (!document.querySelector('[role=application]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.log('board')));
  }).observe(document, { subtree: true, childList: true });`;

async function joinAndPlace(browser, site: string) {
  const friend = await browser.newPage();
  await friend.goto(site);
  await friend.getByRole('button', { name: 'Play now' }).click();
  await friend.getByText('deer ready').waitFor();
  const link = friend.url();
  await friend.close();

  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', badWifi);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(playQuickly);

  const startMs = performance.now();
  const said = (word: string) =>
    page
      .waitForEvent('console', (message) => message.text() === word)
      .then(() => performance.now() - startMs);
  let placedMs: number | undefined;
  const noteSent = (text) => {
    if (`${text}`.includes('"type":"place"')) placedMs ??= performance.now() - startMs;
  };
  page.on('request', (request) => noteSent(request.postData()));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => noteSent(payload)));
  const [joinMs] = await Promise.all([said('join'), said('board'), page.goto(link, { waitUntil: 'commit' })]);
  for (let tries = 0; placedMs === undefined; tries++) {
    if (tries === 50) throw new Error('No placement was sent.');
    await page.mouse.click(683 + 24 * (tries % 5), 380);
    await page.waitForTimeout(50);
  }

  const { first, fetched } = await page.evaluate(`({
    first: [...document.querySelectorAll('script[src]')].map(({ src }) => src),
    fetched: performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
  })`);
  await page.close();
  const kilobytes = (counts: (name: string) => boolean) =>
    fetched.reduce((sum, { name, encodedBodySize }) => sum + (counts(name) ? encodedBodySize : 0), 0) / 1000;
  return {
    joinMs,
    placedMs,
    neededKb: kilobytes((name) => first.includes(name) || boardScript.test(name)),
    arrivedKb: kilobytes((name) => name.endsWith('.js')),
  };
}

export const measure = (): Promise<Row[]> =>
  inChromium(async (browser) => {
    const folders = [fileURLToPath(new URL('../..', import.meta.url)), process.env.BASELINE].filter(Boolean);
    const servers = await Promise.all(folders.map(serve));
    const visits = servers.map(() => []);
    try {
      for (let round = 0; round < rounds; round++)
        for (const [i, { site }] of servers.entries()) visits[i].push(await joinAndPlace(browser, site));
    } finally {
      await Promise.all(servers.map(({ stop }) => stop()));
    }

    function rowOf(what: string, key: string, format: (value: number) => string, judge?): Row {
      const [own, other] = visits.map((each) => median(each.map((visit) => visit[key])));
      return {
        what,
        measured: format(own),
        ...(other && { baseline: format(other), ratio: `${figure(own / other)} of the baseline's` }),
        target: judge?.(own),
      };
    }
    return [
      rowOf('script that a first placement needs, gzipped', 'neededKb', size, (kb) =>
        verdict('under 85 KB', kb < 85),
      ),
      rowOf('the same with all that has followed it by then', 'arrivedKb', size),
      rowOf('from the link to "Join"', 'joinMs', duration),
      rowOf('from the link to sending the first placement', 'placedMs', duration),
    ];
  });
