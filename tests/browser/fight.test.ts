// What a player sees of a round on a phone: the forest, the fight, and what came of their moves.
import { landAt } from '@deerwood/shared/life/forest';
import { wild } from '@deerwood/shared/life/ledger';
import { cellsOfPatch } from '@deerwood/shared/rounds/live/meadows';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { expect } from 'vitest';
import { browserTest, button, checkScreen, expectNotice, inMotion, screens, see } from '../support/browser';
import { openRound } from '../support/room-pages';

const phoneOf = (width, height) => inMotion({ ...screens.phone, viewport: { width, height } });

/** Runs in the page. The share of points at which the forest is neither under a panel nor under words. */
function clearShare() {
  const covers = [...document.querySelectorAll('section, button, [role=status] > *')].map((each) =>
    each.getBoundingClientRect(),
  );
  let [clear, all] = [0, 0];
  for (let y = 1; y < innerHeight; y += 2) {
    for (let x = 1; x < innerWidth; x += 2, all++)
      if (!covers.some(({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom))
        clear++;
  }
  return clear / all;
}

/** Runs in the page. */
function noteCanvasText() {
  window.canvasText = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.canvasText.add(text);
    fillText.call(this, text, ...place);
  };
}

const paintedText = (page) => page.evaluate(() => [...window.canvasText].join('\n'));

async function runFor({ server, host, state }, generations) {
  const until = state.round.forest.generation + generations;
  await host.send({ type: 'pause', paused: false });
  await server.clock.runUntil(() => state.round.forest.generation >= until, 4);
  await host.send({ type: 'pause', paused: true });
}

browserTest.for([
  [360, 640],
  [640, 360],
])(
  'at %i × %i two thirds are forest, the rest is by the thumbs, and names are whole',
  async ([width, height]) => {
    const room = await openRound({
      seconds: 180,
      settings: { typedNames: true },
      classmates: 3,
      screen: phoneOf(width, height),
    });
    const { page, host, seat } = room;
    // A classmate may have drawn that name by chance, and the server would then choose another.
    for (const { session } of room.classmates)
      await host.send({ type: 'renameSeat', seat: session.you.seat, name: `Pupil ${session.you.seat}` });
    await host.send({ type: 'renameSeat', seat, name: 'Mighty Bramble' });
    expect(room.state.seats[seat - 1].name).toBe('Mighty Bramble');
    await host.send({ type: 'close' });
    await runFor(room, 48);
    await see(button(page, 'Menu')).toBeVisible();
    await checkScreen(page, `fight-${width}`);
    expect(await page.evaluate(clearShare)).toBeGreaterThan(2 / 3);
    for (const control of [
      page.getByRole('timer'),
      page.getByText('deer ready'),
      page.getByText(/ of 4$/),
      page.getByRole('button', { name: /^Glider/ }),
    ])
      expect((await control.boundingBox()).y).toBeGreaterThan(0.75 * height);
    const name = page.getByRole('listitem').getByText('Mighty Bramble');
    expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await button(page, 'Menu').tap();
    await see(page.getByText('Your herd, last generation')).toBeVisible();
    await checkScreen(page, `fight-menu-${width}`);
  },
);

browserTest('the ghost says what it may win, and the spot what it did win', async () => {
  const room = await openRound({ classmates: 1, settings: { meadows: false }, screen: phoneOf(360, 640) });
  const { page, host, state, seat } = room;
  await see(button(page, 'Menu')).toBeVisible();
  await page.evaluate(noteCanvasText);
  await page.touchscreen.tap(250, 280);
  await expect.poll(() => paintedText(page)).toMatch(/About \+\d+ land/);
  const guess = Number(/About \+(\d+)/.exec(await paintedText(page))[1]);
  await checkScreen(page, 'fight-ghost');
  await page.touchscreen.tap(250, 280);
  await expect.poll(() => playerAt(state.round, seat).placements).toBe(1);

  const { colony } = playerAt(state.round, seat);
  await host.send({ type: 'close' });
  for (let step = 0; step < 40; step++) await host.send({ type: 'step' });
  const gain = state.round.forest.ledger.land[colony] - 7 * 7;
  await expect.poll(() => paintedText(page)).toContain(`\n+${gain} land`);
  await see(page.getByRole('status').getByText(`+${gain} land`)).toBeAttached();
  await checkScreen(page, 'fight-gain');
  expect(Math.abs(guess - gain)).toBeLessThanOrEqual(5);
});

browserTest(
  'a meadow out of sight has a pin, which leads there, and one press follows the herd again',
  async () => {
    const room = await openRound({ classmates: 1, screen: phoneOf(360, 640) });
    const { page } = room;
    const follow = button(page, 'Follow my herd (H)');
    const isLit = () => follow.evaluate(({ className }) => className.includes('primary'));
    const pins = button(page, 'Go to a meadow');
    await see(pins.first()).toBeVisible();
    expect(await isLit()).toBe(false);
    await pins.first().tap();
    await expect.poll(isLit).toBe(true);
    await follow.tap();
    await expect.poll(isLit).toBe(false);
  },
);

browserTest('taking a meadow and losing it are announced', async () => {
  const room = await openRound({ classmates: 1, settings: { reach: false } });
  const {
    page,
    host,
    state,
    seat,
    classmates: [rival],
  } = room;
  await see(button(page, 'Rules')).toBeVisible();
  await host.send({ type: 'close' });
  // Long enough for the rival to have saved up for an attack.
  await runFor(room, 100);
  await button(page, 'Go to a meadow').first().click();
  await page.keyboard.press('6');
  const { colony } = playerAt(state.round, seat);
  const mine = () => state.round.meadows.open.find(({ holder }) => holder === colony);
  while (!mine()) {
    await page.mouse.click(683, 360);
    await runFor(room, 8);
  }
  await expectNotice(page, 'You hold a meadow');

  const meadow = mine();
  while (meadow.holder === colony) {
    const { forest } = state.round;
    const free = cellsOfPatch(forest, meadow).filter(
      ([x, y]) => y % 2 === 0 && landAt(forest, x, y) === wild,
    );
    rival.session.place(free.slice(0, 30));
    await runFor(room, 8);
  }
  await expectNotice(page, 'your meadow');
});
