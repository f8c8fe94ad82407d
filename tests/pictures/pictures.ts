// Remakes the pictures in the docs, and the preview card of shared links, from the real product.
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { browserTest, button, screens, see, visit } from '../support/browser';
import { openRoom } from '../support/client';
import { gatherCrowd } from '../support/crowd';
import { startTestServer } from '../support/server';

async function save(page, path) {
  // Rows of the ranking must not be caught as they slide past each other.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.screenshot({
    path: fileURLToPath(new URL(`../../${path}`, import.meta.url)),
    quality: 85,
    animations: 'disabled',
  });
}

browserTest('a class round, as the projector and a student see it', async () => {
  const server = await startTestServer({ publicUrl: 'https://deerwood.example' });
  const { code, host } = await openRoom(server, { mode: 'class' });
  const student = await visit(server, `/r/${code}`);
  await button(student, 'Join').click();
  await see(student.getByText('You are in!')).toBeVisible();
  const crowd = await gatherCrowd(server, code, 29);
  await host.send({ type: 'start' });
  await see(student.getByText('deer ready')).toBeVisible();
  await host.send({ type: 'close' });

  const spots = [
    [683, 380],
    [560, 300],
    [800, 440],
    [780, 290],
    [570, 450],
  ];
  for (let move = 0; move < 13; move++) {
    crowd.place();
    await student.mouse.click(...spots[move % spots.length]);
    await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(40 * (move + 1));
  }
  await student.mouse.move(820, 330);
  await save(student, 'docs/pictures/player.jpg');

  const projector = await visit(server, `/r/${code}/watch`, screens.projector);
  await see(projector.getByText('deerwood.example')).toBeVisible();
  const { generation } = host.session.round.forest;
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(generation + 32);
  await save(projector, 'docs/pictures/class-round.jpg');
  await projector.setViewportSize({ width: 1200, height: 630 });
  await expect.poll(() => host.session.round.forest.generation).toBeGreaterThan(generation + 56);
  await save(projector, 'client/public/card.jpg');
});
