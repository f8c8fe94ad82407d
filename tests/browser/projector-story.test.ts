// A class of thirty on the projector: finding oneself, captions, the last half-minute, and the end.
import { secondsLeft } from '@deerwood/shared/rounds/round';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  inMotion,
  screens,
  screenshot,
  see,
  visit,
} from '../support/browser';
import { openRoom } from '../support/client';
import { gatherCrowd } from '../support/crowd';
import { finishRound, projectorPage } from '../support/room-pages';
import { startTestServer } from '../support/server';

/** It has under half the pixels of `screens.projector`, so a round runs on it while nothing is being checked. */
const small = { viewport: { width: 1280, height: 720 } };

async function gatherClass(kind, settings = {}) {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, {
    mode: 'class',
    settings: { plan: [{ kind, counts: true, seconds: 75 }], ...settings },
  });
  const room = { server, code, host, state: await server.stateOf(code) };
  return { ...room, crowd: await gatherCrowd(server, code, 30) };
}

/** Everyone places every five seconds of the round. */
async function playUntil({ server, state, crowd }, isDone) {
  while (!isDone(state.round)) {
    const until = state.round.forest.generation + 40;
    crowd.place();
    await server.clock.runUntil(() => state.round.forest.generation >= until || isDone(state.round), 6);
  }
}

/** Runs in the page. */
const wholeNamesIn = (list) =>
  [...list.querySelectorAll('bdi')]
    .filter((name) => {
      const { right, bottom } = name.getBoundingClientRect();
      return name.scrollWidth <= name.clientWidth && right <= innerWidth && bottom <= innerHeight;
    })
    .map(({ textContent }) => textContent);

browserTest('every student finds their rank, the story is told, and a replay tells it again', async () => {
  const room = await gatherClass('live');
  const { host, state, server, code } = room;
  const page = await projectorPage(room, inMotion(small));
  await see(page.getByText('30 players are here')).toBeVisible();
  await host.send({ type: 'start' });
  const names = state.seats.map(({ name }) => name);
  expect(new Set(names.flatMap((name) => name.split(' '))).size).toBe(60);
  const looks = state.seats.map(({ look }) => look);
  await host.send({ type: 'close' });
  await playUntil(room, ({ forest }) => forest.generation >= 320);
  await see(page.getByRole('status').filter({ hasText: /lead|meadow|top three/ })).toBeVisible();
  await host.send({ type: 'pause', paused: true });
  const ranking = page.getByRole('list', { name: 'Ranking' });
  for (const { viewport } of [small, screens.projector]) {
    await page.setViewportSize(viewport);
    await expect.poll(async () => (await ranking.evaluate(wholeNamesIn)).sort()).toEqual([...names].sort());
    await screenshot(page, `story-projector-${viewport.width}`);
    await see(page.getByText(/^Page \d/)).toHaveCount(0);
  }
  await checkScreen(page, 'story-projector');
  await page.setViewportSize(small.viewport);

  await host.send({ type: 'pause', paused: false });
  await playUntil(room, (round) => secondsLeft(round) <= 29);
  await host.send({ type: 'pause', paused: true });
  // A page that falls far behind is given a snapshot, and hears of nothing that it missed.
  await see(page.getByText(`generation ${state.round.forest.generation}`, { exact: true })).toBeVisible();
  while (secondsLeft(state.round) > 25) await host.send({ type: 'step' });
  await see(page.getByText('25 seconds to go!')).toBeVisible();
  await page.setViewportSize(screens.projector.viewport);
  await checkScreen(page, 'story-projector-late');
  await finishRound(room);

  await see(page.getByRole('img', { name: 'The forest at the end' })).toBeVisible();
  const awards = page.getByRole('list', { name: 'Awards' }).getByRole('listitem');
  await see(awards).toHaveCount(4);
  await checkScreen(page, 'story-projector-end');
  await see(page.getByRole('img', { name: 'The round again, in ten seconds' })).toBeVisible();
  await page.setViewportSize(small.viewport);
  await see(page.getByRole('img', { name: 'The forest at the end' })).toBeVisible();

  const replay = await visit(server, `/r/${code}/replay/1?at=420`);
  await see(replay.getByText('25 seconds to go!')).toBeVisible();
  await replay.keyboard.press('End');
  await see(replay.getByRole('list', { name: 'Awards' }).getByRole('listitem')).toHaveText(
    await awards.allTextContents(),
  );
  const awardsInFirstRow = () =>
    replay
      .getByRole('list', { name: 'Awards' })
      .getByRole('listitem')
      .evaluateAll((all) => all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length);
  expect(await awardsInFirstRow()).toBe(4);
  await checkScreen(replay, 'story-replay-end');
  await replay.setViewportSize(screens.phone.viewport);
  await expect.poll(awardsInFirstRow).toBe(2);
  await screenshot(replay, 'story-replay-end-phone');

  await host.send({ type: 'start' });
  const worn = state.round.players.map(({ seat, colony }) => [
    looks[seat - 1],
    state.round.colonies[colony - 1],
  ]);
  for (const [look, colony] of worn) expect(colony).toMatchObject(look);
});

browserTest(
  'with low ranks hidden and motion unwanted, the end shows no low place and stays still',
  async () => {
    const room = await gatherClass('live', { hideLowRanks: true });
    const { host } = room;
    await host.send({ type: 'start' });
    await host.send({ type: 'close' });
    await playUntil(room, ({ forest }) => forest.generation >= 240);
    const page = await projectorPage(room, { ...small, reducedMotion: 'reduce' });
    await see(page.getByRole('list', { name: 'Ranking' }).getByRole('listitem')).toHaveCount(5);
    await host.send({ type: 'end' });
    await see(page.getByRole('list', { name: 'Awards' })).toContainText('Never gave up');
    await see(page.getByRole('main')).not.toContainText(/\d\dth/);
    await page.waitForTimeout(5500);
    await see(button(page, 'See the round again in ten seconds')).toBeVisible();
    await checkScreen(page, 'story-projector-hidden');
  },
);

browserTest('a Blueprint round ends with the winning designs, and what each grew into', async () => {
  const room = await gatherClass('blueprint');
  await room.host.send({ type: 'start' });
  await expect.poll(() => room.crowd.clients.every(({ session }) => session.round)).toBe(true);
  await room.crowd.design();
  await room.host.send({ type: 'close' });
  await finishRound(room);
  const page = await projectorPage(room);
  const designs = page.getByRole('list', { name: 'The winning designs' }).getByRole('listitem');
  await see(designs).toHaveCount(3);
  await see(designs.first()).toContainText(
    `grew into ${room.state.rounds[0].result.outcomes[0].land.toLocaleString('en')} cells`,
  );
  await checkScreen(page, 'story-projector-designs');
});
