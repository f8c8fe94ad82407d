// A newcomer alone on a phone: the start, a hint, the last seconds, and the next round.
import { secondsLeft } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, screens, see, visit } from '../support/browser';
import { openRoom, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

browserTest(
  'a lone player starts early, keeps the map in sight under a hint, and is counted down',
  async () => {
    const server = await startTestServer({ rate: 0.2 });
    const page = await visit(server, '/', screens.phone);
    await button(page, 'Play now').tap();
    await see(page.getByText('Place your first deer')).toBeVisible();
    await see(button(page, 'Start now')).toHaveCount(0);
    await page.touchscreen.tap(180, 370);
    await page.touchscreen.tap(182, 372);
    await see(page.getByText('Place more, or wait')).toBeVisible();
    await button(page, 'Start now').tap();
    await see(page.getByText(/^generation \d+$/)).toBeVisible();

    server.clock.rate = 6;
    const hint = await page.waitForFunction(
      () => document.querySelector('[popover]')?.getBoundingClientRect().bottom,
      null,
      { timeout: 120_000 },
    );
    expect(await hint.jsonValue()).toBeLessThan(screens.phone.viewport.height / 4);

    const countdown = page.locator('[data-seconds]');
    await see(countdown).toHaveCount(0);
    const state = await server.stateOf(codeOf(page));
    server.clock.rate = 0.2;
    await server.clock.runUntil(() => secondsLeft(state.round) < 10);
    await see(countdown).toBeVisible();
    await server.clock.runUntil(() => state.round.phase === 'results');
    await see(button(page, 'Play again')).toBeVisible();
    await see(countdown).toHaveCount(0);
  },
);

browserTest('someone who has beaten the bots can swap the weakest for a tougher one', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'friends' });
  for (const level of ['hard', 'easy']) await host.send({ type: 'addBot', level });
  // The room's clock all but stands, so that no bot has the time to place.
  server.clock.rate = 0.2;
  await host.send({ type: 'start' });
  await host.send({ type: 'pause', paused: true });
  host.place(
    'O',
    host.colony().home.map((middle) => middle + 5),
  );
  await expect.poll(() => playerAt(host.session.round, host.session.you.seat).placements).toBe(1);
  await host.send({ type: 'close' });
  await host.send({ type: 'pause', paused: false });
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(0);
  await host.send({ type: 'end' });
  server.clock.rate = 1;

  const page = await visit(server, '/', screens.phone);
  const seat = [`deerwood.player.${code}`, JSON.stringify({ version: 1, value: host.token })];
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), seat);
  await page.goto(`/r/${code}`);
  await button(page, 'Yes, that is me').tap();
  await see(button(page, 'Try a tougher bot')).toBeVisible();
  await checkScreen(page, 'results-won-phone');
  await button(page, 'Try a tougher bot').tap();
  await see(page.getByText('Place your first deer')).toBeVisible();
  const { seats } = (await watchRoom(server, code)).session.room;
  expect(seats.flatMap(({ bot }) => bot ?? [])).toEqual(['hard', 'middle']);
});
