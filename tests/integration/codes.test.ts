// A room's code over HTTP and sockets: changing it, and deleting a room that cannot be read.
import { expect, test } from 'vitest';
import { connect, joinRoom, openRoom, request, watchRoom } from '../support/client';
import { startTestServer } from '../support/server';

const bearer = (token) => ({ Authorization: `Bearer ${token}` });

test('after a new code, the old one shows a stranger nothing, and leads a seated student to the new one', async () => {
  const server = await startTestServer();
  const { code: old, host } = await openRoom(server, { mode: 'class' });
  const student = await joinRoom(server, old);
  for (const type of ['start', 'end']) await host.send({ type });
  const { code } = await host.send({ type: 'newCode' });

  for (const path of ['', '/report', '/replays/1'])
    expect(await request(server, `/rooms/${old}${path}`)).toEqual({ status: 404, error: 'unknownRoom' });
  await expect(watchRoom(server, old)).rejects.toThrow('unknownRoom');
  expect(await request(server, `/rooms/${old}`, undefined, bearer(student.token))).toMatchObject({ code });
  expect((await request(server, `/rooms/${old}/report`, undefined, bearer(host.token))).rounds).toHaveLength(
    1,
  );
  expect((await fetch(`${server.url}/api/rooms/${code}/replays/1`)).status).toBe(200);
  expect((await joinRoom(server, code)).session.room.seats).toHaveLength(2);
});

test('a student who was removed while offline is told so, and gets in once that is undone', async () => {
  const server = await startTestServer();
  const { code, host } = await openRoom(server, { mode: 'class' });
  const { token } = await request(server, `/rooms/${code}/seats`, {});
  await host.send({ type: 'removeSeat', seat: 1 });
  const comeBack = () => connect(server, code, { role: 'player', token });
  await expect(comeBack()).rejects.toMatchObject({ message: 'unknownSeat', data: { gone: 'removed' } });
  await host.send({ type: 'restoreSeat', seat: 1 });
  expect((await comeBack()).session.you.seat).toBe(1);
});

test('only its host can delete a damaged room, and a sound one is not deleted that way', async () => {
  const server = await startTestServer();
  const [damaged, sound] = await Promise.all([1, 2].map(() => request(server, '/rooms', { mode: 'class' })));
  const { epoch } = (await server.store.open(damaged.code)).value;
  await server.store.append(damaged.code, epoch, { sequence: 2, events: '[{"ty' });
  const remove = async ({ code }, token) =>
    (await fetch(`${server.url}/api/rooms/${code}`, { method: 'DELETE', headers: bearer(token) })).status;

  expect([
    await remove(damaged, ''),
    await remove(damaged, sound.token),
    await remove(sound, sound.token),
  ]).toEqual([403, 403, 400]);
  expect(await remove(damaged, damaged.token)).toBe(200);
  expect(await request(server, `/rooms/${damaged.code}`)).toEqual({ status: 410, error: 'roomEnded' });
});
