// The limit on the first script means something only if that script is enough.
import { expect } from 'vitest';
import { browserTest, button, see, visit } from '../support/browser';
import { openRoom } from '../support/client';
import { startTestServer } from '../support/server';

browserTest('someone who follows a link joins and places deer while no other script comes', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const page = await visit(server, 'about:blank');
  await page.route(/\/assets\/(?!index-|rolldown-runtime-).*\.js$/, () => {});
  await page.goto(`/r/${code}`);
  await button(page, 'Join').click();
  await see(page.getByText('Fetching some deer…')).toBeVisible();
  await host.send({ type: 'start' });
  await page.getByRole('application').press('Enter');
  await expect.poll(() => host.session.round.players[0].placements).toBe(1);
});
