// The main screens in Spanish and French, whose longer words must fit a small phone and a sheet of paper.
import { trailIds } from '@deerwood/shared/puzzles/chapters';
import { roundKinds } from '@deerwood/shared/rounds/kinds';
import { describe, expect } from 'vitest';
import { localesFolder, readCatalogue } from '../../scripts/messages';
import { browserTest, button, follow, screens, screenshot, see, visit } from '../support/browser';
import { makeClass } from '../support/classes';
import { joinRoom, openRoom } from '../support/client';
import { consolePage, finishRound, projectorPage } from '../support/room-pages';
import { startTestServer } from '../support/server';

/** Runs in the page. Words that stick out of their button or the screen, where they cannot be scrolled to. */
function wordsThatSpill() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const spilt = scrollWidth > clientWidth ? ['the page'] : [];
  for (const button of document.querySelectorAll('header button'))
    if (button.getBoundingClientRect().right > clientWidth) spilt.push(button.ariaLabel);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const words = range.getBoundingClientRect();
    for (let box = parentElement; box && words.width > 0; box = box.parentElement) {
      const { left, right, width } = box.getBoundingClientRect();
      const { overflowX, textOverflow } = getComputedStyle(box);
      if (width === 1 || /auto|scroll/.test(overflowX) || textOverflow === 'ellipsis') break;
      if (box.matches('button, html') && (words.left < left - 1 || words.right > right + 1)) spilt.push(data);
    }
  }
  return spilt;
}

describe.each(['es', 'fr'])('in %s', (locale) => {
  const catalogue = readCatalogue(localesFolder, locale);
  const say = (english) => catalogue.get(english);
  const phone = { ...screens.phone, viewport: { width: 360, height: 640 }, locale };
  const press = (page, english) => button(page, say(english)).click();

  async function look(page, name) {
    await see(page.locator('.before-script')).toHaveCount(0);
    await see(page.getByText(say('Fetching some deer…'))).toHaveCount(0);
    await page.evaluate(() => document.fonts.ready);
    await screenshot(page, `${locale}-${name}`);
    expect(await page.evaluate(wordsThatSpill), name).toEqual([]);
  }

  async function lookAt(page, path, name = path.replaceAll('/', '-').slice(1)) {
    await follow(page, path);
    await see(page.getByRole('heading').first()).toBeAttached();
    await look(page, name);
  }

  async function lookAtPrint(page, name) {
    await page.setViewportSize({ width: 718, height: 1040 });
    await page.emulateMedia({ media: 'print' });
    await look(page, `${name}-printed`);
  }

  browserTest('the puzzles, the Lab and the checker fit', async () => {
    const page = await visit(await startTestServer(), '/', phone);
    await see(button(page, say('Play now'))).toBeVisible();
    const paths = ['/learn', '/trail', `/trail/${trailIds[0]}`, '/daily', '/profile', '/lab/lessons'];
    for (const path of [
      ...paths,
      '/lab/lessons/rules-to-code',
      '/lab/experiments/density',
      '/check/plan',
      '/check',
    ])
      await lookAt(page, path);
    await press(page, 'Try an example');
    await look(page, 'check-example');
    await lookAt(page, '/lab');
    for (const drawer of ['New', 'View', 'Graph', 'Shapes', 'Rules', 'Share']) {
      await press(page, drawer);
      await look(page, `lab-${drawer}`);
    }
    await lookAt(page, '/lab/lessons/four-rules');
    await lookAt(page, '/lab/lessons/four-rules/worksheet');
    await lookAtPrint(page, 'worksheet');
  });

  browserTest('each kind of round fits, with names in Arabic and Hebrew', async () => {
    const server = await startTestServer();
    const settings = {
      plan: roundKinds.map((kind) => ({ kind, counts: true, seconds: 10 })),
      typedNames: true,
    };
    const { code, host } = await openRoom(server, { mode: 'class', settings });
    const room = { server, code, host, state: await server.stateOf(code) };
    for (const name of ['ليلى 7', 'נועה 12']) await joinRoom(server, code, { name });
    const pages = {
      player: await visit(server, `/r/${code}`, phone),
      console: await consolePage(room, phone),
      projector: await projectorPage(room, { ...screens.projector, locale }),
    };
    async function lookAtAll(moment) {
      for (const [name, page] of Object.entries(pages)) await look(page, `${moment}-${name}`);
    }
    await press(pages.player, 'Join');
    await see(pages.player.getByText(say('You are in!'))).toBeVisible();
    await lookAtAll('lobby');
    const replayLink = pages.player.getByText(say('Watch the replay'));
    for (const kind of roundKinds) {
      await Promise.all([host.send({ type: 'start' }), host.send({ type: 'pause', paused: true })]);
      await see(pages.player.getByText(say('You are in!')).or(replayLink)).toBeHidden();
      await lookAtAll(`${kind}-start`);
      await finishRound(room);
      await see(replayLink).toBeVisible();
      await lookAtAll(`${kind}-results`);
    }
  });

  browserTest('a class’s pages and cards fit', async () => {
    const server = await startTestServer();
    const { id, key, students, assign } = await makeClass(server, {
      names: ['María José Núñez', 'ليلى حداد'],
    });
    await assign({ kind: 'lesson', lesson: 'four-rules' }, '2099-03-04T17:00');
    const [quiz, check] = [await assign(), await assign({ kind: 'check' })];
    await students[1].answer(quiz, 'q-why', 'Porque sí');
    const student = await visit(server, `/work#card=${students[1].card}`, phone);
    await see(button(student, say('Yes, it is shared'))).toBeVisible();
    await look(student, 'sign-in');
    await press(student, 'Yes, it is shared');
    await see(button(student, say('Sign out'))).toBeVisible();
    await look(student, 'work');
    await student.goto(`/work/${check}`);
    await see(button(student, say('Hand in'))).toBeVisible();
    await look(student, 'homework');

    const teacher = await visit(server, '/classes', phone);
    await teacher.getByLabel(say('Your key')).fill(key);
    await press(teacher, 'Open my classes');
    await see(teacher.getByRole('link', { name: 'Year 8' })).toBeVisible();
    await look(teacher, 'classes');
    for (const [name, path, control] of [
      ['marking', `/classes/${id}/work/${quiz}`, 'Give it back'],
      ['student', `/classes/${id}/students/${students[1].id}`, 'Erase this student'],
      ['editor', '/questions/new', 'Save the set'],
      ['assignments', `/classes/${id}/work`, 'Assign work'],
    ]) {
      await follow(teacher, path);
      await see(button(teacher, say(control))).toBeVisible();
      await look(teacher, name);
    }
    await press(teacher, 'Assign work');
    await look(teacher, 'assigning');
    for (const part of ['gradebook', 'settings', '']) {
      await follow(teacher, `/classes/${id}/${part}`);
      await see(teacher.getByRole('link', { name: say('Gradebook') })).toBeVisible();
      await look(teacher, `class-${part}`);
    }
    await press(teacher, 'New cards for everyone');
    await press(teacher.getByRole('dialog'), 'New cards for everyone');
    await see(teacher.getByRole('img', { name: say('QR code') })).toHaveCount(2);
    await lookAtPrint(teacher, 'cards');
  });
});
