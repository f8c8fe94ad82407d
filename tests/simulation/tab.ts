// A browser tab: the page's real session, on a link that delays, loses frames and breaks.
import { actorWith } from '@deerwood/server/secrets';
import { seatOf } from '@deerwood/server/state/room-state';
import { Session } from '@deerwood/shared/sync/session';
import { glanceAt } from './checks';

/** One direction of a socket. Whatever is delayed holds up all that is behind it. */
function pipe(world) {
  const { clock, random } = world;
  let freeAtMs = 0;
  return {
    hold(ms) {
      freeAtMs = Math.max(freeAtMs, clock.nowMs() + ms);
    },
    carry(deliver) {
      this.hold(world.strikes('delayedMessage') ? random() * 3000 : 1 + random() * 40);
      // Whole milliseconds, so that rounding cannot swap two messages.
      freeAtMs = Math.ceil(freeAtMs) + 1;
      clock.after(freeAtMs - clock.nowMs(), deliver);
    },
  };
}

function createLink(world, tab, server, room, peer) {
  const [down, up] = [pipe(world), pipe(world)];
  let [serverHears, tabHears] = [true, true];
  const toTab = (deliver) => serverHears && down.carry(() => tabHears && deliver());
  const toServer = (deliver) => tabHears && up.carry(() => serverHears && deliver());
  const endAtServer = () => {
    serverHears = false;
    server.links.delete(peer);
    link.connection?.close();
  };
  const endAtTab = () => {
    if (tabHears) tab.lostLink();
    tabHears = false;
  };

  const link = {
    room,
    connection: undefined,
    hold: down.hold,
    send(text, glance) {
      const message = JSON.parse(text);
      if (message[0] !== 'frame' || !world.strikes('lostFrame')) toTab(() => tab.receive(message, glance));
    },
    close() {
      toTab(endAtTab);
      endAtServer();
    },
    /** The tab notices at once. The server goes on hearing what was under way, and notices later. */
    cut() {
      endAtTab();
      world.clock.after(world.random() * 3000, endAtServer);
    },
    intent(intent, answer) {
      const text = JSON.stringify(intent);
      toServer(() => link.connection.intent(JSON.parse(text), (ack) => toTab(() => answer(ack))));
    },
    seen: (frame) => toServer(() => link.connection.seen(frame)),
    resync: () => toServer(() => link.connection.resync()),
  };
  server.links.set(peer, link);
  return link;
}

/** Connects, and connects again whenever the link breaks, until it is closed, refused or bidden farewell. */
export function openTab(world, code, credentials) {
  let link = null;
  let opened = true;
  const visitor = { token: credentials.token, watching: credentials.role === 'spectator' };
  const { tokenHash } = actorWith(credentials.token);

  async function connect(delayMs) {
    await world.clock.sleep(delayMs);
    const { server } = world;
    const room = await world.request(code, (value) => ({ ok: true, value }), visitor);
    if (!tab.isOpen()) return;
    if (!server.alive || room.error === 'unavailable') return connect(500);
    world.count('connection');
    const peer = `peer ${world.counts.connection}`;
    const viewer = room.ok ? room.value.attendance.identify(peer, credentials) : room;
    tab.refusal = viewer.error;
    if (!viewer.ok) return;
    link = createLink(world, tab, server, room.value, peer);
    link.connection = room.value.connect(viewer.value);
  }

  function sendIntent(intent, answer) {
    if (intent.type === 'place') tab.placed.add(`${tokenHash} ${intent.id}`);
    const doubled = intent.type === 'place' && world.strikes('doubledPlacement');
    link?.intent(intent, (ack) => {
      tab.answers.push({ intent, ack, doubled, tokenHash });
      answer(ack);
    });
    // On the same link: a copy that overtook older placements on a new one would make them look like repeats.
    const sentOn = link;
    if (doubled) world.clock.after(world.random() * 2000, () => sentOn?.intent(intent, () => {}));
  }

  const session = new Session(
    { intent: sendIntent, seen: (frame) => link?.seen(frame), resync: () => link?.resync() },
    {
      changed() {},
      applied: (events) => tab.applied.push(...events),
      refused: (reason) => tab.refusals.push(reason),
    },
    world.clock.nowMs,
  );

  const tab = {
    session,
    /** Why the server would not let it connect. */
    refusal: undefined,
    received: [],
    applied: [],
    placed: new Set(),
    answers: [],
    refusals: [],
    isOpen: () => opened && !tab.refusal && ['connecting', 'online', 'offline'].includes(session.status),
    send: (intent) => new Promise((resolve) => sendIntent(intent, resolve)),
    resync: () => link?.resync(),
    seatAtServer: () => link && seatOf(link.room.state, { tokenHash }),
    /** Reads nothing for a while. */
    freeze: (ms) => link?.hold(ms),
    cut: () => link?.cut(),
    close() {
      opened = false;
      tab.cut();
    },
    /** Closes, and the server hears of it at once. */
    hangUp() {
      opened = false;
      link?.close();
    },
    /** `glance` is of the server's round when it sent the message. */
    receive(message, glance) {
      const [round, applied] = [session.round, tab.applied.length];
      tab.received.push(message);
      session.receive(message);
      const followed = session.round !== round || tab.applied.length > applied;
      if (followed && glanceAt(session.round) !== glance) {
        world.errors.push(new Error(`A replica differs from the server after a ${message[0]}`));
      }
    },
    lostLink() {
      link = null;
      session.disconnected();
      void connect(200 + world.random() ** 3 * 6000);
    },
  };
  void connect(0);
  return tab;
}
