// What a class round costs each client, counted in game time.

import { cellsOf, moved } from '@deerwood/shared/life/cells';
import { below } from '@deerwood/shared/life/random';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { expect, test } from 'vitest';
import { bytesOf, openClass } from './classroom';

test('30 players who each place every 3 seconds cost a client under 1 KB a second', async () => {
  const { world, clock, students, order } = await openClass(30);
  const [{ received, answers, session: watched }] = students;
  await order('start');
  await order('close');
  received.length = 0;

  // Three deer every three seconds is the whole of a seat's supply.
  for (let turn = 0; watched.round.phase !== 'results'; turn++) {
    const { session } = students[turn % 30];
    const [x, y] = colonyById(session.round, playerAt(session.round, session.you.seat).colony).home;
    session.place(moved(cellsOf('OO .O'), x - 8 + below(world.random, 16), y - 8 + below(world.random, 16)));
    await clock.advance(100);
  }

  const bytesPerSecond = Math.round(bytesOf([...received, ...answers.map(({ ack }) => [ack])]) / 180);
  const placements = watched.round.players.reduce((sum, player) => sum + player.placements, 0);
  console.info(`${placements} placements in 180 s cost a client ${bytesPerSecond} bytes a second.`);
  expect(placements).toBeGreaterThan(1750);
  expect(bytesPerSecond).toBeLessThan(1000);
});
