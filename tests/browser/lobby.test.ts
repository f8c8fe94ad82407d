// The ways into a room: a friends' lobby, coming late, and codes that lead nowhere.

import { cellsOf } from '@deerwood/shared/life/cells';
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
  visit,
} from '../support/browser';
import { joinRoom, openRoom, request } from '../support/client';
import { joinPage } from '../support/room-pages';
import { startTestServer } from '../support/server';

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
  await checkScreen(opener, 'lobby-simple');
  for (const page of [opener, friend]) await page.getByText('More', { exact: true }).click();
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

browserTest('someone who comes once the forest runs has no land, and can place anywhere', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server);
  await host.send({ type: 'start' });
  await host.send({ type: 'close' });
  await host.send({ type: 'pause', paused: true });
  const { page, seat } = await joinPage({ server, code, host }, screens.phone);
  await expectNotice(page, 'You have no land');
  await page.getByRole('application').tap();
  await page.getByRole('application').tap();
  await expect.poll(() => playerAt(host.session.round, seat).placements).toBe(1);
});

browserTest('friends keep a running score, and find Blueprint behind "More"', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/', screens.phone);
  await button(page, 'Play with friends').tap();
  await see(button(page, 'Start')).toBeVisible();
  const [friend, state] = [await joinRoom(server, codeOf(page)), await server.stateOf(codeOf(page))];
  await see(page.getByRole('radio', { name: 'Blueprint' })).toBeHidden();
  await page.getByText('More', { exact: true }).tap();
  await page.getByRole('radio', { name: 'Blueprint' }).tap();
  await see(page.getByText(/^The next round is a Blueprint/)).toBeVisible();

  for (const [round, start] of [
    [1, 'Start'],
    [2, 'Play again'],
  ]) {
    await button(page, start).tap();
    await see(button(page, 'Ready')).toBeVisible();
    const { turn } = state.round;
    await friend.send({ type: 'enter', round, turn, cells: cellsOf('OO OO') });
    await friend.send({ type: 'ready', round, turn, ready: true });
    await button(page, 'Ready').tap();
    await server.clock.runUntil(() => state.round.phase === 'results');
  }
  const score = page.getByRole('region', { name: 'Points after 2 rounds' });
  await see(score.getByRole('listitem')).toHaveText([
    `1${state.seats[1].name}+100200`,
    `2${state.seats[0].name}0`,
  ]);
  await checkScreen(page, 'friends-score-phone');
  await button(page, 'Change settings').tap();
  await see(score).toBeVisible();
});
