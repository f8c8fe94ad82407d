// Whose seat a device is in: when it is shared, when the seat moves, and when the host changes the room.
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, inMotion, screens, see, visit } from '../support/browser';
import { joinRoom, openRoom, request } from '../support/client';
import { consolePage, finishRound, joinPage, openLobby, openRound, playNow } from '../support/room-pages';
import { startTestServer } from '../support/server';

const heading = (page, name) => page.getByRole('heading', { name });
const seatsOf = ({ host }) => host.session.room.seats;
const connectedSeats = (room) => seatsOf(room).flatMap(({ id, connected }) => (connected ? [id] : []));

browserTest(
  'the next child on a shared device is asked, gets a seat of their own, and can hand back',
  async () => {
    const room = await openLobby({ screen: screens.phone });
    const { name } = seatsOf(room)[0];
    await see(heading(room.page, 'You are in!')).toBeVisible();
    const page = await room.page.context().newPage();
    await room.page.close();
    await page.goto(`/r/${room.code}`);
    await see(heading(page, 'Is this you?')).toBeVisible();
    await checkScreen(page, 'is-this-you');
    await button(page, 'Someone else').click();
    await button(page, 'I am new on this device').click();
    await button(page, 'Join').click();
    await expect.poll(() => connectedSeats(room)).toEqual([room.seat + 1]);

    await button(page, 'Your seat').click();
    await checkScreen(page, 'your-seat');
    await button(page, 'Someone else').click();
    await checkScreen(page, 'hand-over');
    await button(page, `I am ${name}`).click();
    await button(page, 'Yes, that is me').click();
    await expect.poll(() => connectedSeats(room)).toEqual([room.seat]);
    expect(seatsOf(room)).toHaveLength(2);

    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await see(heading(page, 'Is this you?')).toBeVisible();
  },
);

browserTest('a card says what is given up, and the old device does not make a second seat', async () => {
  const room = await openRound({ kind: 'predict' });
  const { page } = await joinPage(room, screens.phone);
  const { seatCode } = await room.host.send({ type: 'reissueSeat', seat: room.seat });
  await button(page, 'Your seat').click();
  await button(page, 'I have a card').click();
  await see(page.getByText(`playing as ${seatsOf(room)[1].name}, who will leave the room`)).toBeVisible();
  await page.getByRole('textbox', { name: 'The code on your card' }).fill(seatCode);
  await checkScreen(page, 'seat-code');
  await button(page, 'Give up this seat, and get mine back').click();
  await see(heading(page, 'What happens next?')).toBeVisible();

  await button(room.page, 'Play here instead').click();
  await see(heading(room.page, 'Your seat is not here any more')).toBeVisible();
  await checkScreen(room.page, 'seat-moved');
  await expect
    .poll(() => seatsOf(room).map(({ id, connected }) => [id, connected]))
    .toEqual([[room.seat, true]]);
});

browserTest('a removed student is told so, and is back when restored, also from a fresh seat', async () => {
  const room = await openLobby({ screen: screens.phone });
  const { page, host, seat } = room;
  await host.send({ type: 'removeSeat', seat });
  await see(heading(page, 'You were removed from this room')).toBeVisible();
  await checkScreen(page, 'removed');
  await host.send({ type: 'restoreSeat', seat });
  await see(heading(page, 'You are in!')).toBeVisible();

  await host.send({ type: 'removeSeat', seat });
  await button(page, 'Join as someone new').click();
  await button(page, 'Join').click();
  await expect.poll(() => connectedSeats(room)).toEqual([seat + 1]);
  await host.send({ type: 'restoreSeat', seat });
  await expect.poll(() => connectedSeats(room)).toEqual([seat]);
});

browserTest(
  'someone waits to be let in, and a real name that is too long is said so under its field',
  async () => {
    const server = await startTestServer();
    const { code, host } = await openRoom(server, {
      mode: 'class',
      settings: { approveJoins: true, askRealNames: true },
    });
    const page = await visit(server, `/r/${code}`, screens.phone);
    const realName = page.getByLabel('Your real name');
    await realName.fill('Ada '.repeat(20));
    await button(page, 'Join').click();
    await see(realName).toHaveAccessibleDescription(/can have 60 characters/);
    await realName.fill('Ada L');
    await page.reload();
    await see(realName).toHaveValue('Ada L');
    await button(page, 'Join').click();
    await see(heading(page, 'Waiting to be let in')).toBeVisible();
    await checkScreen(page, 'waiting');
    await expect.poll(() => host.session.you.console.waiting).toHaveLength(1);
    await host.send({ type: 'letIn', seats: [host.session.you.console.waiting[0].id] });
    await see(heading(page, 'You are in!')).toBeVisible();
  },
);

browserTest('a half-typed real name is still there after a round', async () => {
  const room = await openLobby({ seconds: 10 });
  const { page, host } = room;
  await host.send({ type: 'configure', settings: { askRealNames: true } });
  const realName = page.getByRole('textbox', { name: 'Your real name' });
  await realName.fill('Ada Lov');
  await host.send({ type: 'start' });
  await see(realName).toBeHidden();
  await finishRound(room);
  await see(realName).toHaveValue('Ada Lov');
});

browserTest('a seat follows a new code: when open, when offline, and when closed at the time', async () => {
  const room = await openLobby();
  const { page, host, seat } = room;
  const newCode = async () => (await host.send({ type: 'newCode' })).code;
  const second = await newCode();
  await expect.poll(() => codeOf(page)).toBe(second);
  await page.reload();
  await see(heading(page, 'You are in!')).toBeVisible();

  await page.context().setOffline(true);
  await see(page.getByText('You are offline')).toBeVisible();
  const third = await newCode();
  await page.context().setOffline(false);
  await expect.poll(() => codeOf(page)).toBe(third);

  await page.goto('/');
  await page.goto(`/r/${await newCode()}`);
  await see(heading(page, 'You are in!')).toBeVisible();
  expect(seatsOf(room).map(({ id }) => id)).toEqual([seat]);
});

browserTest('a teacher who enters their own code is offered the console', async () => {
  const server = await startTestServer();
  const room = { server, ...(await openRoom(server, { mode: 'class' })) };
  const page = await consolePage(room);
  await expect
    .poll(() => page.evaluate((code) => `deerwood.host.${code}` in localStorage, room.code))
    .toBe(true);
  await page.goto(`/r/${room.code}`);
  await see(heading(page, 'This is your room')).toBeVisible();
  await checkScreen(page, 'own-room');
  await page.getByRole('link', { name: 'Open the console' }).click();
  await see(page).toHaveURL(/\/host$/);
});

browserTest('with storage full, the host is told, and the key outlives a refresh', async () => {
  const page = await visit(await startTestServer(), '/');
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, 'Host a class').click();
  await see(page.getByText('cannot save the room’s key')).toBeVisible();
  await page.reload();
  await see(page.getByRole('link', { name: 'Gradebook' })).toBeVisible();
  await see(page.getByText('cannot save the room’s key')).toBeVisible();
  await checkScreen(page, 'storage-full');
});

browserTest(
  'among friends, removing asks first, 20 W’s fit a phone, and Start takes a double click',
  async () => {
    const server = await startTestServer();
    const page = await visit(server, '/', screens.phone);
    await button(page, 'Play with friends').click();
    await button(page, 'Start').waitFor();
    const name = 'W'.repeat(20);
    const friend = await joinRoom(server, codeOf(page), { name });
    await button(page, `Remove ${name}`).click();
    await button(page, 'Cancel').click();
    await checkScreen(page, 'wide-name');
    expect(friend.session.status).toBe('online');
    await button(page, 'Start').dblclick();
    await see(page.getByText('deer ready')).toBeVisible();
    expect(await page.evaluate(() => window.passingWords.join())).not.toMatch(/cannot be done|moved on/);
  },
);

browserTest('a tap that was meant for the forest does not land on "Play again"', async () => {
  const server = await startTestServer();
  const { page, code } = await playNow(server, inMotion());
  const state = await server.stateOf(code);
  await page.evaluate(() => {
    window.pressedAtOnce = new Promise((resolve) => {
      new MutationObserver(() => {
        const again = [...document.querySelectorAll('button')].find(
          (each) => each.textContent === 'Play again',
        );
        if (!again) return;
        const { x, y, width, height } = again.getBoundingClientRect();
        resolve(again.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
      }).observe(document.body, { childList: true, subtree: true });
    });
  });
  await server.clock.runUntil(() => state.round.phase === 'results');
  expect(await page.evaluate(() => window.pressedAtOnce)).toBe(false);
  await button(page, 'Play again').click();
  await expect.poll(() => state.round.number).toBe(2);
});

browserTest('the host of a damaged room can delete it', async () => {
  const server = await startTestServer();
  const { code, token } = await request(server, '/rooms', { mode: 'class' });
  const { epoch } = (await server.store.open(code)).value;
  await server.store.append(code, epoch, { sequence: 2, events: '[{"ty' });
  const page = await consolePage({ server, code, host: { token } });
  await see(heading(page, 'This room is damaged')).toBeVisible();
  await checkScreen(page, 'damaged');
  await button(page, 'Delete this room').click();
  await button(page.getByRole('dialog'), 'Delete this room').click();
  await see(button(page, 'Play now')).toBeVisible();
  expect((await request(server, `/rooms/${code}`)).error).toBe('roomEnded');
});
