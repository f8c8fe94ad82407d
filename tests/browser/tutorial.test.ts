// The tutorial in Chromium, by mouse, touch and keyboard, and how it gives way to a round.
import {
  browserTest,
  button,
  checkScreen,
  expectNotice,
  inMotion,
  screens,
  see,
  visit,
} from '../support/browser';
import { openRoom } from '../support/client';
import { startTestServer } from '../support/server';

const results = [
  'It died of loneliness',
  'A block stays',
  'A glider travels',
  'It bursts, and takes land',
  'You pushed them back',
];
/** The test by mouse watches each step at its real pace, and the others run the page's clock on by this much. */
const longestStepMs = 6000;
const board = (page) => page.getByRole('application');
const heading = (page, name) => page.getByRole('heading', { name });

async function playThrough(page, name, place, goOn) {
  for (const [i, result] of results.entries()) {
    await see(page.getByText(`Step ${i + 1} of 5`)).toBeVisible();
    await see(board(page)).toBeFocused();
    await place(i);
    await see(heading(page, result)).toBeVisible();
    if (i % 2 === 0) await checkScreen(page, `${name}-${i + 1}`);
    await goOn(button(page, /^(Next|Play now|I am ready)$/));
  }
}

async function joinLobby(server, mode, screen) {
  const { code, host } = await openRoom(server, { mode });
  const page = await visit(server, 'about:blank', screen);
  await page.clock.install();
  await page.goto(`/r/${code}`);
  await button(page, 'Join').click();
  return { host, page };
}

browserTest('by mouse, from the opening screen into a first round', async () => {
  const page = await visit(await startTestServer(), '/', inMotion());
  await page.getByRole('link', { name: 'Learn in a minute' }).click();
  await button(page, 'Skip').click();
  await page.getByRole('link', { name: 'Learn in a minute' }).click();
  async function place(step) {
    if (step === 4) {
      const { width, height } = await board(page).boundingBox();
      await board(page).click({ position: { x: width / 2 + height / 3, y: height / 2 } });
      await expectNotice(page, 'Too far from your land.');
      await checkScreen(page, 'learn-refused');
    }
    await board(page).click();
  }
  await playThrough(page, 'learn', place, (next) => next.click());
  await see(page.getByText('deer ready')).toBeVisible();
});

browserTest("by touch, in a class's lobby", async () => {
  const { page } = await joinLobby(await startTestServer(), 'class', screens.phone);
  await button(page, 'Learn in a minute').tap();
  async function place(step) {
    await board(page).tap();
    if (step === 3) await checkScreen(page, 'learn-phone-ghost');
    await board(page).tap();
    await page.clock.runFor(longestStepMs);
  }
  await playThrough(page, 'learn-phone', place, (next) => next.tap());
  await see(page.getByRole('dialog')).toHaveCount(0);
});

browserTest("by keyboard, in a friends' lobby, until the round starts", async () => {
  const { host, page } = await joinLobby(await startTestServer(), 'friends');
  await button(page, 'Learn in a minute').press('Enter');
  async function place(step) {
    await page.keyboard.press('ArrowLeft');
    if (step === 0)
      await see(page.getByRole('dialog')).toContainText(/Empty, your land\. Column \d+, row \d+/);
    for (const key of ['r', 'Enter']) await page.keyboard.press(key);
    await page.clock.runFor(longestStepMs);
  }
  await playThrough(page, 'learn-keys', place, async (next) => {
    await see(next).toBeFocused();
    await page.keyboard.press('Enter');
  });
  await see(button(page, 'Learn in a minute')).toBeFocused();

  await page.keyboard.press('Enter');
  await see(heading(page, 'Place one deer')).toBeVisible();
  await host.send({ type: 'start' });
  await see(page.getByRole('dialog')).toHaveCount(0);
  await see(page.getByText('deer ready')).toBeVisible();
  await see(board(page)).toBeFocused();
});
