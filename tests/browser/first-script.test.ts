// The limit on a first placement's scripts means something only if they are enough.
import { expect } from 'vitest';
import { browserTest, button, see, visit } from '../support/browser';
import { openRoom } from '../support/client';
import { startTestServer } from '../support/server';

browserTest('someone who follows a link joins and places deer while no other script comes', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const page = await visit(server, 'about:blank');
  await page.route(/\/assets\/(?!index-|rolldown-runtime-|forest-[\w-]{8}\.js).*\.js$/, () => {});
  await page.goto(`/r/${code}`);
  await button(page, 'Join').click();
  await see(page.getByText('Fetching some deer…')).toBeVisible();
  await host.send({ type: 'start' });
  await page.getByRole('application').press('Enter');
  await expect.poll(() => host.session.round.players[0].placements).toBe(1);
});

browserTest(
  'the join form waits for no board, and the connection is opened while it is filled in',
  async () => {
    const server = await startTestServer();
    const { code, host } = await openRoom(server, { mode: 'class' });

    const page = await visit(server, 'about:blank');
    const held = [];
    await page.route(/\/forest-[\w-]{8}\.js$/, (route) => held.push(route));
    const line = page.waitForEvent('websocket');
    await page.goto(`/r/${code}`, { waitUntil: 'commit' });
    await see(button(page, 'Join')).toBeVisible();
    // The server hangs up on someone who takes this long, and joining must work all the same.
    await (await line).waitForEvent('close');
    await button(page, 'Join').click();
    await see(page.getByText('Fetching some deer…')).toBeVisible();
    await host.send({ type: 'start' });
    await held[0].continue();
    await see(page.getByText('deer ready')).toBeVisible();
  },
);
