// Friends play a round in Chromium, from the opening screen to the results.
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  inMotion,
  screens,
  see,
  siteOf,
  visit,
} from '../support/browser';
import { request } from '../support/client';
import { startTestServer } from '../support/server';

browserTest('two players and a spectator go from the opening screen to the results', async () => {
  const server = await startTestServer({ rate: 0.2 });
  const opener = await visit(server, '/', inMotion());
  await see(opener.getByRole('listitem')).toHaveCount(4);
  await checkScreen(opener, 'home');
  await button(opener, 'Play now').click();
  await see(opener.getByText('Place your first deer')).toBeVisible();
  await see(opener.getByText('until the start')).toBeVisible();
  await see(opener.getByRole('list', { name: 'Ranking' }).getByRole('listitem')).toHaveCount(4);
  const code = codeOf(opener);
  const state = await server.stateOf(code);
  const placementsOf = (seat) => playerAt(state.round, seat)?.placements;

  await opener.mouse.move(683, 380);
  await opener.keyboard.press('r');
  await opener.mouse.click(683, 380);
  await expect.poll(() => placementsOf(1)).toBe(1);
  await opener.mouse.click(100, 380);
  await expectNotice(opener, 'Too far from your land.');
  await checkScreen(opener, 'opening');

  await button(opener, 'Invite').click();
  await see(opener.getByText(`${siteOf(server)}/r/${code}`)).toBeVisible();
  await checkScreen(opener, 'invite');
  await opener.keyboard.press('Escape');

  const friend = await visit(server, `/r/${code.toLowerCase()}`, inMotion(screens.phone));
  await see(friend.getByLabel('Your name')).toHaveValue(/^\w+ \w+$/);
  await checkScreen(friend, 'join-phone');
  await friend.getByLabel('Your name').fill('<b>Zoë</b> 🦌');
  await button(friend, 'Join').click();
  await see(friend.getByText('deer ready')).toBeVisible();
  expect(state.round.forest.ledger.land[playerAt(state.round, 5).colony]).toBeGreaterThan(0);
  await see(button(opener, 'Start now')).toHaveCount(0);
  await friend.touchscreen.tap(180, 310);
  await checkScreen(friend, 'ghost-phone');
  // A ghost that is left alone goes away, so aim afresh.
  await friend.touchscreen.tap(180, 390);
  expect(placementsOf(5)).toBe(0);
  await friend.touchscreen.tap(184, 394);
  await expect.poll(() => placementsOf(5)).toBe(1);

  await opener.getByRole('button', { name: /^Draw/ }).click();
  await opener.keyboard.press('h');
  await opener.mouse.move(600, 300);
  await opener.mouse.down();
  await opener.mouse.move(660, 300);
  await opener.mouse.up();
  await see(opener.getByRole('button', { name: /^Release \d+ deer/ })).toBeVisible();
  expect(placementsOf(1)).toBe(1);
  await opener.getByRole('button', { name: /^Release/ }).click();
  await expect.poll(() => placementsOf(1)).toBe(2);
  await opener.getByRole('button', { name: /^Acorn/ }).click();

  const spectator = await visit(server, `/r/${code}/watch`, inMotion(screens.projector));
  await see(spectator.getByRole('list', { name: 'Ranking' })).toContainText('<b>Zoë</b> 🦌');
  await see(spectator.getByText('deer ready')).toHaveCount(0);

  await server.clock.runUntil(() => state.round.forest.generation > state.round.length / 3);
  await see(spectator.getByText('Double score')).toBeVisible();
  await checkScreen(opener, 'play');
  await checkScreen(friend, 'play-phone');
  await checkScreen(spectator, 'watch');

  await server.clock.runUntil(() => state.round.phase === 'results');
  server.clock.rate = 1;
  await see(button(opener, 'Play again')).toBeVisible();
  const { colonies, generation } = await request(server, `/rooms/${code}`);
  expect(generation).toBe(1440);
  for (const page of [opener, friend, spectator]) {
    await see(page.getByRole('img', { name: /^Land over time/ })).toBeVisible();
    const rows = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
    await see(rows).toContainText(colonies.map(({ score }) => `Score ${score.toLocaleString('en-GB')}`));
  }
  await see(spectator.getByRole('heading', { level: 1 })).toHaveText(`${colonies[0].name} wins`);
  await checkScreen(opener, 'results');
  await checkScreen(friend, 'results-phone');

  await button(opener, 'Play again').click();
  await see(friend.getByText('Place your first deer')).toBeVisible();
  expect(codeOf(opener)).toBe(code);
});
