// The trail, the daily forest and the profile, by touch and by keyboard.
import { dailyOn } from '@deerwood/shared/puzzles/daily';
import { writeDare } from '@deerwood/shared/puzzles/daily-link';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, screens, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';

const smallPhone = { ...screens.phone, viewport: { width: 360, height: 640 } };
const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
const board = (page) => page.getByRole('application');

async function press(page, keys) {
  for (const key of keys.split(' ')) await board(page).press(key);
}

/** Taps so many pixels from the middle of the board. */
async function tap(page, dx, dy) {
  const { x, y, width, height } = await board(page).boundingBox();
  await page.touchscreen.tap(x + width / 2 + dx, y + height / 2 + dy);
}

browserTest(
  'the first puzzle by keyboard: a miss, a rewind, three stars, and progress that is kept',
  async () => {
    const page = await visit(await startTestServer(), '/');
    await link(page, /^The trail/).click();
    await checkScreen(page, 'trail');
    await link(page, 'Start the trail').click();
    await press(page, 'Enter g');
    await see(page.getByText('No deer are left.')).toBeVisible();
    await page.getByRole('slider', { name: 'Rewind' }).press('Home');
    await see(page.getByText('generation 0 of 8')).toBeVisible();
    await press(page, 'g ArrowRight Enter ArrowDown Enter ArrowDown Enter');
    await see(page.getByText('No deer left', { exact: true })).toBeVisible();
    await checkScreen(page, 'trail-drawing');
    await press(page, 'g');
    await see(page.getByRole('status').getByRole('img', { name: '3 stars' })).toBeVisible();
    await checkScreen(page, 'trail-solved');

    await page.reload();
    await see(page.getByText('No deer left', { exact: true })).toBeVisible();
    await page.goto('/');
    await see(page.getByText('3 of 54 stars')).toBeVisible();
    await link(page, /^The trail/).click();
    await see(link(page, 'Next: Wake the herd')).toBeVisible();
  },
);

browserTest('a stamp by touch: placed, turned, nudged and run, with a hint', async () => {
  const page = await visit(await startTestServer(), '/trail/open-ground', smallPhone);
  await button(page, 'Hint').tap();
  await see(page.getByRole('dialog')).toContainText('Go as far out as you can');
  await button(page, 'Close').tap();
  await tap(page, 120, 0);
  await button(page, 'Run').tap();
  await see(page.getByText('Too far from your land').first()).toBeVisible();
  await tap(page, 20, 0);
  for (const name of ['Turn (R)', 'Move it up']) await button(page, name).tap();
  await checkScreen(page, 'trail-stamp-phone');
  await button(page, 'Run').tap();
  await see(page.getByText(/^You won \d+ cells/)).toBeVisible();
  await checkScreen(page, 'trail-result-phone');
  await button(page, 'Try again').tap();
  await see(button(page, 'Run')).toBeVisible();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('/trail/three-meadows');
  await see(button(page, 'Run')).toBeVisible();
  await checkScreen(page, 'trail-landscape');
  await page.setViewportSize(smallPhone.viewport);
  await checkScreen(page, 'trail-three-stamps');
});

browserTest('the daily is of the local date, is shared without spoiling, and dares a friend', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/', { ...smallPhone, timezoneId: 'Pacific/Auckland' });
  await page.clock.setSystemTime('2027-03-04T20:00:00Z');
  await link(page, /^Daily forest/).tap();
  await see(page.getByText(/^5 March: place your deer/)).toBeVisible();
  await tap(page, 50, 0);
  await checkScreen(page, 'daily-phone');
  await button(page, 'Run').tap();
  const score = /\d+/.exec(await page.getByText(/^You won/).innerText())[0];
  await checkScreen(page, 'daily-result-phone');
  await button(page, 'Share').tap();
  await see(page.getByRole('dialog')).toContainText(`${score} cells in 1 try`);
  await checkScreen(page, 'daily-share');
  await page.evaluate(() => {
    DataTransfer.prototype.setData = (_, text) => (window.copied = text);
  });
  await button(page, 'Copy a link that dares a friend').tap();
  const dare = new URL(await page.evaluate(() => window.copied));

  const friend = await visit(server, 'about:blank', { ...screens.chromebook, timezoneId: 'America/Lima' });
  await friend.clock.setSystemTime('2027-03-04T20:00:00Z');
  await friend.goto(dare.pathname + dare.hash);
  await see(friend.getByText(`Your friend won ${score} cells`)).toBeVisible();
  await see(button(friend, 'Watch it')).toHaveCount(0);
  await press(friend, 'Enter g');
  await see(button(friend, 'Watch it')).toBeVisible();
  await checkScreen(friend, 'daily-dare');
  await button(friend, 'Watch it').click();
  await friend.getByRole('slider').press('End');
  await see(friend.getByText(`${score} in all`)).toBeVisible();

  await button(friend, 'Back to your forest').click();
  await button(friend, 'Yesterday’s gold').click();
  await friend.getByRole('slider').press('End');
  await see(friend.getByText(`${dailyOn('2027-03-03').puzzle.marks[2]} in all`)).toBeVisible();
  await checkScreen(friend, 'daily-gold');

  for (const [fragment, cause] of [
    [dare.hash.slice(1, -3), 'missing or changed'],
    [writeDare({ date: '2027-03-05', attempt: [[[0, 0]]] }), 'missing or changed'],
    [dare.hash.slice(1).replace('03-05', '03-09'), 'has not come yet'],
  ]) {
    await friend.goto(`/daily#${fragment}`);
    await see(friend.getByText(cause)).toBeVisible();
    await button(friend, 'Play today’s forest').click();
    await see(friend.getByText(/^4 March: place/)).toBeVisible();
  }
});

browserTest('a profile is offered to a room, can be handed over and back, and erased', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/', smallPhone);
  await checkScreen(page, 'home-small-phone');
  await link(page, 'Profile').tap();
  await page.getByLabel('Your name', { exact: true }).fill('Zoë');
  for (const name of ['Violet', 'Dots', 'Fox', 'Keen'])
    await page.getByRole('radio', { name, exact: true }).check();
  await see(page.getByRole('radio', { name: 'Cup' })).toHaveCount(0);
  await checkScreen(page, 'profile-phone');
  await link(page, 'Back').tap();
  await button(page, 'Play now').tap();
  await see(board(page)).toBeVisible();
  const { seats } = await server.stateOf(codeOf(page));
  expect(seats[0]).toMatchObject({ name: 'Zoë', look: { colour: 2, texture: 1, emblem: 24 } });
  expect(seats.map(({ bot }) => bot)).toEqual([null, 'keen', 'keen', 'keen']);

  await page.setViewportSize(screens.chromebook.viewport);
  await page.goto('/profile');
  await checkScreen(page, 'profile');
  await button(page, 'Someone else').tap();
  await button(page, 'I am new on this device').tap();
  await see(page.getByLabel('Your name', { exact: true })).not.toHaveValue('Zoë');
  await button(page, 'Someone else').tap();
  await button(page, 'I am Zoë').tap();
  await see(page.getByRole('radio', { name: 'Fox' })).toBeChecked();
  await button(page, 'Erase all that is mine').tap();
  await button(page.getByRole('dialog'), 'Erase all that is mine').tap();
  await see(link(page, 'Profile')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
    /Zoë|player\./,
  );
});
