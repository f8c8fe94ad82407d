// A class on fake time with no faults but those that a test asks for.
import { openTab } from './tab';
import { createWorld } from './world';

export async function openClass(students, settings = {}, world = createWorld()) {
  const { clock } = world;
  const { code, token } = (await world.server.directory.open({ mode: 'class', settings })).value;
  const inRoom = (handle) => clock.wait(world.request(code, handle, { token }));

  async function connect(credentials) {
    const tab = openTab(world, code, credentials);
    await clock.until('a tab was online', () => tab.session.status === 'online');
    return Object.assign(tab, { credentials });
  }

  const host = await connect({ role: 'host', token });
  const tabs = [];
  while (tabs.length < students) {
    const { value } = await clock.wait(world.join(code));
    tabs.push(await connect({ role: 'player', token: value.token }));
  }
  return {
    world,
    clock,
    code,
    key: token,
    host,
    students: tabs,
    connect,
    state: () => inRoom((room) => room.state),
    async order(type, fields = {}) {
      const ack = await clock.wait(host.send({ type, ...fields }));
      if (!ack.ok) throw new Error(`${type} was refused: ${ack.error}`);
    },
  };
}

export const received = (tab, name) =>
  tab.received.filter(([each]) => each === name).map(([, payload]) => payload);

/** Socket.IO puts two digits before a message, and a websocket up to four bytes. */
export const bytesOf = (messages) =>
  messages.reduce((sum, message) => sum + Buffer.byteLength(JSON.stringify(message)) + 6, 0);
