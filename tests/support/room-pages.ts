// Quick ways into a room, for browser tests that are about what happens there.
import { limits } from '@deerwood/shared/limits';
import { expect } from 'vitest';
import { button, codeOf, screens, see, visit } from './browser';
import { joinRoom, openRoom } from './client';
import { startTestServer } from './server';

/** Presses Join on a new page. Resolves to the page and its seat, once the host has seen it connect. */
export async function joinPage({ server, code, host }, screen = screens.chromebook) {
  const seatsBefore = host.session.room.seats.map(({ id }) => id);
  const newSeat = () =>
    host.session.room.seats.find(({ id, connected }) => connected && !seatsBefore.includes(id));
  const page = await visit(server, `/r/${code}`, screen);
  await button(page, 'Join').click();
  await expect.poll(newSeat).toBeDefined();
  return { page, seat: newSeat().id };
}

export const consolePage = ({ server, code, host }, screen = screens.chromebook) =>
  visit(server, `/r/${code}/host#key=${host.token}`, screen);

export const projectorPage = ({ server, code }, screen = screens.projector) =>
  visit(server, `/r/${code}/watch`, screen);

/**
 * A lobby on a server of its own, with one round planned. The host and the `classmates` are sockets, and
 * `page` is a player who came before them. `state` is the server's own record of the room.
 */
export async function openLobby({
  kind = 'live',
  seconds = 60,
  mode = 'class',
  settings = {},
  classmates: count = 0,
  screen = screens.chromebook,
} = {}) {
  const server = await startTestServer();
  const plan = [{ kind, counts: true, seconds }];
  const { code, host } = await openRoom(server, { mode, settings: { plan, ...settings } });
  const room = { server, code, host, state: await server.stateOf(code) };
  const player = await joinPage(room, screen);
  const classmates = [];
  while (classmates.length < count) classmates.push(await joinRoom(server, code));
  return { ...room, ...player, classmates };
}

/** `openLobby`, with its round started and paused in its first phase, so that a slow machine misses nothing. */
export async function openRound(options = {}) {
  const room = await openLobby(options);
  const answers = await Promise.all([
    room.host.send({ type: 'start' }),
    room.host.send({ type: 'pause', paused: true }),
  ]);
  expect(answers).toEqual([{ ok: true }, { ok: true }]);
  return room;
}

/** Plays the rest of the round at high speed, through every phase, up to its results. Countdowns are cut short. */
export async function finishRound({ server, host, state }) {
  await host.send({ type: 'pause', paused: false });
  const finishing = server.clock.runUntil(() => state.round.phase === 'results');
  while (state.round.countdown > 0) await host.send({ type: 'close' });
  // A Blueprint's length is fixed in generations, and its tests are not about its pace.
  if (state.round.kind === 'blueprint')
    await host.send({ type: 'speed', speed: limits.generationsPerSecond });
  await finishing;
  await expect.poll(() => host.session.round.phase).toBe('results');
}

/** Presses "Play now" on the opening screen. Resolves once the page is in its round against bots. */
export async function playNow(server, screen = screens.chromebook) {
  const page = await visit(server, '/', screen);
  await button(page, 'Play now').click();
  await see(page.getByRole('application')).toBeVisible();
  return { page, code: codeOf(page) };
}

/** For a lone player who has placed: ends the opening, unless on a slow machine it has run out already. */
export async function startNow(page) {
  const running = page.getByText(/^generation \d+$/);
  await see(button(page, 'Start now').or(running)).toBeVisible();
  await button(page, 'Start now').evaluateAll(([start]) => start?.click());
  await see(running).toBeVisible();
}
