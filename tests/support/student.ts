// What a student does on a lesson's page: answering, drawing, and working the bench beside it.
import { readFile } from 'node:fs/promises';
import { cellsOf } from '@deerwood/shared/life/cells';
import { checkScreen, screenshot, see } from './browser';

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const question = (page, prompt) => page.getByRole('listitem').filter({ hasText: prompt });

export const write = (page, prompt, words) => question(page, prompt).getByRole('textbox').fill(words);

export async function draw(scope, picture) {
  for (const [x, y] of cellsOf(picture))
    await scope.getByRole('button', { name: `Row ${y + 1}, column ${x + 1}:` }).click();
}

export async function expectVerdict(scope, words) {
  await press(scope, 'Check');
  await see(scope.getByRole('status').filter({ hasText: words })).toBeInViewport();
}

export async function answerRightly(page, prompt, number) {
  await write(page, prompt, String(number));
  await expectVerdict(question(page, prompt), 'Right!');
}

export async function nextStep(page, title) {
  await press(page, 'Next');
  await see(page.getByRole('heading', { name: title })).toBeFocused();
}

/** Returns the number of deer that the bench then shows. */
export async function jumpTo(page, generation) {
  const time = page.getByRole('region', { name: 'Time' });
  await time.getByRole('button', { name: /^Generation/ }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(String(generation));
  await page.keyboard.press('Enter');
  await see(
    time.getByRole('button', { name: `Generation ${generation.toLocaleString('en')}`, exact: true }),
  ).toBeVisible();
  return time
    .getByText(/^Deer [\d,]+$/)
    .locator('b')
    .textContent();
}

export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await file.path(), 'utf8');
}

/** `checkScreen`, with a screenshot in each theme. Leaves the theme as it was. */
export async function checkBothThemes(page, name) {
  await checkScreen(page, `${name}-dusk`);
  await page.emulateMedia({ colorScheme: 'light' });
  await see(page.locator('html')).toHaveAttribute('data-theme', 'daylight');
  await screenshot(page, `${name}-daylight`);
  await page.emulateMedia({ colorScheme: 'dark' });
  await see(page.locator('html')).toHaveAttribute('data-theme', 'dusk');
}
