// What the results tell each player about their own round, in Chromium.
import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, inMotion, screens, see } from '../support/browser';
import { finishRound, joinPage, openLobby } from '../support/room-pages';

const story = (page) => page.getByRole('region', { name: 'Your round' });

browserTest('one who placed learns what it won, and one who did not is told how to', async () => {
  const plan = [
    { kind: 'live', counts: true, seconds: 10 },
    { kind: 'predict', counts: true, seconds: 600 },
  ];
  const room = await openLobby({ settings: { plan }, screen: inMotion() });
  const { host, page: busy } = room;
  const { page: idle } = await joinPage(room, screens.phone);
  for (const page of [busy, idle]) await see(button(page, 'Learn in a minute')).toBeVisible();
  await host.send({ type: 'start' });
  await host.send({ type: 'pause', paused: true });
  await see(busy.getByRole('application')).toBeFocused();
  await busy.keyboard.press('Enter');
  await expect.poll(() => host.session.round.players.some(({ placements }) => placements > 0)).toBe(true);
  await finishRound(room);

  await see(story(idle)).toContainText('You did not place any deer this time.');
  await checkScreen(idle, 'story-idle-phone');
  const { players, lives, history } = host.session.round;
  const { colony } = players.find(({ placements }) => placements > 0);
  const { land } = history.find(({ generation }) => generation === 40);
  await see(story(busy)).toContainText(`+${land[colony - 1] - 7 * 7} cells of land`);
  await see(story(busy)).toContainText(`Loneliness ${lives[colony].lonely} (`);
  await see(story(busy)).toContainText('Block');
  await checkScreen(busy, 'story');

  const [replay] = await Promise.all([
    busy.context().waitForEvent('page'),
    busy.getByRole('link', { name: 'See it in the replay' }).click(),
  ]);
  await see(replay.getByText('generation 0 of 80')).toBeVisible();
  await checkScreen(replay, 'story-replay');
  await see(replay.getByText('generation 0 of 80')).toBeVisible();
  await replay.close();

  await host.send({ type: 'start' });
  await host.send({ type: 'close' });
  await busy
    .getByRole('group', { name: /^Your answer/ })
    .getByRole('button')
    .first()
    .click();
  await busy.getByRole('button', { name: /ready|done/i }).click();
  await expect.poll(() => host.session.round.players.some(({ ready }) => ready)).toBe(true);
  await host.send({ type: 'close' });
  await host.send({ type: 'end' });
  await see(story(busy)).toContainText('You answered 1 of 1 question, and scored');
  await see(story(busy)).toContainText(/born: exactly 3 \d of \d/);
  await see(story(idle)).toContainText('No answer of yours was marked this time.');
  await checkScreen(busy, 'story-predict');
});

/** Plays a Blueprint round on a phone, in which the page's design is one deer and everyone else's is a block. */
async function designOneDeer(teams, others) {
  const { page, host, classmates } = await openLobby({
    kind: 'blueprint',
    seconds: 600,
    settings: { teams },
    classmates: others,
    screen: screens.phone,
  });
  await host.send({ type: 'start' });
  await page.getByRole('application').press('Enter');
  await see(page.getByText('19 deer left')).toBeVisible();
  await button(page, 'Ready').click();
  await see(button(page, 'You are ready')).toBeVisible();
  const { number: round, turn } = host.session.round;
  for (const classmate of classmates)
    await classmate.send({ type: 'enter', round, turn, cells: moved(cellsOf('OO OO'), 4, 4) });
  await host.send({ type: 'close' });
  await host.send({ type: 'close' });
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(0);
  await host.send({ type: 'end' });
  return { page, host };
}

browserTest('a design is told what it won, and a round that never ran is not looked through', async () => {
  const { page, host } = await designOneDeer(0, 1);
  await see(page.getByText('You came 2nd of 2.')).toBeVisible();
  await see(story(page)).toContainText('+1 cell of landThat is what your 1 deer had won by the end.');
  await see(story(page)).toContainText('Loneliness 1 (100%)');
  await see(story(page)).toContainText('saw no shape that has a name');
  await checkScreen(page, 'story-blueprint-phone');

  await host.send({ type: 'start' });
  await see(button(page, 'Ready')).toBeVisible();
  await host.send({ type: 'end' });
  await see(story(page)).toContainText('The round was stopped before the forest ran.');
});

browserTest("in a team, what is the player's own is told apart from what is the team's", async () => {
  const { page } = await designOneDeer(2, 3);
  await see(page.getByText('Your team came 2nd of 2.')).toBeVisible();
  await see(story(page)).toContainText('+1 cell of landWithout your 1 deer, your team would have ended with');
  await see(story(page)).toContainText('Shapes in your team’s herdBlock');
  await checkScreen(page, 'story-team-phone');
});
