// Parts of a room's screens that a whole round does not pass through.
import { createMemoryStore } from '@deerwood/server/storage/memory-store';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, see, visit } from '../support/browser';
import { joinRoom, openRoom } from '../support/client';
import { startTestServer } from '../support/server';

/** A paused round stands still, so that whatever changes on a canvas is the test's doing. */
async function pausedClass(server, settings) {
  const { code, host } = await openRoom(server, { mode: 'class', settings });
  const students = [await joinRoom(server, code), await joinRoom(server, code)];
  async function start() {
    await host.send({ type: 'start' });
    await host.send({ type: 'pause', paused: true });
  }
  return { code, host, students, start };
}

const pictureOn = (canvas) => canvas.evaluate((element) => element.toDataURL());

browserTest('a spectator follows a colony, looks around, and returns to the whole forest', async () => {
  const server = await startTestServer();
  const { code, start } = await pausedClass(server);
  await start();
  const page = await visit(server, `/r/${code}/watch`);
  await page
    .getByRole('button', { name: /^Follow/ })
    .first()
    .click();
  const board = page.getByRole('application');
  await see(board).toBeVisible();
  await checkScreen(page, 'watch-following');
  // Wait for the camera to stop gliding.
  let following = '';
  const isStill = async () => {
    const earlier = following;
    following = await pictureOn(board);
    return following === earlier;
  };
  await expect.poll(isStill, { interval: 500 }).toBe(true);
  await board.press('d');
  await expect.poll(async () => (await pictureOn(board)) === following).toBe(false);
  await button(page, 'Show the whole forest').click();
  await see(page.getByRole('img', { name: 'The forest' })).toBeVisible();
});

browserTest("teammates see each other's ghosts, and a draft can be kept as a stamp", async () => {
  const server = await startTestServer();
  const { code, students, start } = await pausedClass(server, { teams: 2 });
  const page = await visit(server, `/r/${code}`);
  await button(page, 'Join').click();
  await see(page.getByText('You are in!')).toBeVisible();
  await start();
  await see(button(page, 'Show your team a place (P)')).toBeVisible();
  const [mate, rival] = students;
  const pointers = ({ received }) =>
    received.filter(([name, payload]) => name === 'pointer' && payload.cells.length === 5);

  await page.mouse.move(600, 300);
  await expect.poll(() => pointers(mate).length).toBeGreaterThan(0);
  expect(pointers(rival)).toEqual([]);
  const [x, y] = mate.colony().home;
  await mate.send({ type: 'point', cells: [4, 5, 6].map((dx) => [x + dx, y + 3]), ping: false });
  await checkScreen(page, 'teammate');

  await page.getByRole('button', { name: /^Draw/ }).click();
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter'])
    await page.getByRole('application').press(key);
  await button(page, 'Save as stamp').click();
  await page.getByLabel('Name of the stamp').fill('Trio');
  await button(page, 'Keep this stamp').click();
  await see(page.getByRole('button', { name: 'Trio yours · 3' })).toHaveAttribute('aria-pressed', 'true');
});

browserTest('of several addresses, the projector shows the one that the host picks', async () => {
  const server = await startTestServer();
  const addresses = ['http://first.test:3000', 'http://second.test:3000'];
  const host = await visit(server, '/');
  await host.context().route('**/api/addresses', (route) => route.fulfill({ json: { addresses } }));
  await button(host, 'Host a class').click();
  await host.getByLabel('Address that students use').selectOption(addresses[1]);
  await button(host, 'Presenter mode').click();
  await host.reload();
  await see(button(host, 'Console')).toBeVisible();
  await see(host.getByText(`${addresses[1]}/r/${codeOf(host)}`)).toBeVisible();
});

browserTest('a page says when the server cannot save, and when it can again', async () => {
  const store = createMemoryStore();
  let full = false;
  const append = (...write) =>
    full ? Promise.reject(new Error('The disk is full.')) : store.append(...write);
  const page = await visit(await startTestServer({ store: { ...store, append } }), '/');
  await button(page, 'Play now').click();
  await see(page.getByText('deer ready')).toBeVisible();
  full = true;
  await see(page.getByText('The server cannot save just now')).toBeVisible();
  await checkScreen(page, 'stalled');
  full = false;
  await see(page.getByText('The server cannot save just now')).toBeHidden();
});
