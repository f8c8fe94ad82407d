// A seat outlives whatever happens to the page, the network or the server.
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  screenshot,
  see,
  visit,
} from '../support/browser';
import { watchRoom } from '../support/client';
import { startProcess } from '../support/process';
import { startNow } from '../support/room-pages';
import { startTestServer } from '../support/server';

const yourRow = (page) => page.getByRole('list', { name: 'Ranking' }).locator('[aria-current=true] bdi');
const generationOn = async (page) =>
  Number((await page.getByText(/^generation \d+$/).innerText()).split(' ')[1]);

async function playNow(server, prepare = undefined) {
  const page = await visit(server, '/');
  await prepare?.(page);
  await button(page, 'Play now').click();
  await see(page.getByText('deer ready')).toBeVisible();
  const code = codeOf(page);
  const spectator = await watchRoom(server, code);
  const placements = () => spectator.session.round.players.find(({ seat }) => seat === 1).placements;
  return { page, code, placements, name: await yourRow(page).innerText() };
}

browserTest('a page carries on by itself after the server is killed in mid-round', async () => {
  const server = await startProcess();
  const { page, name, placements } = await playNow(server);
  await page.mouse.click(683, 380);
  await expect.poll(placements).toBe(1);
  await startNow(page);
  await expect.poll(() => generationOn(page)).toBeGreaterThan(24);

  await server.kill();
  await see(page.getByText('You are offline')).toBeVisible();
  const lastSeen = await generationOn(page);
  await checkScreen(page, 'offline');
  await server.start();
  await expectNotice(page, 'You are back online');
  await expect.poll(() => generationOn(page)).toBeGreaterThan(lastSeen);
  await see(yourRow(page)).toHaveText(name);

  await page.keyboard.press('h');
  await page.keyboard.press('Enter');
  await expect.poll(placements).toBe(2);
});

browserTest('a browser goes offline and back, and takes no placement meanwhile', async () => {
  const server = await startTestServer({ rate: 0.2 });
  const { page, name, placements } = await playNow(server);
  await page.context().setOffline(true);
  await see(page.getByText('You are offline. Trying')).toBeVisible();
  await page.mouse.click(683, 380);
  await expectNotice(page, 'nothing was placed');
  await see(async () => {
    await page.mouse.click(683, 380);
    const [banner, notice] = await page
      .locator('[data-trouble], [popover]')
      .evaluateAll((both) => both.map((each) => each.getBoundingClientRect().toJSON()));
    expect(banner.bottom).toBeLessThanOrEqual(notice.top);
  }).toPass({ timeout: 30_000 });
  await screenshot(page, 'offline-refusal');
  await see(page.getByText('20 deer ready')).toBeVisible();

  await page.context().setOffline(false);
  await expectNotice(page, 'You are back online');
  expect(placements()).toBe(0);

  await page.mouse.click(683, 380);
  await expect.poll(placements).toBe(1);
  await page.reload();
  await see(yourRow(page)).toHaveText(name);
  expect(placements()).toBe(1);
});

browserTest('wifi that goes silent is reported while the socket is still open', async () => {
  const server = await startTestServer();
  const wifi = { silent: false, held: [], opened: 0 };
  const { page } = await playNow(server, async (opened) => {
    await opened.routeWebSocket(/socket\.io/, (socket) => {
      wifi.opened++;
      socket.connectToServer().onMessage((message) => {
        wifi.carries ||= message.startsWith('42');
        if (wifi.silent) wifi.held.push(() => socket.send(message));
        else socket.send(message);
      });
    });
    await opened.reload();
  });
  await expect.poll(() => wifi.carries).toBe(true);
  wifi.silent = true;
  await expectNotice(page, 'You are offline');
  wifi.silent = false;
  for (const deliver of wifi.held) deliver();
  await expectNotice(page, 'You are back online');
  expect(wifi.opened).toBe(1);
});

browserTest('a second tab takes the seat over, and the first says so and can take it back', async () => {
  const server = await startTestServer();
  const { page, name } = await playNow(server);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await see(yourRow(second)).toHaveText(name);
  await see(page.getByText('You are playing somewhere else')).toBeVisible();
  await checkScreen(page, 'replaced');
  await button(page, 'Play here instead').click();
  await see(yourRow(page)).toHaveText(name);
  await see(second.getByText('You are playing somewhere else')).toBeVisible();
});

browserTest.each([
  ['are blocked', (socket) => socket.close()],
  ['hang', () => {}],
])('a round can be played where websockets %s', async (_, meddle) => {
  const server = await startTestServer();
  let tried = 0;
  const { page, placements } = await playNow(server, async (opened) => {
    await opened.routeWebSocket(/socket\.io/, (socket) => {
      tried++;
      meddle(socket);
    });
    await opened.reload();
  });
  await page.mouse.click(683, 380);
  await expect.poll(placements).toBe(1);
  await startNow(page);
  await expect.poll(() => generationOn(page)).toBeGreaterThan(8);
  expect(tried).toBeGreaterThan(0);
});
