// Chrome's translator needs Google's servers, so this imitates what it does to a page: text nodes become `<font>`s.
import { expect } from 'vitest';
import { browserTest, see } from '../support/browser';
import { finishRound, openRound } from '../support/room-pages';

/** Runs in the page. It puts « and » around every text, now and whenever new text appears. */
function translatePage(swapsInOneStep) {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, [translate=no]')) continue;
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
      if (swapsInOneStep) text.replaceWith(font);
      else {
        text.before(font);
        text.remove();
      }
    }
    requestAnimationFrame(translate);
  }
  translate();
}

browserTest.each([true, false])(
  'translated text keeps changing, and stays translated (one step: %s)',
  async (way) => {
    const room = await openRound({ seconds: 10 });
    const { page, host } = room;
    const supply = page.getByText('deer ready').locator('xpath=ancestor::p');
    await page.getByText('deer ready').waitFor();
    await page.evaluate(translatePage, way);
    await see(supply).toHaveText('«20»« deer ready»');

    await host.send({ type: 'pause', paused: false });
    await page.keyboard.press('Enter');
    await see(supply).toHaveText('«15»« deer ready»');
    await host.send({ type: 'close' });
    await see(page.getByText(/^«generation [1-9]\d*»$/)).toBeVisible();
    expect(await page.getByText('until the start').count()).toBe(0);
    await finishRound(room);
    await see(page.getByText('«Watch the replay»')).toBeVisible();
  },
);
