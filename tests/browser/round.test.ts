// Friends play a round in Chromium, from the opening screen to the results.
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  screens,
  see,
  siteOf,
  visit,
} from '../support/browser';
import { joinRoom, openRoom, request } from '../support/client';
import { startTestServer } from '../support/server';

browserTest('two players and a spectator go from the opening screen to the results', async () => {
  const server = await startTestServer({ rate: 0.2 });
  const opener = await visit(server, '/');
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

  const friend = await visit(server, `/r/${code.toLowerCase()}`, screens.phone);
  await see(friend.getByLabel('Your name')).toHaveValue(/^\w+ \w+$/);
  await checkScreen(friend, 'join-phone');
  await friend.getByLabel('Your name').fill('<b>Zoë</b> 🦌');
  await button(friend, 'Join').click();
  await see(friend.getByText('deer ready')).toBeVisible();
  await expectNotice(friend, 'You have no land');
  await see(button(opener, 'Start now')).toHaveCount(0);
  await friend.touchscreen.tap(180, 330);
  await checkScreen(friend, 'ghost-phone');
  // A ghost that is left alone goes away, so aim afresh.
  await friend.touchscreen.tap(180, 430);
  expect(placementsOf(5)).toBe(0);
  await friend.touchscreen.tap(184, 434);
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

  const spectator = await visit(server, `/r/${code}/watch`, screens.projector);
  await see(spectator.getByRole('list', { name: 'Ranking' })).toContainText('<b>Zoë</b> 🦌');
  await see(spectator.getByText('deer ready')).toHaveCount(0);

  server.clock.rate = 4;
  await see(spectator.getByText('Double score')).toBeVisible({ timeout: 120_000 });
  server.clock.rate = 0.5;
  await checkScreen(opener, 'play');
  await checkScreen(friend, 'play-phone');
  await checkScreen(spectator, 'watch');
  server.clock.rate = 6;

  await see(button(opener, 'Play again')).toBeVisible({ timeout: 120_000 });
  server.clock.rate = 1;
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

browserTest("a friends' lobby has a link, bots and settings, and starts the round as chosen", async () => {
  const server = await startTestServer();
  const opener = await visit(server, '/');
  await button(opener, 'Play with friends').click();
  await see(opener.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const code = codeOf(opener);

  const friend = await visit(server, '/', screens.phone);
  await checkScreen(friend, 'home-phone');
  await friend.getByLabel('Got a code?').fill(`${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await button(friend, 'Join').click();
  await friend.getByLabel('Your name').fill('Robin');
  await button(friend, 'Join').click();
  await see(opener.getByText('Robin')).toBeVisible();

  await button(opener, 'Add a bot').click();
  await button(opener, 'Add a bot').click();
  await see(opener.getByText('Who has come (4)')).toBeVisible();
  await opener
    .getByRole('button', { name: /^Remove/ })
    .last()
    .click();
  for (const choice of ['1 min', 'Fast', 'Island']) await opener.getByRole('radio', { name: choice }).click();
  await opener.getByLabel('Starting forest').selectOption('Pulsars');
  await see(friend.getByLabel('Starting forest')).toHaveValue('2');
  await checkScreen(opener, 'lobby');
  await checkScreen(friend, 'lobby-phone');

  await button(opener, 'Start').click();
  await see(friend.getByText('Place your first deer')).toBeVisible();
  const { round } = await server.stateOf(code);
  expect(round).toMatchObject({ length: 960, speed: 16, forest: { edges: 'island' } });
  expect(round.colonies).toHaveLength(3);
  expect(round.forest.ledger.deer[0]).toBeGreaterThanOrEqual(48);

  await opener.getByRole('button', { name: /^Paste/ }).click();
  await opener.getByLabel('Paste a pattern').fill('x = 3, y = 3, rule = 345/2/4\nbo$2bo$3o!');
  await see(opener.getByRole('dialog')).toContainText('Generations');
  await opener.getByLabel('Paste a pattern').fill('#N Boat\nx = 3, y = 3\n2o$obo$bo!');
  await checkScreen(opener, 'own-stamp');
  await button(opener, 'Keep this stamp').click();
  await opener.reload();
  await opener.getByRole('button', { name: 'Boat yours · 5' }).click();
  await opener.getByRole('application').press('Enter');
  await expect.poll(() => playerAt(round, 1).placements).toBe(1);
});

browserTest('a wrong code, a full room and an ended room each say so, and offer a way on', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/r/222222', screens.phone);
  await see(page.getByRole('heading', { level: 1 })).toHaveText('We cannot find that room');
  await see(page.getByLabel('Got a code?')).toBeVisible();
  await checkScreen(page, 'wrong-code-phone');

  const { code, host } = await openRoom(server);
  await Promise.all(Array.from({ length: 63 }, () => request(server, `/rooms/${code}/seats`, {})));
  await expect(joinRoom(server, code)).rejects.toThrow('roomFull');
  await page.goto(`/r/${code}`);
  await see(page.getByRole('heading', { level: 1 })).toHaveText('This room is full');
  await page.getByRole('link', { name: 'Watch' }).click();
  await see(page.getByText('64 players are here')).toBeVisible();

  await host.send({ type: 'deleteRoom' });
  await see(page.getByRole('heading', { level: 1 })).toHaveText('This room has ended');
  await page.goto(`/r/${code}`);
  await see(page.getByRole('heading', { level: 1 })).toHaveText('This room has ended');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await see(button(page, 'Play now')).toBeVisible();
});
