// Particular faults on fake time, each too rare or too exact to leave to the seeds.

import { claimLand } from '@deerwood/shared/life/forest';
import { limits } from '@deerwood/shared/limits';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { expect, test } from 'vitest';
import { openClass, received } from './classroom';

async function running(students = 1) {
  const room = await openClass(students);
  await room.order('start');
  await room.order('close');
  return room;
}

function placeAtHome({ session }, offset) {
  const [x, y] = colonyById(session.round, playerAt(session.round, session.you.seat).colony).home;
  session.place([[x + offset, y]]);
}

const placementsOf = ({ round }, seat) => playerAt(round, seat).placements;

/** Holds up every write until the function that it returns is called. */
function holdWrites({ store }) {
  const { append } = store;
  const held = [];
  store.append = (...args) => new Promise((resolve) => held.push(() => resolve(append(...args))));
  return () => {
    store.append = append;
    for (const release of held) release();
  };
}

test("a page refreshed during a slow write does not reuse the id of its predecessor's last placement", async () => {
  const { world, clock, students, connect, state } = await running();
  const release = holdWrites(world);
  await clock.advance(1500);
  placeAtHome(students[0], 0);
  await clock.advance(200);
  students[0].close();
  clock.after(500, release);
  const refreshed = await connect(students[0].credentials);
  placeAtHome(refreshed, 2);
  await clock.advance(1000);
  expect(placementsOf(await state(), 1)).toBe(2);
});

test('two placements that a crash swallowed are sent again in order, and both are made', async () => {
  const { world, clock, students, state } = await running();
  world.faults.lostWrite = 1;
  for (const offset of [0, 2]) placeAtHome(students[0], offset);
  await clock.advance(200);
  world.crash();
  world.faults.lostWrite = 0;
  await clock.advance(10_000);
  expect([placementsOf(await state(), 1), students[0].refusals]).toEqual([2, []]);
});

test('a step that the host was told of survives a crash', async () => {
  const { world, order, state } = await running();
  await order('pause', { paused: true });
  const { generation } = (await state()).round.forest;
  await order('step');
  world.crash();
  expect((await state()).round.forest.generation).toBe(generation + 1);
});

test('a crash loses a second of generations at most', async () => {
  const { world, clock, state } = await running();
  for (let i = 0; i < 8; i++) {
    await clock.advance(8000 + 125 * i);
    const { forest } = (await state()).round;
    world.crash();
    expect(forest.generation - (await state()).round.forest.generation).toBeLessThanOrEqual(8);
  }
});

test('a replica that goes wrong in a paused round heals, even if its seat is sending too fast', async () => {
  const { clock, students, order, state } = await running();
  const [tab] = students;
  await order('pause', { paused: true });
  claimLand(tab.session.round.forest, 0, 0, 99);
  for (let i = 0; i < limits.messageBurst; i++) void tab.send({ type: 'point', cells: [], ping: false });
  await order('step');
  await clock.advance(2000);
  expect(roundChecksum(tab.session.round)).toBe(roundChecksum((await state()).round));
});

test('asking for snapshots without a break brings one a second', async () => {
  const { clock, students } = await running();
  const [tab] = students;
  tab.received.length = 0;
  for (let i = 0; i < 200; i++) {
    tab.resync();
    await clock.advance(50);
  }
  expect(received(tab, 'snapshot').length).toBeOneOf([10, 11]);
});

test('a store that fails pauses the room with a message, and it resumes with nothing lost', async () => {
  const { world, clock, students, state } = await running();
  const [{ session }] = students;
  world.faults.lostWrite = 1;
  placeAtHome(students[0], 0);
  await clock.until('the room said so', () => session.stalled);
  const { generation } = session.round.forest;
  await clock.advance(20_000);
  expect([session.round.forest.generation, session.pending.length]).toEqual([generation, 1]);

  world.faults.lostWrite = 0;
  await clock.advance(2000);
  expect([session.stalled, session.pending, placementsOf(await state(), 1)]).toEqual([false, [], 1]);
  expect(session.round.forest.generation - generation).toSatisfy((gained) => gained > 0 && gained <= 24);
});

test('a request for a seat is answered when another server takes the room in mid-write', async () => {
  const { world, clock, code } = await running();
  const { value: room } = await world.server.directory.find(code);
  await world.store.open(code);
  expect(await clock.wait(room.join({}))).toEqual({ ok: false, error: 'unavailable' });
});

test('someone who leaves is answered before they are sent away', async () => {
  const { clock, students } = await running();
  expect(await clock.wait(students[0].send({ type: 'leave' }))).toEqual({ ok: true });
  await clock.advance(500);
  expect(students[0].session.status).toBe('left');
});

test('a reader who is stuck for half a minute is dropped, and comes back by itself', async () => {
  const { world, clock, students, state } = await running();
  students[0].freeze(40_000);
  await clock.advance(35_000);
  expect(world.server.links.size).toBe(1);
  await clock.advance(15_000);
  expect((await state()).round.forest.generation - students[0].session.round.forest.generation).toBeLessThan(
    3,
  );
});

test('a room past its limit of waiting joins says so at once', async () => {
  const { world, clock, code } = await openClass(0);
  const { value: room } = await world.server.directory.find(code);
  const waiting = Array.from({ length: limits.waitingJoins }, () => room.join({}));
  expect(await room.join({})).toEqual({ ok: false, error: 'tooFast' });
  expect((await clock.wait(Promise.all(waiting))).filter(({ ok }) => ok)).toHaveLength(limits.colonies);
});

test('a room that was fenced out while idle gives way', async () => {
  const { world, clock, code, students, order } = await openClass(1);
  const { server: first } = world;
  world.startServer();
  await clock.wait(world.join(code));
  await clock.advance(15_000);
  expect([first.directory.awake.size, students[0].session.room.seats.length]).toEqual([0, 2]);
  await order('start');
});

test('a room that goes to sleep after a round wakes without replaying it', async () => {
  const { world, clock, code, host, students } = await running();
  await clock.advance(60_000);
  for (const tab of [host, ...students]) tab.close();
  await clock.advance(20_000);
  expect((await world.store.open(code)).value.batches).toEqual([]);
});

test('a look at a room is not use of it, but a visit by its host and a change are', async () => {
  const { world, clock, code, host, key, connect } = await running();
  const uses = [];
  const { append } = world.store;
  world.store.append = (id, epoch, batch) => [uses.push(batch.used), append(id, epoch, batch)][1];
  const isUse = async (visit) => {
    uses.length = 0;
    await visit();
    await clock.advance(3000);
    return uses.includes(true);
  };
  host.close();
  expect(await isUse(() => connect({ role: 'spectator' }))).toBe(false);
  expect(await isUse(() => connect({ role: 'host', token: key }))).toBe(true);
  expect(await isUse(() => clock.wait(world.join(code)))).toBe(true);
});
