// What only a host can do, as the class meets it.
import { saveState } from '@deerwood/server/state/room-state';
import { hostIntentSchema } from '@deerwood/shared/protocol/intents';
import { expect, test } from 'vitest';
import { samplesOf } from '../support/arbitrary-from-schema';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

async function classOfTwo() {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const students = [await joinRoom(server, code), await joinRoom(server, code)];
  await host.send({ type: 'start' });
  await expect.poll(() => students.every(({ session }) => session.round)).toBe(true);
  return { server, code, host, students };
}

test.each(['class', 'friends'])(
  'in a %s room every host action, and the report, is refused to everyone else',
  async (mode) => {
    const server = await startTestServer();
    const { code, host } = await openRoom(server, { mode });
    const player = await joinRoom(server, code);
    // The projector is opened in the host's browser, and must not gain their powers by it.
    const others = [
      player,
      await watchRoom(server, code),
      await connect(server, code, { role: 'spectator', token: host.token }),
    ];
    await host.send({ type: 'start' });
    await host.send({ type: 'pause', paused: true });
    const before = saveState(await server.stateOf(code));

    const intents = samplesOf(hostIntentSchema, 2);
    expect(new Set(intents.map(({ type }) => type)).size).toBe(hostIntentSchema.def.options.length);
    const answers = await Promise.all(others.flatMap((client) => intents.map(client.send)));
    expect(answers).toEqual(answers.map(() => ({ ok: false, error: 'notHost' })));
    expect(saveState(await server.stateOf(code))).toBe(before);

    const report = async (key) =>
      (await request(server, `/rooms/${code}/report`, undefined, key && { Authorization: `Bearer ${key}` }))
        .status;
    expect([await report(), await report(player.token), await report(host.token)]).toEqual([403, 403, 200]);
  },
);

test('a locked room says so, and gives a seat back to a student on a new device', async () => {
  const { server, code, host, students } = await classOfTwo();
  await host.send({ type: 'configure', settings: { locked: true } });
  expect(await request(server, `/rooms/${code}/seats`, {})).toEqual({ status: 403, error: 'roomLocked' });

  const { seatCode } = await host.send({ type: 'reissueSeat', seat: 1 });
  const back = await joinRoom(server, code, { seatCode });
  expect([back.session.you.seat, back.colony().home]).toEqual([1, students[0].colony().home]);
  await expect.poll(() => students[0].session.status).toBe('replaced');
  await expect(connect(server, code, { role: 'player', token: students[0].token })).rejects.toThrow(
    'unknownSeat',
  );
  await host.send({ type: 'reissueSeat', seat: 1 });
  expect(await request(server, `/rooms/${code}/seats`, { seatCode })).toEqual({
    status: 403,
    error: 'wrongSeatCode',
  });
});

test('a removed student is told, and cannot connect again', async () => {
  const { server, code, host, students } = await classOfTwo();
  await host.send({ type: 'removeSeat', seat: 2 });
  await expect.poll(() => students[1].session.status).toBe('removed');
  await expect(connect(server, code, { role: 'player', token: students[1].token })).rejects.toThrow(
    'unknownSeat',
  );
  expect(Object.keys(host.session.room.formerNames)).toEqual(['2']);
});

test('a voided round ends for everyone, and earns nothing', async () => {
  const { host, students } = await classOfTwo();
  await host.send({ type: 'void' });
  await expect.poll(() => students[0].session.round.phase).toBe('results');
  expect(students[0].session.room).toMatchObject({ played: 0, standings: [], rounds: [{ voided: true }] });
});

test('deleting a room sends everyone away and leaves nothing but the news that it has ended', async () => {
  const { server, code, host, students } = await classOfTwo();
  expect(await host.send({ type: 'deleteRoom' })).toEqual({ ok: true });
  expect(await server.store.read(code, 1, 1000)).toEqual([]);
  await expect
    .poll(() => [host, ...students].map(({ session }) => session.status))
    .toEqual(Array(3).fill('roomEnded'));
  const key = { Authorization: `Bearer ${host.token}` };
  for (const [path, body] of [[''], ['/report'], ['/seats', {}]]) {
    expect(await request(server, `/rooms/${code}${path}`, body, key)).toEqual({
      status: 410,
      error: 'roomEnded',
    });
  }
  await expect(watchRoom(server, code)).rejects.toThrow('roomEnded');
  expect([server.directory.awake.size, server.errors]).toEqual([0, []]);
});
