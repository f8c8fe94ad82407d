// What one visitor can do to a class, or to the server's other classes, on fake time.
import { limits } from '@deerwood/shared/limits';
import { expect, test } from 'vitest';
import { bytesOf, openClass, received } from './classroom';
import { openTab } from './tab';
import { createWorld } from './world';

/** What the last student and the host are sent in a second, over 30 s in which `prank` is played every 70 ms. */
async function trafficDuring({ clock, students, host }, prank) {
  const victims = [students.at(-1), host];
  for (const { received } of victims) received.length = 0;
  for (let ms = 0; ms < 30_000; ms += 70) {
    prank();
    await clock.advance(70);
  }
  return Math.max(...victims.map(({ received }) => bytesOf(received))) / 30;
}

/** A class of 30 that is playing costs each of them about 600 bytes a second. */
const fewTimesTheUsual = 4 * 600;

test('pointing, reconnecting, and joining and leaving do not flood anyone', async () => {
  const room = await openClass(30, { teams: 2 });
  const { world, code, students, order } = room;
  await order('start');
  await order('pause', { paused: true });
  const [, prankster] = students;

  const cells = Array(limits.cellsPerPlacement).fill([-1_000_000, -1_000_000]).fill([100, 100], 100);
  expect(await trafficDuring(room, () => prankster.send({ type: 'point', cells, ping: false }))).toBeLessThan(
    fewTimesTheUsual,
  );
  expect(received(students.at(-1), 'pointer').length).toBeGreaterThan(0);

  let tab = prankster;
  const reconnect = () => {
    if (tab.session.status === 'online') tab.hangUp();
    else if (!tab.isOpen()) tab = openTab(world, code, prankster.credentials);
  };
  expect(await trafficDuring(room, reconnect)).toBeLessThan(fewTimesTheUsual);

  async function joinAndLeave() {
    const { value } = await world.join(code);
    const own = value && openTab(world, code, { role: 'player', token: value.token });
    world.clock.after(300, () => own?.send({ type: 'leave' }));
  }
  expect(await trafficDuring(room, joinAndLeave)).toBeLessThan(fewTimesTheUsual);
  await world.clock.advance(9000);
  expect(students.at(-1).session.room.seats).toHaveLength(30);
});

test('a new code keeps the host and those who are seated, in mid-round and after a restart, and nobody else', async () => {
  const { world, clock, code, key, host, students, order, connect } = await openClass(3);
  const [stays, offline, removed] = students;
  const [stranger, projector] = [
    await connect({ role: 'spectator' }),
    await connect({ role: 'spectator', token: key }),
  ];
  await order('start');
  offline.close();
  await order('removeSeat', { seat: 3 });
  expect(await clock.wait(stays.send({ type: 'newCode' }))).toEqual({ ok: false, error: 'notHost' });
  const { code: fresh } = await clock.wait(host.send({ type: 'newCode' }));
  await clock.advance(500);
  expect([stranger.session.status, JSON.stringify(stranger.received).includes(fresh)]).toEqual([
    'codeChanged',
    false,
  ]);

  world.crash();
  await clock.advance(8000);
  const back = await connect(offline.credentials);
  expect([host, projector, stays, back].map(({ session }) => [session.status, session.room.code])).toEqual(
    Array(4).fill(['online', fresh]),
  );
  const tries = [world.join(code), world.join(code, { token: removed.credentials.token }), world.join(fresh)];
  expect((await clock.wait(Promise.all(tries))).map(({ error }) => error)).toEqual([
    'unknownRoom',
    'unknownRoom',
    undefined,
  ]);
});

test.each(['spectator', 'host'])(
  'rooms with an idle %s in each do not fill the server, and are bounded',
  async (role) => {
    const world = createWorld(1, { mostRooms: 3, mostLoad: 0.6 });
    const { directory } = world.server;
    for (let i = 0; i < limits.idleRooms + 20; i++) {
      const { code, token } = (await directory.open({ mode: 'class' })).value;
      openTab(world, code, role === 'host' ? { role, token } : { role });
    }
    await world.clock.advance(400);
    const { order } = await openClass(2, {}, world);
    await order('start');
    expect([...directory.awake.values()].filter(({ isClosing }) => !isClosing).length).toBeLessThanOrEqual(
      limits.idleRooms + 1,
    );
  },
);

test('classes that wait in their lobbies count for what they will cost, and each is let in whole', async () => {
  const world = createWorld(1, { mostLoad: 0.05 });
  const { clock, server } = world;
  const open = () => server.directory.open({ mode: 'class' });
  const codes = (await Promise.all(Array.from({ length: 12 }, open))).map(({ value }) => value.code);
  const seated = codes.map(() => 0);
  for (let student = 0; student < 30; student++) {
    const joins = await clock.wait(Promise.all(codes.map((code) => world.join(code))));
    for (const [i, { ok }] of joins.entries()) seated[i] += Number(ok);
  }
  const admitted = seated.filter((count) => count > 1);
  expect(admitted.length).toSatisfy((classes) => classes >= 3 && classes <= 6);
  expect([new Set(admitted), (await open()).error]).toEqual([new Set([30]), 'serverFull']);
});

test('one seat cannot fill the journal, and a full room can still be ended', async () => {
  const { world, clock, code, students, order } = await openClass(1, {
    plan: [{ kind: 'blueprint', counts: true, seconds: 600 }],
  });
  await order('start');
  const cells = Array.from({ length: 20 }, (_, i) => [(i * 7) % 16, i % 16]);
  for (let i = 0; i < 3000; i++) {
    void students[0].send({ type: 'enter', round: 1, turn: 0, cells });
    await clock.advance(70);
  }
  const { journalBytes, epoch, sequence } = (await world.store.open(code)).value;
  expect(journalBytes).toBeLessThan(1.2 * (limits.seatBytesBurst + 210 * limits.seatBytesPerSecond));

  await world.store.append(code, epoch, {
    sequence: sequence + 1,
    events: `[${' '.repeat(limits.roomBytes)}]`,
  });
  await clock.advance(15_000);
  expect((await clock.wait(world.join(code))).error).toBe('roomTooLarge');
  await expect(order('addBot')).rejects.toThrow('roomTooLarge');
  await order('end');
});
