// What a player draws is what they dragged, and it stays theirs until they release it.
import { expect } from 'vitest';
import { browserTest, button, checkScreen, expectNotice, screens, see } from '../support/browser';
import { finishRound, openRound } from '../support/room-pages';

const phone = (width, height) => ({ ...screens.phone, viewport: { width, height } });
const drawTool = (page) => page.getByRole('button', { name: /^Draw/ });
const releaseButton = (page) => page.getByRole('button', { name: /^Release/ });
const savedShape = (page) =>
  page.evaluate(() => JSON.parse(sessionStorage['deerwood.draft'] ?? '{}').value?.shape ?? []);

/** Each step lists the fingers that are down. The page gets two paints after each, as it does under a real hand. */
async function touch(page, steps) {
  const devTools = await page.context().newCDPSession(page);
  for (const [i, points] of steps.entries()) {
    const type = points.length > (steps[i - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
  await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function dragMouse(page, [x, y], toX) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await see(releaseButton(page)).toBeVisible();
  await page.mouse.move(toX, y, { steps: 4 });
  await page.mouse.up();
}

browserTest.each([
  [360, phone(360, 740)],
  [375, phone(375, 667)],
  [1280, { viewport: { width: 1280, height: 720 } }],
])('at %i px a straight drag draws a straight row', async (width, screen) => {
  const { page } = await openRound({ screen });
  await drawTool(page).click();
  const [x, y] = [width / 2 - 26, screen.viewport.height / 2 - 50];
  if (screen.hasTouch)
    await touch(
      page,
      [0, 13, 26, 39, 52].map((dx) => [[x + dx, y]]),
    );
  else await dragMouse(page, [x, y], x + 70);
  await see(releaseButton(page)).toHaveText(/Release [4-6] deer/);
  const shape = await savedShape(page);
  expect(shape).toEqual(shape.map((_, column) => [column, 0]));
  await checkScreen(page, `draft-${width}`);

  if (!screen.hasTouch) return;
  await touch(page, [
    [[x, y + 40]],
    [
      [x, y + 40],
      [x + 60, y + 40],
    ],
    [
      [x - 20, y + 40],
      [x + 80, y + 40],
    ],
  ]);
  expect(await savedShape(page)).toEqual(shape);
});

browserTest(
  'a draft and the Paste dialog outlive a refresh, a blanking and the end of the round',
  async () => {
    const room = await openRound({ seconds: 10 });
    const { page, host } = room;
    await drawTool(page).click();
    await dragMouse(page, [660, 330], 720);
    const label = await releaseButton(page).innerText();
    await page.getByRole('button', { name: /^Paste/ }).click();
    const box = page.getByLabel('Paste a pattern');
    await box.fill('3o$o');
    await page.reload();
    await see(box).toHaveValue('3o$o');

    await host.send({ type: 'pause', paused: true, blank: true });
    await see(page.getByText('Eyes to the front')).toBeVisible();
    await see(box).toBeHidden();
    await finishRound(room);
    await see(box).toHaveValue('3o$o');
    await see(box).toBeVisible();
    await page.keyboard.press('Escape');
    await host.send({ type: 'start' });
    await see(releaseButton(page)).toHaveText(label);
  },
);

browserTest(
  'a draft that can never be afforded says so, and keys work after a click on the tray',
  async () => {
    const { page, host, state } = await openRound();
    await drawTool(page).click();
    for (const y of [250, 330]) await dragMouse(page, [300, y], 1000);
    await releaseButton(page).click();
    await expectNotice(page, 'You can never have more than 40 deer ready');

    await page.getByRole('button', { name: /^Block/ }).click();
    await host.send({ type: 'pause', paused: false });
    await page.mouse.move(683, 350);
    await page.getByRole('button', { name: /^Glider/ }).hover();
    await page.getByRole('button', { name: /^Glider/ }).click();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect.poll(() => state.round.players[0].placements).toBe(1);
  },
);

browserTest('a deleted stamp can be brought back, and Flip stays where it was', async () => {
  const { page } = await openRound({ screen: screens.phone });
  const flipAt = await button(page, 'Flip (F)').boundingBox();
  await page.getByRole('button', { name: /^Paste/ }).click();
  await page.getByLabel('Paste a pattern').fill('3o$o!');
  await button(page, 'Keep this stamp').click();
  const stamp = page.getByRole('button', { name: /^My stamp/ });
  await see(stamp).toHaveAttribute('aria-pressed', 'true');
  expect(await button(page, 'Flip (F)').boundingBox()).toEqual(flipAt);
  await checkScreen(page, 'own-stamp');
  await button(page, 'Delete this stamp').click();
  await see(stamp).toHaveCount(0);
  await button(page, 'Undo: bring back My stamp').click();
  await see(stamp).toHaveAttribute('aria-pressed', 'true');
});
