// Builds the client with a made-up translation that has no ASCII letter, and looks for English on every main screen.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lessonIds } from '@deerwood/shared/lessons/ids';
import { trailIds } from '@deerwood/shared/puzzles/chapters';
import { roundKinds } from '@deerwood/shared/rounds/kinds';
import PO from 'pofile';
import { build } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';
import { clientConfig } from '../../client/vite.config';
import { extractMessages } from '../../scripts/messages';
import { browserTest, button, follow, screens, see, visit } from '../support/browser';
import { joinRoom, openRoom } from '../support/client';
import { startTestServer } from '../support/server';

/** Greek, so that whatever `Intl` writes has no ASCII letter either. */
const reader = { ...screens.chromebook, locale: 'el' };
const folder = mkdtempSync(join(tmpdir(), 'deerwood-pseudo-'));
const clientDir = join(folder, 'dist');

const untranslated = 'Licences';

/** Swaps each letter for its full-width form, outside tags and ICU's own syntax. Each brace enters or leaves that. */
function pseudo(message) {
  let inText = true;
  return message.replace(/<\/?\w+>|[{}]|[a-z]/gi, (piece) => {
    if ('{}'.includes(piece)) inText = !inText;
    return inText && /^[a-z]$/i.test(piece) ? String.fromCharCode(piece.charCodeAt(0) + 0xfee0) : piece;
  });
}

beforeAll(async () => {
  const po = new PO();
  po.items = [...extractMessages().keys()].map((msgid) =>
    Object.assign(new PO.Item(), { msgid, msgstr: [msgid === untranslated ? '' : pseudo(msgid)] }),
  );
  writeFileSync(join(folder, 'el.po'), po.toString());
  const config = clientConfig(folder);
  const root = fileURLToPath(new URL('../../client', import.meta.url));
  await build({
    ...config,
    root,
    configFile: false,
    logLevel: 'error',
    // Compressing is most of a build's work.
    plugins: config.plugins.filter(({ name }) => name !== 'vite-plugin-compression'),
    build: { ...config.build, outDir: clientDir },
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs in the page, before its scripts. */
function noteCanvasText() {
  window.canvasText = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.canvasText.add(text);
    fillText.call(this, text, ...place);
  };
}

/** Runs in the page. */
function textsShown() {
  const texts = [document.title, ...window.canvasText];
  for (const element of document.querySelectorAll(
    '#app *:not([translate=no]:not(bdi), [translate=no] *, textarea, code)',
  )) {
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'label'])
      texts.push(element.getAttribute(name) ?? '');
  }
  return texts;
}

/** The same in every language: addresses, rules, and the codes of shapes and of the room that is not there. */
const notWords = /(http:\/\/)?(classroom\.test|\d+\.\d+\.\d+\.\d+)\S*|B\d*\/S\d*|x[spq]\d+_\w+|AAA AAA/g;

/** `names` returns what is the same in every language in this test. */
async function inspect(server, names = () => []) {
  const escaped = new Set();
  const page = await visit(server, 'about:blank', reader);
  await page.addInitScript(noteCanvasText);

  async function read() {
    await see(
      page.getByText(pseudo('Fetching some deer…')).or(page.getByText(pseudo('Finding the forest…'))),
    ).toHaveCount(0);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    for (const text of await page.evaluate(textsShown)) {
      const words = [untranslated, ...names()].reduce(
        (rest, name) => rest.replaceAll(name, ''),
        text.replace(notWords, ''),
      );
      if (/[a-z]{2}/i.test(words)) escaped.add(`${new URL(page.url()).pathname}: ${text}`);
    }
  }
  return {
    page,
    escaped,
    read,
    async open(path) {
      await page.goto(path);
      await page.waitForLoadState('load');
      await see(page.locator('.before-script')).toHaveCount(0);
      await read();
    },
    async go(path) {
      await follow(page, path);
      await read();
    },
    async press(label) {
      await button(page, pseudo(label)).click();
      await read();
    },
  };
}

browserTest('a language that lacks a message shows the English', async () => {
  const page = await visit(await startTestServer({ clientDir }), '/', reader);
  await see(button(page, pseudo('Play now'))).toBeVisible();
  await see(page.getByRole('link', { name: untranslated })).toBeVisible();
});

browserTest('no English escapes outside a room', async () => {
  const { page, open, go, press, read, escaped } = await inspect(await startTestServer({ clientDir }));
  await open('/');
  for (const path of ['/learn', '/replay', '/nowhere', '/r/AAAAAA', '/lab/lessons', '/lab/experiments'])
    await go(path);
  const experiments = await page
    .locator('a[href^="/lab/experiments/"]')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  expect(experiments).not.toEqual([]);
  for (const path of experiments) await go(path);
  for (const id of trailIds) await go(`/trail/${id}`);
  for (const path of ['/trail', '/profile', '/check/plan', '/classes', '/work']) await go(path);
  await go('/daily');
  await press('Yesterday’s gold');
  for (const id of lessonIds) {
    await go(`/lab/lessons/${id}/worksheet`);
    await go(`/lab/lessons/${id}`);
    while (await button(page, pseudo('Next')).count()) await press('Next');
  }
  await go('/lab');
  for (const drawer of ['New', 'View', 'Graph', 'Shapes', 'Rules', 'Share']) await press(drawer);
  await read();
  expect([...escaped]).toEqual([]);
});

browserTest('no English escapes in a friends’ lobby', async () => {
  const server = await startTestServer({ clientDir });
  const { code } = await openRoom(server);
  const { open, press, escaped } = await inspect(server, () => namesIn(code));
  await open(`/r/${code}`);
  await press('Join');
  await press('Rules');
  expect([...escaped]).toEqual([]);
});

const namesIn = (code) => [
  code,
  code.slice(0, 3),
  code.slice(3),
  new Date().toLocaleDateString('en', { month: 'short', timeZone: 'UTC' }),
];

browserTest.each([
  [roundKinds.filter((kind) => kind !== 'blueprint'), 0],
  [['blueprint'], 2],
])('no English escapes in a class’s rounds of %j, with %i teams', async (kinds, teams) => {
  const server = await startTestServer({ clientDir });
  const plan = kinds.map((kind) => ({ kind, counts: true, seconds: 10 }));
  const { code, host } = await openRoom(server, { mode: 'class', settings: { plan, teams } });
  const state = await server.stateOf(code);
  await joinRoom(server, code);
  const pages = [];
  for (const path of ['', `/host#key=${host.token}`, '/watch']) {
    pages.push(await inspect(server, () => namesIn(code)));
    await pages.at(-1).open(`/r/${code}${path}`);
  }
  const [player, teacher, projector] = pages;
  await player.press('Join');
  await player.page.getByText(pseudo('You are in!')).waitFor();

  async function readAll() {
    for (const { read } of pages) await read();
  }
  async function order(intent) {
    expect(await host.send(intent), intent.type).toEqual({ ok: true });
  }
  const replayLink = player.page.getByText(pseudo('Watch the replay'));
  await readAll();
  while (state.rounds.length < kinds.length) {
    await Promise.all([order({ type: 'start' }), order({ type: 'pause', paused: true })]);
    await see(replayLink).toBeHidden();
    // Each phase is read once, while the round is paused.
    for (const seen = new Set(); state.round.phase !== 'results'; ) {
      const { phase } = state.round;
      if (!seen.has(phase)) await readAll();
      if (phase === 'running') await order({ type: 'step' });
      await order({ type: phase === 'running' || seen.has(phase) ? 'end' : 'close' });
      seen.add(phase);
    }
    await replayLink.waitFor();
    await readAll();
    await order({ type: 'show', stage: 'podium' });
    await readAll();
  }
  await order({ type: 'lesson', lesson: lessonIds[0] });
  await button(player.page, pseudo('Next')).waitFor();
  await readAll();

  await teacher.open(`/r/${code}/report`);
  await teacher.page.getByRole('table').first().waitFor();
  await teacher.read();
  for (const { number } of state.rounds) {
    await projector.open(`/r/${code}/replay/${number}`);
    await projector.page.getByRole('slider').waitFor();
    await projector.read();
  }
  expect(pages.flatMap(({ escaped }) => [...escaped])).toEqual([]);
});
