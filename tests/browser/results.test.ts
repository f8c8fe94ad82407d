// Whom a round's results name, and that they can be had again.
import { expect } from 'vitest';
import { browserTest, button, checkScreen, screens, see } from '../support/browser';
import { rightAnswer } from '../support/crowd';
import { consolePage, finishRound, openRound, projectorPage } from '../support/room-pages';

const headline = (page) => page.getByRole('heading', { level: 1 });
const ranking = (page) => page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');

/** Plays one question of a Predict round, which only `knowers` answer. */
async function playOneQuestion({ host, state }, knowers) {
  await host.send({ type: 'close' });
  await expect.poll(() => state.round.phase).toBe('question');
  const { number: round, turn, question } = state.round;
  for (const knower of knowers)
    await knower.send({ type: 'enter', round, turn, cells: rightAnswer(question) });
  await host.send({ type: 'close' });
  await expect.poll(() => state.round.phase).toBe('answer');
  await host.send({ type: 'end' });
}

browserTest('hidden ranks hide all who have nothing, and a removed leader is not announced', async () => {
  const room = await openRound({ kind: 'predict', classmates: 5, settings: { hideLowRanks: true } });
  const projector = await projectorPage(room);
  const [leader] = room.classmates;
  const { id, name } = room.state.seats[leader.session.you.seat - 1];
  await playOneQuestion(room, [leader]);
  await see(headline(projector)).toHaveText(`${name} wins`);
  await see(ranking(projector)).toHaveCount(1);

  await room.host.send({ type: 'removeSeat', seat: id });
  for (const page of [projector, room.page]) {
    await see(headline(page)).toHaveText('The round is over');
    await see(page.getByText(name)).toHaveCount(0);
  }
});

browserTest('nobody wins a round in which nobody did anything', async () => {
  const room = await openRound({ seconds: 5, classmates: 1 });
  await finishRound(room);
  await see(headline(room.page)).toHaveText('Nobody wins this round');
});

browserTest('a team’s member sees their own Predict score, also once the next round has begun', async () => {
  const room = await openRound({
    kind: 'predict',
    classmates: 3,
    settings: { teams: 2 },
    screen: screens.phone,
  });
  const { page, host, state, classmates } = room;
  const mates = classmates.filter(
    ({ session }) => state.seats[session.you.seat - 1].team === state.seats[0].team,
  );
  await playOneQuestion(room, mates);
  await see(headline(page)).toHaveText('Your team wins!');
  await see(page.getByText('Your own score is 0.')).toBeVisible();
  await checkScreen(page, 'results-team-predict-phone');

  await host.send({ type: 'start' });
  await host.send({ type: 'pause', paused: true });
  await see(headline(page)).toHaveText('What happens next?');
  await button(page, 'Your seat').click();
  await button(page, 'Earlier rounds').click();
  await checkScreen(page, 'earlier-rounds-phone');
  await button(page, 'Results').click();
  await see(page.getByRole('dialog', { name: 'Round 1: Predict' })).toContainText('Your own score is 0.');
  await checkScreen(page, 'earlier-results-phone');

  const hostPage = await consolePage(room);
  await button(hostPage, 'Earlier rounds').click();
  await see(hostPage.getByRole('link', { name: 'Watch the replay' })).toHaveAttribute('href', /replay\/1$/);
  await button(hostPage, 'Results').click();
  await see(ranking(hostPage)).toHaveCount(2);
  await checkScreen(hostPage, 'earlier-results');
});

browserTest('a story survives a failed request for the replay, and one for the worker', async () => {
  const room = await openRound({ seconds: 5 });
  const { page } = room;
  const failed = [];
  for (const address of [/\/replays\/1$/, /replay-worker/]) {
    const fail = (route) => failed.push(address) && route.abort();
    await page.context().route(address, fail, { times: 1 });
  }
  await see(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(() => room.state.round.players[0].placements).toBe(1);
  await finishRound(room);
  await see(page.getByRole('region', { name: 'Your round' })).toContainText('cells of land');
  expect(failed).toHaveLength(2);
});
