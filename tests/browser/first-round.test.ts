// A newcomer alone on a phone: the start, the last seconds, and the next round.
import { secondsLeft } from '@deerwood/shared/rounds/round';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, inMotion, screens, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';

browserTest(
  'a lone player starts early, is counted down, is told why, and chooses the next bots',
  async () => {
    const server = await startTestServer({ rate: 0.2 });
    const page = await visit(server, '/', inMotion(screens.phone));
    await button(page, 'Play now').tap();
    await see(page.getByText('Place your first deer')).toBeVisible();
    await see(button(page, 'Start now')).toHaveCount(0);
    await page.touchscreen.tap(180, 370);
    await page.touchscreen.tap(182, 372);
    await see(page.getByText('Place more, or wait')).toBeVisible();
    await button(page, 'Start now').tap();
    await see(page.getByText(/^generation \d+$/)).toBeVisible();

    const countdown = page.locator('[data-seconds]');
    await see(countdown).toHaveCount(0);
    const state = await server.stateOf(codeOf(page));
    server.clock.rate = 0.2;
    await server.clock.runUntil(() => secondsLeft(state.round) < 10);
    await see(countdown).toBeVisible();
    await server.clock.runUntil(() => state.round.phase === 'results');
    await see(button(page, 'Play again')).toBeVisible();
    await see(countdown).toHaveCount(0);
    await see(page.getByText('You placed 5 deer, and 195 went unused.')).toBeVisible();
    await see(page.getByRole('heading', { name: /^Next, / })).toBeVisible();
    await checkScreen(page, 'results-first-phone');

    await page.getByRole('radio', { name: 'Clever' }).check();
    await see(page.getByRole('heading', { name: 'Next, a step up: Clever' })).toBeVisible();
    await button(page, 'Play again').tap();
    await see(page.getByText('Place your first deer')).toBeVisible();
    expect(state.seats.map(({ bot }) => bot)).toEqual([null, 'clever', 'clever', 'clever']);
  },
);
