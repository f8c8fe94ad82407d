// Real Chromium, reaching a test server over plain http by a name that is not localhost, as a classroom does.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { programs } from './programs';

/** Playwright's assertions, which wait for the page, with patience for a busy machine. */
export const see = expect.configure({ timeout: 30_000 });

export const screens = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  chromebook: { viewport: { width: 1366, height: 768 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

/** Without a graphics card animation is dear, so a page moves only on a screen like this. */
export const inMotion = (screen = screens.chromebook) => ({ ...screen, reducedMotion: 'no-preference' });

/** The tests of a worker share one browser. Those that run side by side must not, since it has one clipboard. */
let browser = null;

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads from this pattern which other fixtures are needed
async function closeBrowserAfter({}, use) {
  await use();
  await (await browser)?.close();
}

export const browserTest = test
  .extend({ browser: [closeBrowserAfter, { scope: 'worker', auto: true }] })
  .skipIf(!programs.chromium.path);

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const codeOf = (page) => /\/r\/(\w+)/.exec(page.url())[1];
export const siteOf = (server) => server.site ?? `http://classroom.test:${server.port}`;

/**
 * A page in a browser profile of its own, at a path of the server. The test fails if the page throws,
 * breaks its content security policy or asks another host for anything.
 */
export async function visit(server, path, screen = screens.chromebook) {
  browser ??= chromium.launch({
    executablePath: programs.chromium.path,
    args: [
      '--host-resolver-rules=MAP classroom.test 127.0.0.1',
      '--no-proxy-server',
      '--disable-gpu',
      '--disable-quic',
    ],
  });
  const context = await (await browser).newContext({
    locale: 'en-GB',
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    ...screen,
    baseURL: siteOf(server),
  });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    const network = /Failed to load resource|WebSocket connection/.test(message.text());
    if (message.type() === 'error' && !network) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(siteOf(server)))
      faults.push(request.url());
  });
  onTestFinished(async ({ task }) => {
    if (task.result.state === 'fail') await Promise.all(context.pages().map(describePage));
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.addInitScript(notePassingWords);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Goes to another page of the site as its own links do, which is far quicker than loading it afresh. */
export const follow = (page, path) =>
  page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.click();
    link.remove();
    return new Promise(requestAnimationFrame);
  }, path);

/** For whoever has only the log of a test that failed. */
async function describePage(page) {
  const words = await page.innerText('body', { timeout: 2000 }).catch(String);
  console.log(`${page.url()} showed: ${words.replace(/\s+/g, ' ').slice(0, 600)}`);
}

/** Runs in the page. Notices and banners last only seconds, and a busy machine may not look in time. */
function notePassingWords() {
  const shown = new WeakMap();
  window.passingWords = [];
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('[popover], [role=alert] > p')) {
      if (shown.get(element) === element.textContent || !element.checkVisibility()) continue;
      shown.set(element, element.textContent);
      window.passingWords.push(element.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Waits for a notice or banner with these words, even one that has gone. Each showing counts only once. */
export async function expectNotice(page, words) {
  const takeNotice = (wanted) => {
    const nth = window.passingWords.findIndex((said) => said.includes(wanted));
    return nth < 0 ? window.passingWords.join('\n') : window.passingWords.splice(0, nth + 1).at(-1);
  };
  await see.poll(() => page.evaluate(takeNotice, words)).toContain(words);
}

/** Runs in the page. Links within a sentence and the cells of a grid may be as small as they like. */
function targetsTooSmallForAFinger() {
  if (!matchMedia('(pointer: coarse)').matches) return [];
  const leastPx = 44;
  const isInSentence = (target) =>
    getComputedStyle(target).display === 'inline' && target.parentElement.textContent !== target.textContent;
  const sizeOf = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return [Math.round(width), Math.round(height)];
  };
  return [...document.querySelectorAll('a[href], button, input, select, textarea, summary')]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .filter((target) => !target.closest('[inert], .visually-hidden, [data-edges]') && !isInSentence(target))
    .map((target) => ({ target, size: sizeOf(target.closest('label') ?? target) }))
    .filter(({ size }) => Math.min(...size) < leastPx)
    .map(({ target, size }) => `only ${size.join(' × ')} px: ${target.outerHTML.slice(0, 160)}`);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe finds nothing, in either theme, the page does not scroll sideways, and on a touch screen it suits a finger. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const problems = await page.evaluate(async () => {
    const root = document.documentElement;
    const found = root.scrollWidth > root.clientWidth ? ['the page scrolls sideways'] : [];

    async function audit(options) {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      const { violations } = await window.axe.run({ resultTypes: ['violations'], ...options });
      for (const { id, nodes } of violations) {
        found.push(
          ...nodes.map((node) => `${root.dataset.theme} ${id}: ${node.html} ${node.failureSummary}`),
        );
      }
    }

    function switchTheme() {
      const other = root.dataset.theme === 'dusk' ? 'daylight' : 'dusk';
      const themeButton = document.querySelector(`[aria-label="Switch to ${other}"]`);
      // A screen without the button still shows in the theme that was chosen elsewhere.
      if (themeButton) themeButton.click();
      else root.dataset.theme = other;
      if (root.dataset.theme !== other) found.push(`the button does not switch to ${other}`);
    }

    await audit({ rules: { 'target-size': { enabled: true } } });
    switchTheme();
    // A theme changes only colours.
    await audit({
      runOnly: { type: 'tag', values: ['cat.color'] },
      rules: { 'color-contrast-enhanced': { enabled: false } },
    });
    switchTheme();
    return found;
  });
  expect([...problems, ...(await page.evaluate(targetsTooSmallForAFinger))]).toEqual([]);
}

/** With SCREENSHOTS set to a folder, saves a picture of the page there. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

/** Holds a screen to `expectAccessible`, after its `screenshot`. */
export async function checkScreen(page, name) {
  await screenshot(page, name);
  await expectAccessible(page);
}
