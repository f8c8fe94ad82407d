// A round without a pointer, and what a screen reader is told during it.
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, expectNotice, see, visit } from '../support/browser';
import { makeClass } from '../support/classes';
import { startTestServer } from '../support/server';

async function tabTo(page, target) {
  await see(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reaches it.');
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

browserTest('a whole round can be played by keyboard alone, with a commentary', async () => {
  const server = await startTestServer({ rate: 0.25 });
  const page = await visit(server, '/');
  const heard = (words) =>
    see(page.getByRole('status').filter({ hasText: words })).toBeAttached({ timeout: 120_000 });
  await tabTo(page, button(page, 'Play now'));
  await press(page, 'Enter');
  await see(page.getByRole('application')).toBeFocused();
  const state = await server.stateOf(codeOf(page));
  const placements = () => playerAt(state.round, 1).placements;

  await press(page, 'ArrowRight');
  await heard(/^Empty, your land\. Column \d+, row \d+\.$/);
  await press(page, 'Shift+ArrowRight Shift+ArrowRight Enter');
  await heard('Too far from your land. Place inside the bright area.');
  await press(page, 'Shift+ArrowLeft Shift+ArrowLeft 5 r f Enter');
  await expect.poll(placements).toBe(1);
  await press(page, '0 ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowLeft Enter ArrowLeft Enter g');
  await expect.poll(placements).toBe(2);

  await press(page, '?');
  await see(page.getByRole('dialog', { name: 'Keys' })).toContainText('Follow your herd');
  await checkScreen(page, 'keys');
  await press(page, 'Escape');
  await see(page.getByRole('application')).toBeFocused();
  await tabTo(page, button(page, 'Rules'));
  await press(page, 'Enter');
  await checkScreen(page, 'rules');
  await press(page, 'Escape');

  await server.clock.runUntil(() => state.round.phase === 'running');
  await heard('The forest is running.');
  // The rank comes by the page's own clock, so the forest may crawl meanwhile.
  server.clock.rate = 0.05;
  await heard(/^You are \d\w\w of 4\.$/);
  await server.clock.runUntil(() => state.round.phase === 'results');
  await heard(/The round is over\. You are \d\w\w of 4\./);
  await tabTo(page, button(page, 'Play again'));
  await press(page, 'Enter');
  await expect.poll(() => state.round.number).toBe(2);
});

browserTest(
  "in the Lab, ? lists the bench's keys, and single-key shortcuts can be switched off",
  async () => {
    const page = await visit(await startTestServer(), '/lab');
    await see(button(page, 'Run')).toBeVisible();
    await press(page, '?');
    await see(page.getByRole('dialog', { name: 'Keys' })).toContainText('Jump to a generation');
    await page.getByRole('switch', { name: 'Use single-key shortcuts' }).click();
    await press(page, 'Escape');
    await see(page.locator('dialog')).toHaveCount(0);
    await press(page, 'g ?');
    await see(page.getByRole('dialog')).toHaveAccessibleName('Keys');
  },
);

browserTest('a button that its own press switches off keeps the focus', async () => {
  const server = await startTestServer();
  const page = await visit(server, '/trail');
  // The browser takes the focus from a disabled button as it next draws.
  const drawn = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  async function expectKept(target) {
    await see(target).toBeEnabled();
    await target.press('Enter');
    await see(target).toBeDisabled();
    await drawn();
    await see(target).toBeFocused();
  }
  await page.getByRole('link', { name: 'Start the trail' }).press('Enter');
  await page.getByRole('application').press('Enter');
  await expectKept(button(page, 'Clear'));

  const { key, students, assign } = await makeClass(server);
  await page.goto('/classes');
  await page.getByLabel('Your key').fill(key);
  await press(page, 'Enter');
  await page.getByRole('link', { name: 'Write questions' }).press('Enter');
  for (const kind of ['Words', 'A number']) await button(page, kind).press('Enter');
  const words = page.getByRole('region', { name: /^Question/ }).filter({ hasText: 'Words' });
  for (const name of ['Move down', 'Move up']) await expectKept(button(words, name));
  await press(page, 'Enter');
  await see(page.getByRole('heading', { name: /^\d\./ })).toHaveText(['1. Words', '2. A number']);

  await assign();
  await page.goto(`/work#card=${students[0].card}`);
  await button(page, 'No, it is only mine').press('Enter');
  await page.getByRole('link', { name: 'Quiz' }).press('Enter');
  await page.route('**/hand-in', (route) => drawn().then(() => route.abort()));
  await button(page, 'Hand in').press('Enter');
  await expectNotice(page, 'It is not handed in yet');
  await see(button(page, 'Hand in')).toBeFocused();
});
