// One room in three languages, and changing language without losing anything.
import { expect } from 'vitest';
import { localesFolder, readCatalogue } from '../../scripts/messages';
import { browserTest, button, checkScreen, screens, see, visit } from '../support/browser';
import { joinRoom, openRoom } from '../support/client';
import { finishRound, openRound, projectorPage } from '../support/room-pages';
import { startTestServer } from '../support/server';

const [es, fr] = ['es', 'fr'].map((language) => readCatalogue(localesFolder, language));
const phoneIn = (locale) => ({ ...screens.phone, locale });

async function changeLanguage(page, name, menu = 'Language') {
  await button(page, menu).click();
  await button(page, name).click();
}

browserTest.each([
  ['es-MX', 'es', es.get('Play now')],
  ['fr-CA', 'fr', fr.get('Play now')],
  ['de-DE', undefined, 'Play now'],
])('a browser in %s fetches the scripts of one language', async (locale, language, playNow) => {
  const page = await visit(await startTestServer(), '/', phoneIn(locale));
  await see(button(page, playNow)).toBeVisible();
  await see(page.locator('html')).toHaveAttribute('lang', language ? locale : 'en');
  await checkScreen(page, `home-${locale}`);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const languages = fetched
    .filter((name) => name.endsWith('.js'))
    .map((name) => /\.(\w+)-\w+\.js$/.exec(name)?.[1]);
  expect([...new Set(languages)]).toEqual([language]);
});

browserTest('a room in three languages knows a player by the number after their name', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  await joinRoom(server, code, { name: 'Misty Fern' });
  const projector = await projectorPage({ server, code });
  await see(projector.getByText('Misty Fern', { exact: true })).toBeVisible();

  const french = await projectorPage({ server, code }, { ...screens.projector, locale: 'fr' });
  await see(french.getByText('Fougère de Brume 1', { exact: true })).toBeVisible();
  await see(projector.getByText('Misty Fern 1', { exact: true })).toBeVisible();

  const student = await visit(server, `/r/${code}`, phoneIn('es'));
  await button(student, es.get('Join')).click();
  await see(student.getByText(es.get('You are in!'))).toBeVisible();
  await host.send({ type: 'renameSeat', seat: 2, name: 'Golden Oak' });
  await see(student.getByText('Roble de Oro 2', { exact: true })).toBeVisible();
  await see(projector.getByText('Golden Oak 2', { exact: true })).toBeVisible();
  await see(french.getByText('Chêne d’Or 2', { exact: true })).toBeVisible();
  expect(host.session.room.seats.map(({ name }) => name)).toEqual(['Misty Fern', 'Golden Oak']);
  await checkScreen(student, 'lobby-es');
});

browserTest('a change of language in mid-round keeps the seat, the deer and the drawing', async () => {
  const room = await openRound();
  const { page, host, state } = room;
  await host.send({ type: 'pause', paused: false });
  await page.getByRole('application').press('Enter');
  await expect.poll(() => state.round.players[0].placements).toBe(1);
  await host.send({ type: 'pause', paused: true });
  await page.getByRole('button', { name: /^Draw/ }).click();
  await page.getByRole('application').press('Enter');
  const draft = () => page.evaluate(() => JSON.parse(sessionStorage.getItem('deerwood.draft'))?.value);
  await expect.poll(draft).toMatchObject({ inHand: true });
  const drawn = await draft();

  await button(page, 'Language').click();
  await see(button(page, 'Español')).toBeVisible();
  await page.context().setOffline(true);
  await button(page, 'Español').click();
  await see(page.getByRole('dialog')).toContainText('Change the language when you are connected again');
  await page.context().setOffline(false);
  await checkScreen(page, 'language-menu');
  await button(page, 'Español').click();

  await see(page.getByRole('application', { name: es.get('The forest') })).toBeVisible();
  await see(page.getByRole('button', { name: es.get('Draw'), pressed: true })).toBeVisible();
  expect(await draft()).toEqual(drawn);
  expect(state.seats).toHaveLength(1);
  await finishRound(room);
  await see(page.getByText(es.get('You win!'))).toBeVisible();
});

browserTest('on a shared device each person keeps their own language', async () => {
  const page = await visit(await startTestServer(), '/profile');
  await changeLanguage(page, 'Français');
  await button(page, fr.get('Someone else')).click();
  await button(page, fr.get('I am new on this device')).click();
  await button(page, 'Someone else').click();
  await page.getByRole('button', { name: /^I was here|^I am (?!new)/ }).click();
  await see(button(page, fr.get('Someone else'))).toBeVisible();
});

browserTest('the theme follows the system’s, until another is chosen', async () => {
  const page = await visit(await startTestServer(), '/', { ...screens.chromebook, colorScheme: 'light' });
  const shows = (theme) => see(page.locator('html')).toHaveAttribute('data-theme', theme);
  await see(button(page, 'Switch to dusk')).toBeVisible();
  await shows('daylight');
  await page.emulateMedia({ colorScheme: 'dark' });
  await shows('dusk');
  await button(page, 'Switch to daylight').click();
  await page.reload();
  await shows('daylight');
  await button(page, 'Switch to dusk').click();
  await page.emulateMedia({ colorScheme: 'light' });
  await shows('daylight');
});
