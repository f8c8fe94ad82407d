// What each screen shows while it waits, when it has nothing to show, and when something fails.
import { expect } from 'vitest';
import { browserTest, button, checkScreen, screens, see, visit } from '../support/browser';
import { joinRoom, openRoom } from '../support/client';
import { startTestServer } from '../support/server';

const heading = (page) => page.getByRole('heading', { level: 1 });

async function expectScreen(page, title, name) {
  await see(heading(page)).toHaveText(title);
  await checkScreen(page, `state-${name}`);
}

/** Keeps the matching requests waiting. Returns a function that ends them, with `continue` or `abort`. */
async function holdUp(page, address) {
  let end = (_how) => {};
  const ending = new Promise((resolve) => (end = resolve));
  await page.context().route(address, async (route) => route[await ending]());
  return async (how) => {
    end(how);
    if (how === 'continue') await page.context().unrouteAll({ behavior: 'wait' });
  };
}

async function seatedInClass(plan) {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class', settings: { plan } });
  const page = await visit(server, `/r/${code}`, screens.phone);
  await button(page, 'Join').click();
  await see(heading(page)).toHaveText('You are in!');
  return { server, code, host, page };
}

browserTest('before the script comes, a deer waits in the theme that was chosen', async () => {
  const page = await visit(await startTestServer(), '/', screens.phone);
  await button(page, 'Switch to daylight').click();
  const end = await holdUp(page, '**/assets/*.js');
  await page.reload({ waitUntil: 'commit' });
  await see(page.locator('html')).toHaveAttribute('data-theme', 'daylight');
  await expectScreen(page, 'Deerwood', 'before-script');
  await see(page.getByText('This is taking longer than usual')).toBeVisible();
  await end('continue');

  const [licences] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Licences' }).click(),
  ]);
  await see(licences.getByText('preact')).toBeVisible();
});

browserTest('a page whose code is slow says so, and one whose code fails can be tried again', async () => {
  const page = await visit(await startTestServer(), '/nowhere', screens.phone);
  await expectScreen(page, 'There is nothing here', 'not-found');
  await page.clock.install();
  await page.reload();
  const end = await holdUp(page, '**/learn-page*.js');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await page.getByRole('link', { name: 'Learn in a minute' }).click();
  await see(heading(page)).toBeVisible();
  await page.clock.fastForward(8000);
  await see(page.getByText('This is taking longer than usual')).toBeVisible();
  await expectScreen(page, 'Fetching some deer…', 'page-slow');
  await end('abort');
  await expectScreen(page, 'This page did not load', 'page-failed');
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await see(page.getByText('Step 1 of 5')).toBeVisible();
});

browserTest('a page that cannot reach the server says so, and asks again without leaving', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const page = await visit(server, `/r/${code}/host#key=${host.token}`, screens.phone);
  await see(button(page, 'Start')).toBeVisible();
  await checkScreen(page, 'state-console-empty');

  for (const [name, path, waiting, answered] of [
    ['report', '/report', 'Opening the class…', 'Class with no name'],
    ['replay', '/replay/1', 'Winding back the forest…', 'This replay cannot be shown'],
    ['join', '', 'Finding the forest…', 'Join the forest'],
  ]) {
    // A device with the host's key is offered the console instead.
    if (name === 'join') await page.evaluate(() => localStorage.clear());
    const end = await holdUp(page, '**/api/rooms/**');
    await page.goto(`/r/${code}${path}`);
    await expectScreen(page, waiting, `${name}-waiting`);
    await end('abort');
    await expectScreen(page, 'We cannot reach the server', `${name}-unreachable`);
    await page.context().unrouteAll();
    const { timeOrigin } = await page.evaluate(() => performance.toJSON());
    await button(page, 'Try again').click();
    await expectScreen(page, answered, `${name}-answered`);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(timeOrigin);
  }

  const end = await holdUp(page, '**/api/rooms');
  await page.goto('/');
  await button(page, 'Play now').click();
  await see(page.getByText('Opening a room…')).toBeVisible();
  await end('abort');
  await see(page.getByText('The server cannot be reached')).toBeVisible();
  await checkScreen(page, 'state-home-unreachable');
});

browserTest('a projector waits for the server and for players, and a wrong key opens nothing', async () => {
  const server = await startTestServer();
  const { code } = await openRoom(server, { mode: 'class' });
  const page = await visit(server, `/r/${code}/host#key=${'x'.repeat(32)}`, screens.projector);
  await expectScreen(page, 'This is the host’s page', 'wrong-key');
  await page.route('**/socket.io/**', (route) => route.abort());
  await page.goto(`/r/${code}/watch`);
  await expectScreen(page, 'Finding the forest…', 'projector-waiting');
  await page.unrouteAll();
  await see(page.getByText('Nobody has come yet')).toBeVisible();
  await checkScreen(page, 'state-projector-empty');
});

browserTest(
  'a part that does not come leaves its screen working, and an idle round has no winner',
  async () => {
    const { server, code, host, page } = await seatedInClass([{ kind: 'live', counts: true, seconds: 60 }]);
    await joinRoom(server, code);
    const missing = page.getByText('This part did not load.');
    await page.route('**/assets/*.js', (route) => route.abort());
    await button(page, 'Learn in a minute').click();
    await see(missing).toBeVisible();
    await checkScreen(page, 'state-tutorial-failed');

    await host.send({ type: 'start' });
    await host.send({ type: 'pause', paused: true });
    await page.getByRole('button', { name: /^Paste/ }).click();
    await see(missing).toBeVisible();
    await button(page, 'Close').click();
    await see(page.getByText('deer ready')).toBeVisible();

    await host.send({ type: 'end' });
    await see(missing).toBeVisible();
    await expectScreen(page, 'Nobody wins this round', 'results-empty');
    await see(page.getByText('Land over time')).toHaveCount(0);
  },
);

browserTest("a player's own results wait for their worker, and say if it fails", async () => {
  const { host, page } = await seatedInClass([{ kind: 'live', counts: true, seconds: 60 }]);
  await page.clock.install();
  await page.reload();
  await see(heading(page)).toHaveText('You are in!');
  const end = await holdUp(page, '**/replay-worker*');
  await host.send({ type: 'start' });
  await page.getByRole('application').press('Enter');
  await expect.poll(() => host.session.round.players[0].placements).toBe(1);
  await host.send({ type: 'close' });
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(0);
  await host.send({ type: 'end' });
  const story = page.getByRole('region', { name: 'Your round' });
  await see(story).toContainText('Looking back through the round…');
  await end('abort');
  await expect
    .poll(async () => {
      await page.clock.fastForward(2500);
      return story.innerText();
    })
    .toContain('We could not look back');
  await see(story).toContainText('born in the herd');
  await checkScreen(page, 'state-story-failed');
});
