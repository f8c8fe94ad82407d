// The four experiments, run in a real browser with their workers.
import { expect } from 'vitest';
import { browserTest, checkScreen, screens, see, visit } from '../support/browser';
import { startTestServer } from '../support/server';
import { checkBothThemes, downloaded, press } from '../support/student';

const open = async (id) => visit(await startTestServer(), `/lab/experiments/${id}`);
const savedRows = async (page) =>
  (await downloaded(page, page.getByRole('button', { name: 'Save as CSV' }))).trim().split('\r\n');

async function checkEverywhere(page, name) {
  await checkBothThemes(page, name);
  await page.setViewportSize(screens.phone.viewport);
  await see
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBe(screens.phone.viewport.width);
  await checkScreen(page, `${name}-phone`);
}

browserTest('density: a run shows its progress, can be stopped, and is saved as CSV', async () => {
  const page = await visit(await startTestServer(), '/lab/experiments');
  await see(page.getByRole('link', { name: 'Density' })).toBeVisible();
  await checkScreen(page, 'experiments');
  await page.getByRole('link', { name: 'Density' }).click();
  await page.getByRole('radio', { name: '128 × 128' }).check();
  await page.getByRole('radio', { name: '100', exact: true }).check();
  await press(page, 'Run the experiment');
  await see(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await see(page.getByRole('row', { name: /^Torus/ })).toBeVisible();
  await press(page, 'Stop');
  const stopped = await page.getByText(/^Stopped after/).textContent();
  expect(await savedRows(page)).toHaveLength(Number(/after ([\d,]+)/.exec(stopped)[1].replace(',', '')) + 1);
  await see.poll(() => page.workers().length).toBe(0);

  await page.getByRole('radio', { name: '64 × 64' }).check();
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await press(page, 'Run the experiment');
  const rows = await savedRows(page);
  expect(rows).toHaveLength(1 + 21 * 2 * 5);
  expect(rows).toContain('"torus",64,100,1,4096,0,0,1,1,0,0');
  await page.getByText('Show the numbers').click();
  await see(page.getByRole('row', { name: /^100% 0 of 5 0 of 5/ })).toHaveCount(2);

  // Results stand only beside the settings that gave them, and outlive the page.
  await page.getByRole('radio', { name: '32 × 32' }).check();
  await see(page.getByRole('row')).toHaveCount(0);
  await page.getByRole('radio', { name: '64 × 64' }).check();
  await page.reload();
  expect(await savedRows(page)).toEqual(rows);
  await checkEverywhere(page, 'density');
});

browserTest('a million cells settle near the published density', async () => {
  const page = await open('density');
  await press(page, 'Grow a million cells');
  await see(page.getByText(/generation 20,000: 2\.[89]\d% of the cells/)).toBeVisible({ timeout: 200_000 });
  await checkScreen(page, 'large-forest');
});

browserTest('chaos: one deer, the edges or the rules make two forests part', async () => {
  const page = await open('chaos');
  await see(page.getByText('Generation 0: 1 cell differs.')).toBeVisible();
  await press(page, 'Run');
  await see(page.getByText(/: [2-9]\d\d cells differ/)).toBeVisible();
  await press(page, 'Pause');
  expect((await savedRows(page))[1]).toBe('0,1');
  const rows = await savedRows(page);
  await page.reload();
  expect(await savedRows(page)).toEqual(rows);
  await checkEverywhere(page, 'chaos');

  for (const name of ['Torus or island', 'The rules']) {
    await page.getByRole('radio', { name }).check();
    await see(page.getByText('Generation 0: 0 cells differ.')).toBeVisible();
    await press(page, 'Step');
    await see(page.getByText(/Generation 1: [1-9]\d+ cells differ/)).toBeVisible();
  }
  await page.getByLabel('Second rule').selectOption('Life (B3/S23)');
  await press(page, 'Step');
  await see(page.getByText('Generation 1: 0 cells differ.')).toBeVisible();
});

browserTest('fire: the chance decides how much burns', async () => {
  const page = await open('fire');
  for (const [chance, burnt] of [
    ['0', '1 tree: 0.0%'],
    ['100', '3,721 trees: 100.0%'],
    ['52', ''],
  ]) {
    await page.getByRole('slider').fill(chance);
    await press(page, 'Light a fire');
    await see(page.getByText(`The fire is out. It burnt ${burnt}`)).toBeVisible();
  }
  const outcome = await page.getByText('The fire is out.').textContent();
  await press(page, 'Try every chance');
  await page.getByRole('link', { name: 'All experiments' }).click();
  await page.goBack();
  expect(await savedRows(page)).toHaveLength(1 + 21 * 40);
  await page.reload();
  await see(page.getByText(outcome)).toBeVisible();
  await see(page.getByText(/From a chance of/)).toBeVisible();
  await page.getByRole('slider').fill('90');
  await see(page.getByText('The fire is out.')).toBeHidden();
  await checkEverywhere(page, 'fire');
});

browserTest('random numbers: the sums are on show, and the same seed gives the same forest', async () => {
  const page = await open('random-numbers');
  const cellsIn = (name) =>
    page
      .getByRole('group', { name })
      .getByRole('img')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await press(page, 'Next number');
  await see(page.getByText('7 × 21 = 147')).toHaveCount(2);
  await press(page, 'Fill the forests');
  await see(page.getByText('The same seed gives the same forest')).toBeVisible();
  expect(await cellsIn('Second forest')).toEqual(await cellsIn('First forest'));
  await page.getByLabel('Second seed').fill('8');
  await see(page.getByText('Another seed gives other numbers')).toBeVisible();
  expect(await cellsIn('Second forest')).not.toEqual(await cellsIn('First forest'));
  await checkEverywhere(page, 'random-numbers');
  const firstNumber = page.getByRole('group', { name: 'First forest' }).getByText('84');
  expect(
    await firstNumber.evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize)),
  ).toBeGreaterThan(14);

  await page.getByLabel('Multiply by').fill('10');
  await page.getByLabel('Second seed').fill('17');
  await page.reload();
  await see(page.getByText('so the forests are the same')).toBeVisible();
  await page.getByLabel('Then add').fill('-1');
  await see(page.getByRole('alert')).toHaveText('Type a whole number from 0 to 99.');
  await see(page.getByText('No numbers yet.')).toHaveCount(2);
});

browserTest('a worker that cannot be loaded is reported, and the run can be tried again', async () => {
  const page = await open('fire');
  await page.route('**/job.worker*', (route) => route.abort(), { times: 1 });
  await press(page, 'Try every chance');
  await see(page.getByRole('alert')).toContainText('could not do this work');
  await press(page, 'Try every chance');
  await see(page.getByText(/From a chance of/)).toBeVisible();
});
