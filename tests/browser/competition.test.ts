// A whole competition: a host, a projector, two students in Chromium and 28 on sockets.
import { readFile } from 'node:fs/promises';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import Papa from 'papaparse';
import { expect } from 'vitest';
import {
  browserTest,
  button,
  checkScreen,
  codeOf,
  expectNotice,
  screens,
  see,
  visit,
} from '../support/browser';
import { gatherCrowd, rightAnswer } from '../support/crowd';
import { startTestServer } from '../support/server';

async function openClass(server) {
  const host = await visit(server, '/');
  await button(host, 'Host a class').click();
  await see(button(host, 'Start')).toBeVisible();
  const code = codeOf(host);
  return { host, code, state: await server.stateOf(code) };
}

async function joinClass(server, code, screen, realName = undefined) {
  const page = await visit(server, `/r/${code}`, screen);
  if (realName) await page.getByLabel('Your real name').fill(realName);
  await button(page, 'Join').click();
  await see(page.getByText('You are in!')).toBeVisible();
  // The server changes a name that someone else has drawn too.
  return { page, name: (await server.stateOf(code)).seats.at(-1).name };
}

async function confirm(page, label) {
  await button(page, label).click();
  await button(page.getByRole('dialog', { name: label }), label).click();
}

browserTest(
  'a class plays all three kinds of round, and the host leaves with a CSV',
  { timeout: 600_000 },
  async () => {
    const server = await startTestServer();
    const { host, code, state } = await openClass(server);
    expect(new URL(host.url())).toMatchObject({ pathname: `/r/${code}/host`, search: '', hash: '' });
    await host.getByText('Can students reach me?').click();
    await checkScreen(host, 'console-empty');

    await button(host, '45-minute plan').click();
    await button(host, 'Edit the list').click();
    await checkScreen(host, 'console-plan');
    for (const left of [5, 4, 3]) {
      await see(button(host, `Remove round ${left + 1}`)).toBeVisible();
      await button(host, 'Remove round 2').click();
      await see(button(host, `Remove round ${left + 1}`)).toHaveCount(0);
    }
    await host.getByLabel('Time for round 2').selectOption('1 min');
    await host.keyboard.press('Escape');
    await host.getByRole('switch', { name: 'Ask for real names' }).click();
    await expect.poll(() => state.settings.askRealNames).toBe(true);
    expect(state.settings.plan.map(({ kind }) => kind)).toEqual(['predict', 'live', 'blueprint']);

    const projector = await visit(server, `/r/${code}/watch`, screens.projector);
    const { page: zoe, name: zoesName } = await joinClass(server, code, screens.phone, 'Zoë Müller');
    const { page: sam } = await joinClass(server, code, screens.chromebook, '=1+1');
    const crowd = await gatherCrowd(server, code, 28);
    await see(projector.getByText('30 players are here')).toBeVisible();
    await see(projector.getByText(zoesName)).toBeVisible();
    await see(host.getByText('Zoë Müller')).toHaveCount(0);
    await host.getByRole('switch', { name: 'Show real names' }).click();
    await see(host.getByText('Zoë Müller')).toBeVisible();
    await checkScreen(host, 'console-lobby');
    await checkScreen(projector, 'projector-lobby');
    await checkScreen(zoe, 'class-lobby-phone');

    // Predict
    server.clock.rate = 0.2;
    await button(host, 'Start').click();
    await button(host, 'First question').click();
    server.clock.rate = 1;
    for (let turn = 1; turn <= 5; turn++) {
      await see(zoe.getByText(`Question ${turn} of 5`)).toBeVisible();
      await button(host, 'Pause').click();
      const grid = zoe.getByRole('group', { name: /^Your answer/ });
      for (const [x, y] of rightAnswer(state.round.question)) {
        await grid.getByRole('button', { name: new RegExp(`^Row ${y + 1}, column ${x + 1}:`) }).tap();
      }
      await button(zoe, 'Ready').tap();
      await crowd.answer();
      await see(host.getByText('29 of 30 ready')).toBeVisible();
      if (turn === 4) {
        await see(projector.getByText('This forest is a torus')).toBeVisible();
        await sam
          .getByRole('group', { name: /^Your answer/ })
          .getByRole('button')
          .first()
          .focus();
        for (const key of ['ArrowDown', 'Space']) await sam.keyboard.press(key);
        await expect.poll(() => state.entries[2]).toEqual([6]);
        await checkScreen(zoe, 'predict-phone');
        await checkScreen(sam, 'predict');
        await checkScreen(projector, 'projector-question');
      }
      await button(host, 'Close and show the answer').click();
      await see(zoe.getByText('Every cell right: 100 points!')).toBeVisible();
      if (turn === 4) {
        await checkScreen(projector, 'projector-answer');
        await checkScreen(sam, 'predict-answer');
        await checkScreen(host, 'console-answer');
      }
      await button(host, 'Carry on').click();
      await button(host, turn < 5 ? 'Next question' : 'Show the results').click();
    }
    await see(zoe.getByText('You win!')).toBeVisible();

    // Live
    await button(host, 'Start round 2: Live').click();
    await see(zoe.getByText('Place your first deer')).toBeVisible();
    await see(host.getByText('nothing placed yet')).toHaveCount(30);
    await see(sam.getByRole('application')).toBeFocused();
    await sam.mouse.click(683, 380);
    await see(host.getByText('nothing placed yet')).toHaveCount(29);
    crowd.place();
    await expect.poll(() => host.getByText('nothing placed yet').count()).toBeLessThan(15);
    for (const generation of [40, 80, 120]) {
      await server.clock.runUntil(() => state.round.forest.generation > generation);
      await expect
        .poll(() => crowd.clients.at(-1).session.round.forest.generation)
        .toBeGreaterThan(generation);
      crowd.place();
    }
    await button(host, 'Pause and blank their screens').click();
    await see(zoe.getByText('Eyes to the front')).toBeVisible();
    await see(zoe.getByRole('application')).toBeHidden();
    const pausedAt = state.round.forest.generation;
    await button(host, 'One generation').click();
    await see(projector.getByText(`generation ${pausedAt + 1}`, { exact: true })).toBeVisible();
    await button(host, 'Add 30 seconds').click();
    await expect.poll(() => state.round.length).toBe(720);
    await checkScreen(projector, 'projector-live');
    await checkScreen(host, 'console-live');
    await button(host, 'Presenter mode').click();
    await see(host.getByText('Zoë Müller')).toHaveCount(0);
    await host.setViewportSize({ width: 1280, height: 720 });
    await button(host, 'Switch to daylight').click();
    await checkScreen(host, 'presenter-daylight');
    await button(host, 'Carry on').click();
    await see(zoe.getByRole('application')).toBeVisible();
    await button(host, 'Console').click();
    await confirm(host, 'End the round');
    await button(host, 'Show the standings').click();
    await see(zoe.getByText(/^You are \d+\w\w, with \d+ points/)).toBeVisible();
    await checkScreen(projector, 'projector-standings');

    // Blueprint
    await host.getByRole('switch', { name: 'Hide low ranks' }).click();
    await button(host, 'Start round 3: Blueprint').click();
    await see(sam.getByText('20 deer left')).toBeVisible();
    await sam.getByRole('application').focus();
    const rPentomino = ['ArrowUp', 'ArrowRight', 'ArrowDown ArrowLeft ArrowLeft', 'ArrowRight', 'ArrowDown'];
    for (const key of rPentomino.flatMap((moves) => [...moves.split(' '), 'Enter']))
      await sam.keyboard.press(key);
    await expect.poll(() => state.entries[2]?.length).toBe(5);
    await sam.reload();
    await see(sam.getByText('15 deer left')).toBeVisible();
    await checkScreen(sam, 'blueprint');
    await checkScreen(zoe, 'blueprint-phone');
    await button(sam, 'Test run').click();
    await see(sam.getByText(/^Best test so far: [\d,]{3,} cells/)).toBeVisible({ timeout: 120_000 });
    await button(sam, 'Ready').click();
    await crowd.design();
    await see(projector.getByText('29 of 30 ready')).toBeVisible();
    await checkScreen(projector, 'projector-design');
    await button(host, 'Close and reveal').click();
    await server.clock.runUntil(() => state.round.phase === 'running');
    await see(zoe.getByText(/^generation/)).toBeVisible();

    await see(zoe.getByRole('list', { name: 'Ranking' })).toContainText(zoesName);
    await checkScreen(projector, 'projector-blueprint');
    await host.getByRole('radio', { name: '32' }).click();
    await expect.poll(() => state.round.speed).toBe(32);
    await server.clock.runUntil(() => state.round.phase === 'results');
    await see(button(host, 'Show the podium')).toBeVisible();
    await see(projector.getByRole('list', { name: 'Ranking' }).getByRole('listitem')).toHaveCount(
      state.rounds[2].result.outcomes.filter(({ place }) => place <= 5).length,
    );
    await checkScreen(projector, 'projector-results');
    await button(host, 'Show the podium').click();
    await see(projector.getByText('The champions')).toBeVisible();
    await checkScreen(projector, 'projector-podium');
    await checkScreen(zoe, 'podium-phone');

    await host.goto(`/r/${code}/report`);
    await see(host.getByTitle('Watch the replay')).toHaveCount(3);
    await checkScreen(host, 'report');
    if (process.env.SCREENSHOTS) await host.pdf({ path: `${process.env.SCREENSHOTS}/report.pdf` });
    await host.getByRole('switch', { name: 'Put every round in the CSV' }).click();
    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download CSV').click(),
    ]);
    const csv = await readFile(await download.path(), 'utf8');
    expect(csv[0]).toBe('\ufeff');
    const { data: rows } = Papa.parse(csv, {
      header: true,
      skipEmptyLines: true,
      transformHeader: (heading) => heading.replace(/^.*, round/, 'Round'),
    });
    expect(rows).toHaveLength(30);
    const points = state.rounds
      .slice(1)
      .map(({ result }) => result.outcomes.find(({ seats }) => seats[0] === 2).points);
    expect(Math.min(...points)).toBeGreaterThan(0);
    expect(rows.find((row) => row.Student === "'=1+1")['Game points']).toBe(String(points[0] + points[1]));
    expect(rows.find((row) => row.Student === 'Zoë Müller')).toMatchObject({
      'Name in the game': zoesName,
      // She placed and designed nothing.
      'Game points': '0',
      'Round 1 Predict (not counted): Own score': '500',
      'Round 1 Predict (not counted): Points': '0',
      'Predict, Born: % of all the cells asked that were right': '100',
    });
  },
);

browserTest('a host manages teams and seats, from a second device too', async () => {
  const server = await startTestServer();
  const { host, code, state } = await openClass(server);
  const { page: first, name } = await joinClass(server, code, screens.chromebook);
  const { page: second, name: secondName } = await joinClass(server, code, screens.phone);
  await host.getByLabel('Teams').selectOption('2 teams');
  await expect.poll(() => state.seats.map(({ team }) => team).sort()).toEqual([0, 1]);

  await host.getByRole('button', { name }).click();
  await host.getByLabel('Name in the game').fill('Cassandra');
  await button(host, 'Rename').click();
  await host.getByLabel('Team', { exact: true }).selectOption(String(state.seats[1].team));
  await see(first.getByText('Cassandra')).toBeVisible();
  await button(host, 'Give a new card code').click();
  const seatCode = await host.getByRole('dialog').getByRole('status').locator('b').innerText();
  await checkScreen(host, 'console-seat');
  await host.keyboard.press('Escape');
  await host.getByRole('switch', { name: 'Lock the room' }).click();
  await expect.poll(() => state.settings.locked).toBe(true);

  const moved = await visit(server, `/r/${code}`);
  await see(moved.getByText('This room is locked')).toBeVisible();
  await button(moved, 'I have a card').click();
  await moved.getByLabel('The code on your card').fill(seatCode);
  await button(moved, 'Join').click();
  await see(moved.getByText('Cassandra')).toBeVisible();
  await see(first.getByText('You are playing somewhere else')).toBeVisible();

  const key = await host.evaluate(
    (name) => JSON.parse(localStorage.getItem(name)).value,
    'deerwood.teacherKey',
  );
  const phone = await visit(server, `/r/${code}/host#key=${key}`, screens.phone);
  await see(button(phone, 'Start')).toBeVisible();
  expect(phone.url()).not.toContain(key);
  await checkScreen(phone, 'console-phone');
  await button(phone, 'Start').tap();

  await see(moved.getByText('deer ready')).toBeVisible();
  expect(playerAt(state.round, 1).colony).toBe(playerAt(state.round, 2).colony);
  for (const page of [moved, second]) await see(button(page, 'Show your team a place (P)')).toBeVisible();
  await moved.keyboard.press('p');
  await expectNotice(moved, 'Now pick the place.');
  await see(button(moved, 'Show your team a place (P)')).toHaveAttribute('aria-pressed', 'true');
  await moved.mouse.click(683, 300);
  await expectNotice(second, 'Cassandra says: look here!');
  await checkScreen(second, 'team-phone');

  await confirm(host, 'Void the round');
  await see(moved.getByText('This round does not count.')).toBeVisible();
  await host.getByRole('button', { name: secondName }).click();
  await button(host, 'Remove from the room').click();
  await see(second.getByText('You were removed from this room')).toBeVisible();
  await host.getByText('This room', { exact: true }).click();
  await confirm(host, 'Delete the room');
  await see(moved.getByText('This room has ended')).toBeVisible();
});
