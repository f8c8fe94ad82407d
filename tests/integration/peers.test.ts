// The short cut by which a room's messages reach websockets, held against socket.io's own client.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createPeers, idleStreamOf } from '@deerwood/server/realtime/peers';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';

async function serve() {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  onTestFinished(() => io.close());
  await once(http, 'listening');
  async function join(transports) {
    const client = connect(`http://127.0.0.1:${http.address().port}`, { transports, forceNew: true });
    onTestFinished(() => void client.close());
    const heard = [];
    client.onAny((...message) => heard.push(message));
    await new Promise((resolve) => client.once('connect', resolve));
    return { id: client.id, socket: io.sockets.sockets.get(client.id), heard };
  }
  return { peers: createPeers(io), join };
}

test('a websocket takes the short cut, even one that began by polling, and polling does not', async () => {
  const { join } = await serve();
  for (const transports of [['websocket'], ['polling', 'websocket']]) {
    const { socket } = await join(transports);
    await expect.poll(() => idleStreamOf(socket)?.writable).toBe(true);
  }
  expect(idleStreamOf((await join(['polling'])).socket)).toBeUndefined();
});

test('messages of every length arrive whole, for those they are meant for alone', async () => {
  const { peers, join } = await serve();
  const [fast, slow, other] = [await join(['websocket']), await join(['polling']), await join(['websocket'])];
  // A frame's header changes at 126 and 65,536 bytes, and 17 of those are not the text.
  const texts = [0, 108, 109, 65_518, 65_519].map((length) => 'x'.repeat(length));
  const messages = [...texts, '🦌'.repeat(40)].map((text) => ['farewell', text]);
  for (const message of messages) peers.send([fast.id, slow.id, 'gone'], message);
  peers.send([other.id], ['stalled', true]);
  await expect
    .poll(() => [fast.heard, slow.heard, other.heard])
    .toEqual([messages, messages, [['stalled', true]]]);
});

test("a message never overtakes socket.io's own, before, during or after an upgrade", async () => {
  const { peers, join } = await serve();
  const { id, socket, heard } = await join(['polling', 'websocket']);
  const sent = [];
  for (let afterUpgrade = 0; afterUpgrade < 20; await new Promise(setImmediate)) {
    for (const ours of [true, false, false, true]) {
      sent.push(['frame', sent.length]);
      if (ours) peers.send([id], sent.at(-1));
      else socket.emit(...sent.at(-1));
    }
    if (socket.conn.upgraded) afterUpgrade++;
  }
  await expect.poll(() => heard).toEqual(sent);
});
