// The host's console: actions that name their moment, settings that are true, and dealing with pranks.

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
import { connect, joinRoom, openRoom, request } from '../support/client';
import { consolePage, finishRound, openLobby, openRound, projectorPage } from '../support/room-pages';
import { startTestServer } from '../support/server';

const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });
const seated = ({ host }) => host.session.room.seats.map(({ name }) => name);

async function confirm(within, label) {
  await button(within, label).click();
  await button(dialog(within, label), label).click();
}

browserTest(
  'a confirmation is for the moment at which it was opened, and any round can be voided',
  async () => {
    const room = await openRound({ seconds: 5, classmates: 1 });
    const { host, state } = room;
    await room.page.close();
    await finishRound(room);
    const page = await consolePage(room);
    await button(page, 'Void the round').click();
    await host.send({ type: 'start' });
    await host.send({ type: 'pause', paused: true });
    await see(page.getByText('Round 2 · Live')).toBeVisible();
    await button(dialog(page, 'Void the round'), 'Void the round').click();
    await expectNotice(page, 'moved on');
    expect(state.rounds.map(({ voided }) => voided)).toEqual([false, false]);

    await button(page, 'Earlier rounds').click();
    await checkScreen(page, 'console-earlier-rounds');
    await confirm(dialog(page, 'Earlier rounds'), 'Void the round');
    await expect.poll(() => state.rounds.map(({ voided }) => voided)).toEqual([true, false]);
    expect(state.round.phase).toBe('opening');
  },
);

browserTest('holding Enter on the gold button takes one step', async () => {
  const room = await openRound({ kind: 'predict' });
  const page = await consolePage(room);
  await see(button(page, 'First question')).toBeEnabled();
  await button(page, 'First question').focus();
  await page.keyboard.down('Enter');
  await see(button(page, 'Close and show the answer')).toBeEnabled();
  await button(page, 'Close and show the answer').focus();
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  // Intents are decided in order, so once this one is, any that the key sent have been.
  await button(page, 'Carry on').click();
  await expect.poll(() => room.state.round.paused).toBe(false);
  expect(room.state.round).toMatchObject({ phase: 'question', turn: 1 });
});

browserTest('a setting that was refused or not sent goes back to what it is', async () => {
  const room = await openRound();
  const page = await consolePage(room);
  await page.getByLabel('Teams').selectOption('2 teams');
  await see(page.getByLabel('Teams')).toHaveValue('0');

  await page.context().setOffline(true);
  await see(page.getByText('You are offline')).toBeVisible();
  await page.getByRole('switch', { name: 'Lock the room' }).click();
  await see(page.getByRole('switch', { name: 'Lock the room' })).toHaveJSProperty('checked', false);
  await page.getByRole('radio', { name: '32' }).click();
  await see(page.getByRole('radio', { name: '8', exact: true })).toBeChecked();
  expect(room.state.settings).toMatchObject({ teams: 0, locked: false });
});

browserTest('a real name is corrected, a removal undone, and a removed student erased', async () => {
  const room = await openLobby();
  await joinRoom(room.server, room.code, {});
  await room.host.send({ type: 'setRealName', seat: room.seat, realName: 'Zeo' });
  const { name } = room.state.seats[0];
  const page = await consolePage(room, screens.phone);
  await page.getByRole('button', { name }).click();
  await button(page, 'Correct the real name').click();
  await page.getByLabel('Real name', { exact: true }).fill('Zoë');
  await button(page, 'Save').click();
  await expect.poll(() => room.host.session.you.console.realNames[1]).toBe('Zoë');
  await checkScreen(page, 'console-student-phone');

  await button(page, 'Remove from the room').click();
  await see(page.getByText(`${name} was removed.`)).toBeVisible();
  await see(room.page.getByText('You are in!')).toHaveCount(0);
  await page.getByText('Removed or left (1)').click();
  await checkScreen(page, 'console-removed-phone');
  await button(page, 'Undo').click();
  await see(room.page.getByText('You are in!')).toBeVisible();

  await room.host.send({ type: 'removeSeat', seat: room.seat });
  await page.getByText('Removed or left (1)').click();
  await confirm(page, 'Erase them');
  await expect.poll(() => room.state.seats[0]).toMatchObject({ status: 'erased', student: null });
});

browserTest(
  'in mid-round, a host clears a prank, changes the code and lets people in one by one',
  async () => {
    const room = await openRound({ classmates: 2 });
    const { server, code, host } = room;
    const students = seated(room);
    const page = await consolePage(room);
    await see(page.getByText('Students: 3 of 3 connected')).toBeVisible();
    // Opened from the console, so its browser holds the host's key.
    const projector = await page.context().newPage();
    await projector.goto(`/r/${code}/watch`);
    const stranger = await projectorPage(room, screens.chromebook);
    await see(stranger.getByText('Join at')).toBeVisible();

    const { dateMs } = server.clock;
    server.clock.dateMs = () => dateMs() + 120_000;
    await Promise.all(Array.from({ length: 40 }, () => request(server, `/rooms/${code}/seats`, {})));
    await button(page, 'Unwanted visitors?').click();
    await button(page, 'Joined in the last minute (40)').click();
    const visitors = dialog(page, 'Unwanted visitors');
    await visitors.getByRole('checkbox').first().uncheck();
    await see(button(page, 'Remove 39 people')).toBeVisible();
    await visitors.getByRole('checkbox').first().check();
    await visitors.getByRole('switch', { name: 'Let people in one by one' }).click();
    await confirm(visitors, 'Get a new code');
    await expect.poll(() => host.session.room.code).not.toBe(code);
    const newCode = host.session.room.code;
    await checkScreen(page, 'console-unwanted');
    await button(page, 'Remove 40 people').click();
    await expect.poll(() => seated(room)).toEqual(students);

    for (const following of [page, projector, room.page])
      await expect.poll(() => codeOf(following)).toBe(newCode);
    await see(stranger.getByText('Join at')).toHaveCount(0);
    await projector.reload();
    await see(projector.getByText(`${newCode.slice(0, 3)} ${newCode.slice(3)}`)).toBeVisible();

    for (let i = 0; i < 3; i++) {
      const { token } = await request(server, `/rooms/${newCode}/seats`, {});
      await connect(server, newCode, { role: 'player', token });
    }
    await see(page.getByText('Waiting to come in (3)')).toBeVisible();
    await checkScreen(page, 'console-waiting');
    await button(page, 'Let in').first().click();
    await see(page.getByText('Waiting to come in (2)')).toBeVisible();
    await button(page, 'Turn them all away').click();
    await see(page.getByText('Waiting to come in')).toHaveCount(0);
    expect(seated(room)).toHaveLength(4);

    await page.getByText('Removed or left').click();
    await confirm(page, 'Erase all who did no work');
    await see(page.getByText('Removed or left')).toHaveCount(0);
  },
);

browserTest('the key from a private link is stored by the time the console shows', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const page = await visit(server, 'about:blank');
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if ([...document.querySelectorAll('button')].some(({ textContent }) => textContent === 'Start'))
        window.storedAtFirst ??= Object.values(localStorage).join();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`/r/${code}/host#key=${host.token}`);
  await see(button(page, 'Start')).toBeVisible();
  expect(await page.evaluate(() => window.storedAtFirst)).toContain(host.token);
});
