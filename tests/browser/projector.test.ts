// The projector at 1280 × 720, with the largest classes: nothing scrolls, and everyone is shown in turn.
import { limits } from '@deerwood/shared/limits';
import { expect } from 'vitest';
import { browserTest, checkScreen, inMotion, see, visit } from '../support/browser';
import { joinRoom, openRoom } from '../support/client';
import { gatherCrowd } from '../support/crowd';
import { finishRound } from '../support/room-pages';
import { startTestServer } from '../support/server';

const widestName = 'W'.repeat(limits.nameCharacters);

async function projectClass(students, settings = {}) {
  const server = await startTestServer();
  const plan = [{ kind: 'live', counts: true, seconds: 5 }];
  const { code, host } = await openRoom(server, {
    mode: 'class',
    settings: { plan, typedNames: true, ...settings },
  });
  const room = { server, code, host, state: await server.stateOf(code) };
  await joinRoom(server, code, { name: widestName });
  const crowd = await gatherCrowd(server, code, students - 1);
  const page = await visit(server, 'about:blank', inMotion({ viewport: { width: 1280, height: 720 } }));
  await page.clock.install();
  await page.goto(`/r/${code}/watch`);
  await see(page.getByText(`${students} players are here`)).toBeVisible();
  return { ...room, crowd, page, names: host.session.room.seats.map(({ name }) => name) };
}

/** Runs in the page. A name is readable if both of its ends are what is seen at their place. */
function readableNames() {
  const stage = document.querySelector('main');
  if (stage.scrollHeight > stage.clientHeight + 1) throw new Error('The projector would have to scroll.');
  return [...stage.querySelectorAll('bdi')]
    .filter((name) => {
      const lines = [...name.getClientRects()];
      const [first, last] = [lines[0], lines.at(-1)];
      const ends = [
        [first.left + 2, first.top + 6],
        [last.right - 2, last.bottom - 6],
      ];
      return ends.every(([x, y]) => document.elementFromPoint(x, y) === name);
    })
    .map((name) => name.textContent);
}

async function expectAllShownInTurn(page, names) {
  const seen = new Set();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (let turns = 0; turns < 40 && seen.size < names.length; turns++) {
    for (const name of await page.evaluate(readableNames)) seen.add(name);
    await page.clock.fastForward(6000);
  }
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect([...seen].sort()).toEqual([...names].sort());
}

browserTest(
  'the lobby shows every name of a full room in teams, and a locked one invites nobody',
  async () => {
    const { page, host, names } = await projectClass(limits.players, { teams: 8 });
    await checkScreen(page, 'projector-8-teams');
    await expectAllShownInTurn(page, names);

    await host.send({ type: 'configure', settings: { teams: 2, locked: true } });
    await see(page.getByRole('heading', { name: 'The room is locked' })).toBeVisible();
    await see(page.getByText('Join at')).toHaveCount(0);
    await checkScreen(page, 'projector-locked');
    await expectAllShownInTurn(page, names);
  },
);

browserTest(
  'results, standings and podium page through a full room, and a void leaves no podium',
  async () => {
    const room = await projectClass(limits.colonies);
    const { page, host, crowd, names } = room;
    await expectAllShownInTurn(page, names);
    await host.send({ type: 'configure', settings: { locked: true } });
    await host.send({ type: 'start' });
    await host.send({ type: 'pause', paused: true });
    await see(page.getByText('The room is locked.')).toBeVisible();
    await see(page.getByText('Join at')).toHaveCount(0);
    crowd.place();
    await expect.poll(() => room.state.round.players.some(({ placements }) => placements > 0)).toBe(true);
    await finishRound(room);

    await see(page.getByText(/^Page 1 of/)).toBeVisible();
    await checkScreen(page, 'projector-64-results');
    await expectAllShownInTurn(page, names);
    for (const [stage, heading] of [
      ['standings', 'Standings'],
      ['podium', 'The champions'],
    ]) {
      await host.send({ type: 'show', stage });
      await see(page.getByRole('heading', { name: heading })).toBeVisible();
      await checkScreen(page, `projector-64-${stage}`);
      await expectAllShownInTurn(page, names);
    }

    await host.send({ type: 'void' });
    await see(page.getByText(`${names.length} players are here`)).toBeVisible();
    await host.send({ type: 'show', stage: 'podium' });
    await see(page.getByRole('heading', { name: 'This round does not count.' })).toBeVisible();
  },
);
