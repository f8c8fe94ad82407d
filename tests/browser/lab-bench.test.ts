// Running a forest on the bench, reading what it does, and taking it elsewhere.

import { cellsOf } from '@deerwood/shared/life/cells';
import { createForest, placeCells } from '@deerwood/shared/life/forest';
import { step } from '@deerwood/shared/life/step';
import { drawRows } from '@deerwood/shared/patterns/make-files';
import { patternOfForest } from '@deerwood/shared/patterns/pattern';
import { labLink, unpackSetUp } from '@deerwood/shared/set-up/link';
import { forestOf, randomSetUp, setUpOf } from '@deerwood/shared/set-up/set-up';
import { expect } from 'vitest';
import {
  browserTest,
  checkScreen,
  expectAccessible,
  expectNotice,
  screens,
  screenshot,
  see,
  visit,
} from '../support/browser';
import { openBench, setUpFrom } from '../support/lab-bench';

const blockAndBlinker = '............ .OO......... .OO....OOO.. ............ ............ ............';

function after(setUp, generations) {
  const forest = forestOf(setUp);
  for (let i = 0; i < generations; i++) step(forest);
  return forest;
}

browserTest(
  'running, stepping back, scrubbing, jumping and refreshing all show the right forest',
  async () => {
    const setUp = randomSetUp({ width: 70, height: 50, seed: 11 }, 35);
    const { page, press, jump, picture, atGeneration } = await openBench(setUp);
    async function expectAt(generation) {
      await atGeneration(generation);
      expect(await picture()).toBe(drawRows(patternOfForest(after(setUp, generation)), '.', 'O').join(' '));
    }
    const shown = async () =>
      Number((await page.getByTitle('Jump to a generation').innerText()).replace(/\D/g, ''));
    await page.getByLabel('Speed').press('End');
    await press('Run');
    await expect.poll(shown).toBeGreaterThan(500);
    await press('Pause');
    const paused = await shown();
    await expectAt(paused);
    await press('Step back');
    await expectAt(paused - 1);
    await page.getByLabel('Move through time').fill('77');
    await expectAt(77);
    await jump(321);
    await page.reload();
    await expectAt(321);
    await press('Reset to the set-up');
    await expectAt(0);
  },
);

browserTest('a run stops, and says so, when the forest dies out or stands still', async () => {
  const { page, button, press, says, atGeneration } = await openBench(setUpFrom('..... .OO.. ..... .....'));
  await press('Run');
  await says('The forest died out at generation 1.');
  await see(button('Run')).toBeVisible();
  await page.goto(labLink(setUpFrom('..... .OO.. .O... ..... .....')));
  await atGeneration(0);
  await press('Run');
  await says('The forest has stood still since generation 1.');
  await see(button('Run')).toBeVisible();
  await atGeneration(2);
});

browserTest('the sum, the originals, the numbers and the census describe the forest', async () => {
  const { page, board, press, says, jump, saved } = await openBench(setUpFrom(blockAndBlinker));
  await jump(2);
  await press('Graph');
  await says('7 HAVE = 7 HAD + 0 CHANGE');
  await says('0 CHANGE = 2 born − 2 lonely − 0 overcrowded');
  await says('5 of the 7 original deer have never died.');
  expect(String(await saved('Save the numbers (CSV)'))).toBe(
    '\ufeff"Generation","Deer","Born","Died of loneliness","Died of overcrowding","Original deer"\r\n0,7,0,0,0,7\r\n1,7,2,2,0,5\r\n2,7,2,2,0,5\r\n',
  );

  await press('See the shapes');
  const pixels = () => board.evaluate((canvas) => canvas.toDataURL());
  const blinker = page.getByRole('button', { name: /Blinker.*Repeats every 2 steps.*× 1/ });
  await see(blinker).toBeVisible();
  const unlit = await pixels();
  await blinker.click();
  await expect.poll(async () => (await pixels()) === unlit).toBe(false);
  await page.getByLabel('Your name for it').pressSequentially('<b>Wind mill');
  await page.reload();
  await press('Shapes');
  await see(page.getByRole('button', { name: /^<b>Wind mill Blinker/ })).toBeVisible();
});

browserTest('the graph keeps a peak, zooms to any part of the run, and starts afresh on Reset', async () => {
  const crowded = randomSetUp({ width: 64, height: 64, seed: 1 }, 80);
  const { page, press, says, jump, saved } = await openBench(crowded);
  await jump(700);
  await press('Graph');
  const changes = page.getByRole('figure').filter({ hasText: 'Died of overcrowding' });
  async function readFirstPoint(words) {
    await see(async () => {
      await changes.locator('.u-over').hover({ position: { x: 0, y: 20 } });
      await see(changes).toContainText(words, { timeout: 500 });
    }).toPass();
  }
  await readFirstPoint(/Died of overcrowding \d+ to 3,192/);
  await screenshot(page, 'lab-graph-whole');
  await press('Show fewer generations');
  await press('Show fewer generations');
  await says('Generations 656 to 700');
  await page.getByLabel('Part of the run to show').fill('0');
  await says('Generations 0 to 44');
  await readFirstPoint('Died of overcrowding 3,192');
  await screenshot(page, 'lab-graph-part');

  await jump(300_000);
  await press('Reset to the set-up');
  await jump(3);
  const rows = String(await saved('Save the numbers (CSV)'))
    .trim()
    .split('\r\n');
  expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual(['0', '1', '2', '3']);
});

browserTest(
  'the census never lists the shapes of the forest before, and gives a gun its period',
  async () => {
    const { page, press, says } = await openBench();
    await press('Shapes');
    await see(page.getByRole('button', { name: /^Gosper.*every 30 steps/ })).toBeVisible();
    await page.goto(labLink(randomSetUp({ width: 1024, height: 1024, seed: 1 }, 50)));
    await says('A census can count 250,000 deer at most.');
    await see(page.getByRole('listitem')).toHaveCount(0);
  },
);

browserTest('a forest saved as CSV where commas mark decimals opens again', async () => {
  const { page, press, saved, picture } = await openBench(setUpFrom('OO.. O... ...O'), {
    ...screens.chromebook,
    locale: 'de-DE',
  });
  await press('Share');
  const buffer = await saved('Spreadsheet (CSV)');
  expect(String(buffer)).toContain('1;1;0;0');
  await page.goto(labLink(setUpFrom('... ... ...')));
  await press('New');
  await page.getByRole('radio', { name: 'File' }).check();
  await page.locator('[type=file]').setInputFiles({ name: 'forest.csv', mimeType: 'text/csv', buffer });
  await expectNotice(page, 'Opened as a forest');
  expect(await picture()).toMatch(/^\.*OO\.+ \.*O\.+ \.+O\.*$/);
});

browserTest(
  'on a small phone an open drawer leaves the whole forest and a whole graph in sight',
  async () => {
    const { page, board, press, jump } = await openBench(undefined, {
      ...screens.phone,
      viewport: { width: 360, height: 640 },
    });
    await jump(90);
    for (const drawer of ['New', 'View', 'Shapes', 'Rules', 'Share', 'Graph']) {
      await press(drawer);
      await see(board).toBeInViewport({ ratio: 1 });
      expect((await board.boundingBox()).height).toBeGreaterThan(220);
    }
    await see(page.getByRole('figure').first()).toBeInViewport({ ratio: 1 });
    await checkScreen(page, 'lab-graph-phone');
  },
);

browserTest('tick boxes, text and presets are one rule, and the forest obeys it', async () => {
  const { page, press, says, picture, atGeneration } = await openBench(
    setUpFrom('...... ...... ..OO.. ...... ......'),
  );
  const written = page.getByLabel('Written short');
  await press('Rules');
  await page.getByRole('group', { name: 'is born' }).getByLabel('6').check();
  await see(written).toHaveValue('B36/S23');
  await see(page.getByLabel('Famous rules').locator(':checked')).toHaveText('HighLife');
  await written.fill('B03/S23');
  await written.press('Enter');
  await see(page.getByRole('alert')).toContainText('B0');
  await page.getByLabel('Famous rules').selectOption('Seeds');
  await says('A deer is born with 2 neighbours. No deer ever survives.');
  await press('Step');
  await atGeneration(1);
  expect(await picture()).toBe('...... ..OO.. ...... ..OO.. ......');
});

browserTest('a link carries a moment with its colours, and a damaged one loses nothing', async () => {
  const forest = Object.assign(createForest({ width: 9, height: 8, seed: 5 }), { generation: 40 });
  placeCells(forest, cellsOf('.O. ..O OOO'), 2);
  const colonies = [{ id: 2, colour: 1 }];
  const setUp = setUpOf(forest, colonies);
  const { server, page, press, jump, clipboard, atGeneration } = await openBench(setUp);
  await jump(45);
  await press('Share');
  await page.getByRole('radio', { name: 'As it is now' }).check();
  await press('Copy a link');
  const link = new URL(await clipboard());
  expect(unpackSetUp(link.hash).value).toEqual(setUpOf(after(setUp, 5), colonies));
  const friend = await visit(server, link.href);
  await see(friend.getByTitle('Jump to a generation')).toHaveText('Generation 45');

  await page.goto(link.href.slice(0, -6));
  await expectNotice(page, 'This link is damaged.');
  await atGeneration(45);
});

browserTest('a set-up leaves as files, as a picture, and as the forest of a room', async () => {
  const { server, page, press, saved } = await openBench(setUpFrom('OO.. OO.. ....', { edges: 'island' }));
  await press('Share');
  expect(String(await saved('Spreadsheet (CSV)'))).toBe('\ufeff1,1,0,0\r\n1,1,0,0\r\n0,0,0,0\r\n');
  expect(String(await saved('For Golly (RLE)'))).toContain('rule = B3/S23:P4,3\n2o$2o!');
  expect(String((await saved('Picture of the view')).subarray(1, 4))).toBe('PNG');
  await press('With friends');
  await page.waitForURL(/\/r\/\w+$/);
  const { ownForest, settings } = await server.stateOf(page.url().split('/').at(-1));
  expect(ownForest).toEqual({ width: 4, height: 3, cells: [0, 1, 3, 1] });
  expect(settings).toMatchObject({ edges: 'island', forest: { kind: 'own' } });
});

for (const screen of ['phone', 'chromebook']) {
  browserTest(`every part is accessible on a ${screen}, in both themes`, async () => {
    const { page, button, press, jump } = await openBench(undefined, screens[screen]);
    await see(button('Run')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await jump(5);
    await page.keyboard.press('v');
    for (const drawer of ['View', 'Graph', 'Shapes', 'Rules', 'Share', 'New']) {
      await press(drawer);
      if (drawer === 'Shapes') await page.getByRole('button', { name: /^Pulsar/ }).click();
      await expectAccessible(page);
    }
    for (const source of ['Pattern', 'File']) {
      await page.getByRole('radio', { name: source }).check();
      await expectAccessible(page);
    }
    await press('New');
    await press('Scratch space');
    await page.keyboard.press('ControlOrMeta+a');
    await expectAccessible(page);
    await page.keyboard.press('?');
    await see(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
  });
}
