// Nothing made on the bench is lost: to another tab, a link, a change of settings, or a button meant for the scratch space.
import { createRule } from '@deerwood/shared/life/rule';
import { step } from '@deerwood/shared/life/step';
import { drawRows } from '@deerwood/shared/patterns/make-files';
import { patternOfForest } from '@deerwood/shared/patterns/pattern';
import { labLink, unpackSetUp } from '@deerwood/shared/set-up/link';
import { createSetUp, forestOf } from '@deerwood/shared/set-up/set-up';
import { expect } from 'vitest';
import { fixtureJson } from '../release/fixtures';
import { browserTest, checkScreen, expectNotice, screens, screenshot, see, visit } from '../support/browser';
import { benchOn, openBench, setUpFrom } from '../support/lab-bench';
import { openLobby } from '../support/room-pages';
import { startTestServer } from '../support/server';

const empty = createSetUp({ width: 5, height: 3 });
const blinker = '....... ....... ..OOO.. ....... .......';
const scratchSize = { width: 40, height: 30 };

async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return benchOn(tab, empty);
}

browserTest('two tabs each keep their own set-up and scratch space, and can open each other’s', async () => {
  const first = await openBench(empty);
  await first.drag([0, 0], [1, 0]);
  await first.page.reload();
  const second = await newTab(first.page, '/lab');
  expect(await second.picture()).toBe('OO... ..... .....');
  await second.drag([4, 2], [4, 2]);
  for (const [tab, end] of [
    [first, 22],
    [second, 20],
  ]) {
    await tab.press('Scratch space');
    await tab.drag([19, 15], [end, 15], scratchSize);
    await tab.page.reload();
  }

  await first.page.reload();
  expect(await first.picture()).toBe('OO... ..... .....');
  await first.press('Scratch space');
  expect(await first.picture()).toMatch(/^[. ]+OOOO[. ]+$/);
  expect(await second.picture()).toBe('OO... ..... ....O');

  await second.press('New');
  await second.page.getByText('Your earlier forests').click();
  await checkScreen(second.page, 'lab-earlier');
  await second.press('2 deer in 5 × 3');
  expect(await second.picture()).toBe('OO... ..... .....');
  await see(second.button('3 deer in 5 × 3')).toBeVisible();
});

browserTest(
  'a friend’s link in another tab leaves one’s own drawing, even once both are closed',
  async () => {
    const own = await openBench(empty);
    await own.drag([0, 1], [2, 1]);
    await own.page.goto('/');
    const friends = await newTab(own.page, labLink(setUpFrom(blinker)));
    await friends.jump(3);
    await friends.page.reload();
    await friends.atGeneration(3);
    await friends.page.goto('/');

    const later = await newTab(own.page, '/lab');
    await later.atGeneration(0);
    expect(await later.picture()).toBe('..... OOO.. .....');
  },
);

browserTest('what release 0.1.0 stored opens whole', async () => {
  const page = await visit(await startTestServer(), '/');
  const stored = fixtureJson('browser-storage.json').localStorage;
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  const packed = JSON.parse(stored['deerwood.lab.bench.forests']).value;
  function pictureOf(part, steps = 0) {
    const forest = forestOf(unpackSetUp(packed[part]).value);
    for (let i = 0; i < steps; i++) step(forest);
    return drawRows(patternOfForest(forest), '.', 'O').join(' ');
  }

  const { page: tab, press, says, picture, atGeneration } = await newTab(page, '/lab');
  await atGeneration(3);
  await says('Flat out');
  await says('Newborn');
  expect(await picture()).toBe(pictureOf('changed', 1));
  await press('Reset to the set-up');
  expect(await picture()).toBe(pictureOf('setUp'));
  await press('Shapes');
  await says('Sugar cube');
  await tab.reload();
  await press('Scratch space');
  expect(await picture()).toBe(pictureOf('scratch'));
});

browserTest(
  'a pattern keeps the rule, a new size keeps the drawing, and the edges put back keep the run',
  async () => {
    const highLife = setUpFrom(blinker, { rule: createRule([3, 6], [2, 3]) });
    const { page, press, says, drag, jump, picture, atGeneration } = await openBench(highLife);
    await jump(40);
    await jump(21);
    await press('New');
    await page.getByRole('radio', { name: 'Island' }).check();
    await page.getByRole('radio', { name: 'Torus' }).check();
    await atGeneration(21);
    await press('Graph');
    await says('Generations 0 to 40');
    await press('Step back');
    await atGeneration(20);

    await drag([0, 0], [0, 0]);
    await press('New');
    const setWidth = async (cells) => {
      await page.getByRole('textbox', { name: 'Width' }).fill(cells);
      await page.keyboard.press('Enter');
    };
    await setWidth('3');
    await expectNotice(page, 'Some deer did not fit.');
    await setWidth('9');
    expect(await picture()).toBe('.O....... ......... ...OOO... ......... .........');

    await page.getByRole('radio', { name: 'Pattern' }).check();
    await press('Glider');
    await expectNotice(page, 'Your rule is B36/S23');
    await press('Rules');
    await see(page.getByLabel('Written short')).toHaveValue('B36/S23');
  },
);

browserTest('on a phone, Paste, Shapes, Share, Open and Clear all act on the scratch space', async () => {
  const { page, press, says, saved, picture, clipboard } = await openBench(setUpFrom(blinker), screens.phone);
  await press('Scratch space');
  await checkScreen(page, 'lab-scratch-phone');
  await press('Paste a pattern');
  await page.getByRole('dialog').getByRole('textbox').fill('Dear diary');
  await press('Add these deer');
  await see(page.getByRole('dialog').getByRole('alert')).toContainText(/line 1/i);
  await checkScreen(page, 'lab-paste-phone');
  await page.getByRole('dialog').getByRole('textbox').fill('2o$2o!');
  await press('Add these deer');
  await press('Let go');

  await press('Shapes');
  await page.getByRole('button', { name: /^Block/ }).click();
  await says('In the scratch space');
  await see(page.getByRole('button', { name: /^Blinker/ })).toBeHidden();
  await press('Share');
  expect(String(await saved('For Golly (RLE)'))).toContain('x = 40, y = 30');
  await press('Copy a link');
  expect(unpackSetUp(new URL(await clipboard()).hash).value).toMatchObject(scratchSize);

  await press('New');
  await page.getByRole('radio', { name: 'File' }).check();
  await page.getByLabel('Or paste cells').fill('5o!');
  await press('Open this text');
  expect(await picture()).toMatch(/^[. ]+OOOOO[. ]+$/);
  await page.getByRole('radio', { name: 'Empty' }).check();
  await press('Clear the scratch space');
  expect(await picture()).not.toContain('O');
  await press('New');
  await press('Back');
  expect(await picture()).toBe(blinker);
});

browserTest(
  'in a class lesson, Share has no way out of the room, and results outlast Next and Back',
  async () => {
    const room = await openLobby({ screen: { ...screens.phone, viewport: { width: 360, height: 640 } } });
    await room.host.send({ type: 'lesson', lesson: 'density-and-edges' });
    const { page, board, button, press } = await benchOn(room.page);
    await press('Share');
    await see(button('Copy a link')).toBeVisible();
    await see(button('With friends')).toHaveCount(0);
    await see(board).toBeInViewport({ ratio: 0.99 });
    await screenshot(page, 'lab-class-share');

    await press('Next');
    await page.getByRole('radio', { name: '32 × 32' }).check();
    await press('Run the experiment');
    await press('Next');
    await press('Back');
    await see(button('Save as CSV')).toBeVisible();
    await see(page.getByRole('columnheader', { name: '32 × 32' })).toBeVisible();
    await see(page.getByText('Stopped after')).toBeHidden();
  },
);
