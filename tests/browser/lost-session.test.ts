// A page that stands still for longer than a heartbeat loses its session, and its next poll is answered with a 400.
import { expect } from 'vitest';
import { browserTest, button, expectNotice, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';

browserTest(
  'a page comes back by itself after a 400 from socket.io, at each step of connecting',
  async () => {
    const server = await startTestServer();
    const page = await visit(server, '/');
    /** A session's requests are the handshake, then the sign-in and the polls. */
    const refusedAtStep = [];
    let step = 0;
    await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
    await page.route(/socket\.io/, (route) => {
      step = route.request().url().includes('sid=') ? step + 1 : 0;
      if (step !== refusedAtStep[0]) return route.continue();
      refusedAtStep.shift();
      return route.fulfill({ status: 400, json: { code: 1, message: 'Session ID unknown' } });
    });
    await page.reload();
    await button(page, 'Play now').click();
    await see(page.getByText('deer ready')).toBeVisible();

    refusedAtStep.push(step + 2, 0, 1, 2);
    await expectNotice(page, 'You are offline');
    await expect.poll(() => refusedAtStep).toEqual([]);
    await see(page.getByText('You are offline')).toBeHidden();
  },
);
