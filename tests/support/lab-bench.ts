// The Lab's bench as a student handles it. The forest is read the way they could read it: by copying it.
import { readFile } from 'node:fs/promises';
import { cellsOf } from '@deerwood/shared/life/cells';
import { labLink } from '@deerwood/shared/set-up/link';
import { createSetUp } from '@deerwood/shared/set-up/set-up';
import { see, visit } from './browser';
import { startTestServer } from './server';

/** A torus just the size of the picture. */
export function setUpFrom(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  return createSetUp({ width: rows[0].length, height: rows.length, ...options }, cellsOf(picture));
}

export async function openBench(setUp, screen) {
  const server = await startTestServer();
  const page = await visit(server, setUp ? labLink(setUp) : '/lab', screen);
  return { server, ...(await benchOn(page, setUp)) };
}

/** `setUp` gives the size of the forest, for pointing at its cells. */
export async function benchOn(page, setUp) {
  const board = page.getByRole('application');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const counter = page.getByTitle('Jump to a generation');
  await see(board).toBeVisible();

  /** Another program on the same machine, with the same clipboard. */
  async function elsewhere(use) {
    const other = await page.context().newPage();
    await other.setContent('<textarea></textarea>');
    const result = await use(other.locator('textarea'));
    await other.close();
    return result;
  }

  const clipboard = () =>
    elsewhere(async (box) => {
      await box.press('ControlOrMeta+v');
      return box.inputValue();
    });

  /** Pre: the whole of a torus of this size is in view. */
  async function pointOf([x, y], { width, height } = setUp) {
    const box = await board.boundingBox();
    const side = Math.min(box.width / width, box.height / height);
    return [
      box.x + box.width / 2 + (x + 0.5 - width / 2) * side,
      box.y + box.height / 2 + (y + 0.5 - height / 2) * side,
    ];
  }

  const atGeneration = (generation) =>
    see(counter).toHaveText(`Generation ${generation.toLocaleString('en')}`);

  return {
    page,
    board,
    button,
    clipboard,
    pointOf,
    atGeneration,
    press: (name) => button(name).click(),
    says: (words) => see(page.getByText(words)).toBeVisible(),
    copyFrom: (words) =>
      elsewhere(async (box) => {
        await box.fill(words);
        await box.press('ControlOrMeta+a');
        await box.press('ControlOrMeta+c');
      }),
    /** The selection, or else the whole forest, as rows parted by a space. */
    async picture() {
      await board.press('ControlOrMeta+c');
      const marks = { 0: '.', 1: 'O', '\t': '', '\n': ' ' };
      return (await clipboard()).trim().replace(/[01\t\n]/g, (mark) => marks[mark]);
    },
    async drag(from, to, size) {
      await page.mouse.move(...(await pointOf(from, size)));
      await page.mouse.down();
      await page.mouse.move(...(await pointOf(to, size)));
      await page.mouse.up();
    },
    async jump(generation) {
      await counter.click();
      await page.getByRole('textbox', { name: 'Generation' }).fill(String(generation));
      await page.keyboard.press('Enter');
      await atGeneration(generation);
    },
    async saved(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFile(await file.path());
    },
  };
}
