// The checker's pages, and the lesson that leads to them, as a student uses them.
import { join } from 'node:path';
import { arrayOf, rightPrintout } from '@deerwood/shared/check/printout';
import { rightProgram, runStep } from '@deerwood/shared/check/program';
import { cellsOf } from '@deerwood/shared/life/cells';
import { conway } from '@deerwood/shared/life/rule';
import { parsePattern } from '@deerwood/shared/patterns/parse-pattern';
import { cellsIn } from '@deerwood/shared/patterns/pattern';
import { expect } from 'vitest';
import { browserTest, checkScreen, expectNotice, screens, screenshot, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';
import { answerRightly, nextStep, press, question } from '../support/student';

const island = { width: 10, height: 10, edges: 'island' };
const paste = (page, text) => page.getByLabel('Paste what your program printed').fill(text);
const heading = (page, name) => page.getByRole('heading', { name });

const printed = (grids) =>
  grids
    .map(
      (cells, i) =>
        `Generation ${i}\n${cells.join('').replace(/.{10}/g, '$&\n').replaceAll('0', '-').replaceAll('1', 'X')}`,
    )
    .join('Press Enter\n');
const rightOutput = (deer) =>
  printed(rightPrintout(island, conway, deer, 4).generations.map(({ cells }) => cells));
function outputOf(mistake, deer) {
  const grids = [arrayOf(island, deer)];
  while (grids.length < 5)
    grids.push(runStep({ ...rightProgram(conway, 'island'), ...mistake }, island, grids.at(-1), 0));
  return printed(grids);
}

/** Returns what the button puts on the clipboard. */
async function copied(page) {
  await press(page, 'Copy as an array');
  await expectNotice(page, 'Copied.');
  await page.getByLabel('Paste what your program printed').clear();
  await page.keyboard.press('ControlOrMeta+V');
  return page.getByLabel('Paste what your program printed').inputValue();
}

for (const [name, screen] of Object.entries({ phone: screens.phone, laptop: screens.chromebook })) {
  browserTest(`on a ${name}, a printout is checked and its bug is named, and nothing is sent`, async () => {
    const page = await visit(await startTestServer(), '/', screen);
    await screenshot(page, `check-home-${name}`);
    await page.getByRole('link', { name: 'Check my Life' }).click();
    await see(heading(page, 'A forest that shows the usual bugs')).toBeVisible();
    await checkScreen(page, `check-empty-${name}`);
    const sent = [];
    page.on('request', (request) => request.resourceType() === 'font' || sent.push(request.url()));

    await press(page, 'Try an example');
    await see(heading(page, 'The first mistake is in generation 1')).toBeInViewport();
    await see(heading(page, 'Updating the grid in place')).toBeVisible();
    await see(page.getByRole('img', { name: /with a ring at row/ })).toHaveCount(2);
    await checkScreen(page, `check-wrong-${name}`);

    await paste(page, rightOutput(cellsOf('. ...O ....O ..OOO')));
    await see(heading(page, 'All 5 generations are right')).toBeVisible();
    await see(page.getByRole('listitem').filter({ hasText: 'Never updating the border' })).toBeVisible();
    await see(page.getByText('with "X" for a deer and "-" for an empty cell')).toBeVisible();
    await checkScreen(page, `check-tame-${name}`);

    await page.getByLabel('Programming language').first().selectOption('Python');
    const array = await copied(page);
    expect(array).toMatch(/^forest = \[\n/);
    await paste(page, rightOutput(cellsIn(parsePattern(array).value)));
    await see(page.getByText('The forest is an island')).toBeVisible();
    await see(page.getByText('too tame')).toHaveCount(0);
    await page.getByText('What was your program meant to do?').click();
    await page.getByRole('radio', { name: 'Torus' }).check();
    await see(heading(page, 'The other kind of edge')).toBeVisible();

    await paste(page, 'Traceback (most recent call last):\nIndexError: list index out of range');
    await see(heading(page, 'Looking outside the grid')).toBeVisible();
    await paste(page, '<b>Hello</b>');
    await see(page.getByRole('alert')).toContainText('No grid was found');
    expect(sent).toEqual([]);
  });

  browserTest(`on a ${name}, a pattern is planned by hand, checked, kept and printed`, async () => {
    const page = await visit(await startTestServer(), '/check/plan', screen);
    const pad = (generation) => page.getByRole('group', { name: `Generation ${generation}` });
    async function draw(generation, picture) {
      for (const [x, y] of cellsOf(picture))
        await pad(generation)
          .getByRole('button', { name: `Row ${y}, column ${x}:` })
          .click();
    }
    await pad(0).getByRole('button').first().focus();
    for (const key of 'ArrowDown ArrowDown ArrowRight Space ArrowRight Space ArrowRight Enter'.split(' '))
      await page.keyboard.press(key);
    await draw(1, '. ..O ..O');
    await press(page, 'Check my working');
    await see(page.getByRole('status').filter({ hasText: 'row 3, column 2 has 3 neighbours' })).toBeVisible();
    await checkScreen(page, `check-plan-${name}`);

    await draw(1, '. . . ..O');
    await draw(2, '. . .OOO');
    await page.reload();
    await press(page, 'Check my working');
    await see(page.getByText('Both generations are right.', { exact: false }).first()).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    const sheet = page.getByRole('article');
    await see(sheet).toContainText('Checked by Deerwood');
    await see(sheet.getByRole('img', { name: 'Generation 2: 3 deer' })).toBeVisible();
    await see(page.getByRole('button')).toHaveCount(0);
    const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, 'check-plan.pdf');
    expect(String(await page.pdf({ path, format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

browserTest('in lesson 6, a class gets a forest each, and the server sees only grids', async () => {
  const server = await startTestServer();
  const host = await visit(server, '/');
  await press(host, 'Host a class');
  await host.waitForURL(/\/host/);
  await host.getByLabel('Lesson', { exact: true }).selectOption({ label: 'Lesson 6: From rules to code' });
  await press(host, 'Send the class');
  const sent = [];
  async function seat(screen) {
    const page = await visit(server, '/', screen);
    page.on('request', (request) => sent.push(request.postData()));
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
    await page.goto(new URL(host.url()).pathname.replace('/host', ''));
    await press(page, 'Join');
    await answerRightly(page, 'which column is it in', 4);
    await screenshot(page, 'check-lesson-first');
    for (const title of ['Counting neighbours', 'Why you need a second grid', 'The edges', 'The assignment'])
      await nextStep(page, title);
    const array = await page.getByRole('region', { name: 'The forest as an array' }).textContent();
    return { page, deer: cellsIn(parsePattern(array).value), scope: question(page, 'Test your program') };
  }
  const [ada, ben] = [await seat(screens.phone), await seat(screens.chromebook)];
  await checkScreen(ben.page, 'check-lesson-assignment');

  await paste(ben.page, rightOutput(ada.deer));
  await see(ben.scope.getByRole('alert')).toContainText('not your forest');
  await paste(
    ben.page,
    outputOf({ skips: { sides: ['top', 'bottom', 'left', 'right'], keeps: true } }, ben.deer),
  );
  await press(ben.scope, 'Check');
  await heading(ben.page, 'Never updating the border').scrollIntoViewIfNeeded();
  await checkScreen(ben.page, 'check-lesson-wrong');
  await paste(ada.page, `mySecretCode();\n${rightOutput(ada.deer)}`);
  await press(ada.scope, 'Check');
  await see(ada.scope.getByText('All 5 generations are right')).toBeVisible();
  await checkScreen(ada.page, 'check-lesson-right-phone');

  await see(host.getByRole('img', { name: /8: right/ })).toHaveCount(1);
  await see(host.getByRole('img', { name: /8: wrong/ })).toHaveCount(1);
  expect(sent.join()).toMatch(/[.O]{10} [.O]{10}/);
  expect(sent.join()).not.toMatch(/mySecretCode|Press Enter/);
});

browserTest('lesson 6 has a worksheet with its rubric and a forest, and a key', async () => {
  const page = await visit(await startTestServer(), '/lab/lessons/rules-to-code/worksheet');
  await see(page.getByRole('listitem').filter({ hasText: 'Evidence of testing.' })).toBeVisible();
  await see(page.getByRole('img', { name: /^Your forest/ })).toBeVisible();
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, 'check-worksheet.pdf');
  expect(String(await page.pdf({ path, format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.goto('/lab/lessons/rules-to-code/key');
  await see(page.getByRole('img', { name: /^Generation 4/ })).toBeVisible();
});

browserTest('the Lab opens a course’s grid as an island of that size', async () => {
  const page = await visit(await startTestServer(), '/lab');
  await press(page, 'New');
  await page.getByRole('radio', { name: 'File' }).check();
  await page
    .locator('[type=file]')
    .setInputFiles('tests/fixtures/course-files/size-above-ones-and-zeros.txt');
  await expectNotice(page, 'Opened as a forest of 10 × 10. Undo brings back what you had. It is an island');
  await press(page, 'Share');
  await see(page.getByRole('button', { name: 'Copy as an array' })).toBeVisible();
  await checkScreen(page, 'check-lab-share');
});
