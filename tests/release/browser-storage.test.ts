// A browser that used the release finds its seats, keys, work and preferences in today's pages.
import { expect } from 'vitest';
import { browserTest, button, see, visit } from '../support/browser';
import { request } from '../support/client';
import { benchOn } from '../support/lab-bench';
import { fixtureJson, serveReleasedDatabase } from './fixtures';

const released = fixtureJson('browser-storage.json');
const { rooms } = fixtureJson('answers.json');
const storedValue = (key) => JSON.parse(released.localStorage[`deerwood.${key}`]).value;

async function returningBrowser() {
  const server = await serveReleasedDatabase();
  const page = await visit(server, '/healthz');
  await page.evaluate((stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
  }, released);
  // A seat in a class asks who is there after an absence.
  await page.addLocatorHandler(button(page, 'Yes, that is me'), (yes) => yes.click());
  return { server, page };
}

const answersOn = (page) => page.getByRole('textbox').evaluateAll((boxes) => boxes.map(({ value }) => value));

async function expectBench(page, generation) {
  const bench = await benchOn(page);
  await bench.atGeneration(generation);
  const speed = page.getByRole('slider', { name: 'Speed' });
  await see(speed).toHaveValue(await speed.getAttribute('max'));
  await bench.press('View');
  await see(page.getByRole('radio', { name: /^Age/ })).toBeChecked();
  return bench;
}

browserTest('seats, keys, stamps and answers that were never sent', async () => {
  const { server, page } = await returningBrowser();
  const { played, unanswered, now, hosted } = released.rooms;

  await page.clock.setSystemTime(storedValue('lastRoom').atMs + 60_000);
  await page.goto('/');
  await see(page.locator('html')).toHaveAttribute('data-theme', 'daylight');
  await page.locator(`a[href="/r/${hosted}/host"]`).click();
  await see(button(page, 'Console')).toBeVisible();

  await page.goto(`/r/${now}`);
  await see(page.getByRole('button', { name: /^Little boat/ })).toBeVisible();
  await see(button(page, 'Turn sound off')).toBeVisible();

  await page.goto(`/r/${unanswered}`);
  await see(page.getByText(rooms.unanswered.room.seats[0].name).first()).toBeVisible();
  await see(page.getByText('You are in!')).toBeVisible();
  expect(await request(server, `/rooms/${unanswered}`)).toMatchObject({ players: 1 });

  await page.goto(`/r/${played}`);
  await expectBench(page, 6);
  expect(await answersOn(page)).toEqual(['Sent in class', 'Typed while offline']);
  const report = () =>
    request(server, `/rooms/${played}/report`, undefined, { Authorization: `Bearer ${rooms.played.key}` });
  await expect
    .poll(async () => (await report()).lessons[0].answers[1]['after-10'])
    .toBe('Typed while offline');
});

browserTest('the bench, a lesson and a challenge', async () => {
  const { page } = await returningBrowser();
  await page.goto('/lab');
  const bench = await expectBench(page, 3);
  await bench.press('Step back');
  await bench.atGeneration(2);
  expect((await bench.picture()).match(/O/g)).toHaveLength(8);
  await bench.press('Reset to the set-up');
  await bench.atGeneration(0);
  expect(await bench.picture()).toContain('.OO......... .OO....OOO..');
  await bench.press('Shapes');
  await see(page.getByRole('button', { name: /^Sugar cube/ })).toBeVisible();
  await bench.press('Scratch space');
  expect((await bench.picture()).match(/O+/g)).toEqual(['OOOO']);
  await bench.board.press('?');
  await see(page.getByRole('switch', { name: 'Use single-key shortcuts' })).not.toBeChecked();

  await page.goto('/lab/lessons/four-rules');
  await expectBench(page, 5);
  expect(await answersOn(page)).toEqual(['A ring, on my own', '']);
  await page.getByRole('button', { name: 'Back' }).first().click();
  await see(page.getByRole('button', { name: /^Row/, pressed: true })).toHaveCount(7);

  await page.goto('/lab/challenges/stop-the-glider');
  await see(page.getByText('3 deer left')).toBeVisible();
  await button(page, 'Run').click();
  await see(page.getByText('All is calm at generation 10.')).toBeVisible();
});

browserTest('a solved challenge has its star on the trail', async () => {
  const { page } = await returningBrowser();
  await page.goto('/trail');
  await see(page.getByRole('link', { name: 'Stop the glider 1 star' })).toBeVisible();
});
