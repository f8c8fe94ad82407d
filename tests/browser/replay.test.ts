// Replays in Chromium: from the results to the replay, to a file and back, and on to the Lab.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { forestChecksum } from '@deerwood/shared/life/checksum';
import { packReplay } from '@deerwood/shared/replay/file';
import { unpackSetUp } from '@deerwood/shared/set-up/link';
import { forestOf } from '@deerwood/shared/set-up/set-up';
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
import { recordRound } from '../support/recorded-round';
import { finishRound } from '../support/room-pages';
import { startTestServer } from '../support/server';

const fixture = (kind) =>
  fileURLToPath(new URL(`../fixtures/replays/format-1-${kind}.deerwood`, import.meta.url));
const slider = (page) => page.getByRole('slider', { name: 'Moment of the round' });
const ranks = (page) => page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
const choose = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const named = (name, bytes) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });

async function newTab(page, click) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), click.click()]);
  return tab;
}

browserTest(
  'a player watches the replay, keeps their place, and takes it to a file and to the Lab',
  async () => {
    const server = await startTestServer();
    const plan = [{ kind: 'live', counts: true, seconds: 30 }];
    const { code, host } = await openRoom(server, { mode: 'class', settings: { plan, hideLowRanks: true } });
    const crowd = await gatherCrowd(server, code, 7);
    const player = await visit(server, `/r/${code}`, inMotion());
    await button(player, 'Join').click();
    await expect.poll(() => host.session.room.seats.filter(({ connected }) => connected).length).toBe(8);
    await host.send({ type: 'start' });
    await expect.poll(() => crowd.clients.every(({ session }) => session.round)).toBe(true);
    crowd.place();
    await finishRound({ server, host, state: await server.stateOf(code) });
    const ranking = async (page) => (await ranks(page).allInnerTexts()).join();

    const page = await newTab(player, player.getByRole('link', { name: 'Watch the replay' }));
    await see(slider(page)).not.toHaveValue('0');
    await page.keyboard.press('End');
    await see(page.getByText('generation 240 of 240')).toBeVisible();
    await expect.poll(() => ranking(page)).toBe(await ranking(player));
    expect(await ranks(page).count()).toBeLessThanOrEqual(4);
    await see(ranks(page).filter({ hasText: /You/ })).toHaveCount(1);
    await checkScreen(page, 'replay');

    const lab = await newTab(page, button(page, 'Open this moment in the Lab'));
    await lab.waitForURL(/\/lab#/);
    const setUp = unpackSetUp(new URL(lab.url()).hash).value;
    const { forest, colonies } = host.session.round;
    expect(forestChecksum(forestOf(setUp))).toBe(forestChecksum(forest));
    expect(setUp.colonies).toEqual(colonies.map(({ id, colour }) => ({ id, colour })));
    await lab.close();

    await page.keyboard.press('ArrowLeft');
    await see(page.getByText('generation 239 of 240')).toBeVisible();
    await slider(page).fill('3');
    await button(page, 'Step on (→)').click();
    await see(page.getByText('generation 4 of 240')).toBeVisible();
    expect(await ranking(page)).not.toBe(await ranking(player));
    for (const key of [']', ']', ']', 'k']) await page.keyboard.press(key);
    await see(page.getByLabel('Speed').locator(':checked')).toHaveText('× 8');
    await see(button(page, 'Play again (K)')).toBeVisible();

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    await page.goto(`/r/${code}/replay/2`);
    await see(page.getByText('That round has no replay.')).toBeVisible();
    await checkScreen(page, 'replay-missing');
    await page.goto('/');
    await page.getByRole('link', { name: 'Open a saved replay' }).click();
    await choose(page, await download.path());
    await see(slider(page)).toHaveAttribute('max', '240');
    await see(ranks(page)).toHaveCount(3);

    await host.send({ type: 'start' });
    await see(player.getByText('deer ready')).toBeVisible();
  },
);

browserTest('files of each kind open on a phone, and bad ones are refused with the cause', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/replay', screens.phone);
  const whole = readFileSync(fixture('live'));
  for (const [bytes, cause] of [
    [whole.subarray(0, -1), 'Its end is missing'],
    [Buffer.from(whole).fill(7, 100, 104), 'changed or damaged'],
    ['Deerwood replay 2\n', 'newer Deerwood'],
    ['<b>homework</b>', 'not a Deerwood replay'],
  ]) {
    await choose(page, named('<i>mine</i>', bytes));
    await see(page.getByRole('alert')).toContainText(cause);
  }
  await see(page.getByRole('alert')).toContainText('<i>mine</i>');
  await checkScreen(page, 'replay-refused-phone');

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], 'dropped'));
      return dropped;
    },
    [...whole],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await slider(page).fill('250');
  await see(page.getByText('generation 250 of')).toBeVisible();
  await checkScreen(page, 'replay-phone');
  for (const [width, height] of [
    [667, 375],
    [740, 300],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const forest = page.getByRole('img', { name: 'The forest' });
    await expect.poll(async () => (await forest.boundingBox()).height).toBeGreaterThan(0.65 * height);
    for (const part of [forest, slider(page), page.getByLabel('Speed')])
      await see(part).toBeInViewport({ ratio: 0.99 });
    await checkScreen(page, `replay-landscape-${width}`);
  }
  await page.setViewportSize(screens.phone.viewport);

  await choose(page, fixture('blueprint'));
  await see(slider(page)).toHaveAttribute('max', '400');
  await choose(page, fixture('predict'));
  await see(slider(page)).toHaveAttribute('max', '11');
  await slider(page).fill('3');
  await see(slider(page)).toHaveAttribute('aria-valuetext', 'Question 2');
  await button(page, 'Step on (→)').tap();
  await see(slider(page)).toHaveAttribute('aria-valuetext', 'Answer 2');
  await checkScreen(page, 'replay-predict-phone');
  await page.setViewportSize({ width: 667, height: 375 });
  await checkScreen(page, 'replay-predict-landscape');
  await page.setViewportSize(screens.chromebook.viewport);
  await checkScreen(page, 'replay-predict');
});

browserTest(
  'a file that is dear to compute shows progress and can be cancelled, and a longer one is refused',
  async () => {
    const { replay } = recordRound({ players: 1, seconds: 1 });
    const [, setup] = replay.events[0];
    const heaviest = {
      ...setup,
      grid: { width: 512, height: 512, edges: 'torus' },
      rule: { birth: 4, survival: 0 },
      wild: { percent: 50, cells: [] },
      rules: { ...setup.rules, generations: 20_000 },
    };
    const events = [
      ['begin', heaviest],
      ['wait', 120],
      ['step', 20_000],
    ];
    const page = await visit(await startTestServer(), '/replay');
    await choose(page, named('heavy', packReplay({ ...replay, events })));
    await see(page.getByText(/^1[1-9]% ready$/)).toBeVisible();
    await screenshot(page, 'replay-opening');
    await button(page, 'Cancel').click();
    await see(page.getByRole('progressbar')).toBeHidden();
    await choose(page, named('longer', packReplay({ ...replay, events: [...events, ['step', 100]] })));
    await see(page.getByRole('alert')).toContainText('a round can last 20,000 generations');
    await choose(page, fixture('blueprint'));
    await see(slider(page)).toHaveAttribute('max', '400');
  },
);
