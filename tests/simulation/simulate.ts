// One room's life from one seed: a storm of people and faults, then calm, then a round that must go well.

import assert from 'node:assert/strict';
import { replayCover, reportOf, summaryOf } from '@deerwood/server/rooms/views';
import { hashSecret, makeToken } from '@deerwood/server/secrets';
import { parseBatches, restore } from '@deerwood/server/state/restore';
import { saveState } from '@deerwood/server/state/room-state';
import { pick } from '@deerwood/shared/life/random';
import { momentOf } from '@deerwood/shared/protocol/views';
import { checkJournal, checkReplicas } from './checks';
import { cellsNearHome, hostIntents, pickWeighted, playerIntents, someSettings } from './intents';
import { checkGradebook, checkMarks } from './marks';
import { openTab } from './tab';
import { Term } from './term';
import { checkTerm, noteSecrets } from './term-checks';
import { createWorld, noFaults } from './world';

const mostPeople = 8;
const ownForest = { width: 40, height: 70, cells: [85, 1, 38, 1, 40] };

class Run {
  /** Everyone's credentials, and the tabs that they have opened. */
  people = [];
  requestsUnderWay = 0;

  secretHolders = new Map();

  constructor(world, opened) {
    const { code } = opened;
    Object.assign(this, { world, code, id: code, random: world.random, clock: world.clock });
    this.term = new Term(world, opened);
  }

  get tabs() {
    return this.people.flatMap(({ tabs }) => tabs);
  }

  get online() {
    return this.tabs.filter((tab) => tab.isOpen() && tab.session.status === 'online');
  }

  openTab(person) {
    person.tabs.push(openTab(this.world, this.code, { role: person.role, token: person.token }));
  }

  add(credentials) {
    this.people.push({ ...credentials, tabs: [] });
    this.openTab(this.people.at(-1));
  }

  /** As a page does, it repeats the request until the answer is a clear yes or no. */
  async takeSeat(fields = {}) {
    const request = { ...fields, token: makeToken(this.random), realName: this.term.secret() };
    this.requestsUnderWay++;
    let joined = null;
    do {
      await this.clock.sleep(this.random() * 500);
      joined = await this.world.join(this.code, request);
    } while (joined.error === 'unavailable');
    this.requestsUnderWay--;
    if (joined.ok && fields.seatCode) this.world.count('joinedByCard');
    if (joined.ok) this.add({ role: 'player', token: request.token, seat: joined.value.seat });
  }

  ask(tab, intents) {
    if (!tab) return;
    const [type, fields] = pickWeighted(
      this.random,
      intents(this.random, tab.session, () => this.term.secret()),
    );
    const { room, round } = tab.session;
    const at = this.random() < 0.5 ? momentOf(room, round) : undefined;
    void tab.send({ type, at, ...fields }).then(({ seatCode, code }) => {
      this.code = code ?? this.code;
      if (seatCode) void this.takeSeat({ seatCode });
    });
  }

  act() {
    const { world, random, term } = this;
    const person = pick(random, this.people);
    const tab = person.tabs.findLast((each) => each.isOpen());
    const host = this.online.find(({ session }) => session.you.host);
    const seated = this.online.filter(({ session }) => session.you.seat !== null);
    const typesName = term.classId && host?.session.room.settings.typedNames;
    const place = () =>
      tab?.session.round?.kind === 'live' && tab.session.place(cellsNearHome(random, tab.session));
    const [name, action] = pickWeighted(random, {
      place: [40, place],
      play: [20, () => this.ask(pick(random, seated), playerIntents)],
      host: [22, () => this.ask(host, hostIntents)],
      usurp: [2, () => this.ask(pick(random, this.online), pick(random, [hostIntents, playerIntents]))],
      join: [
        this.people.length < mostPeople ? 4 : 0,
        () => this.takeSeat(typesName ? { name: term.secret() } : {}),
      ],
      showCard: [
        term.devices.length > 0 && this.people.length < mostPeople + 2 ? 3 : 0,
        () => this.takeSeat({ seatCode: pick(random, term.devices).card }),
      ],
      answer: [term.classId && seated[0] ? 8 : 0, () => term.answerInRoom(pick(random, seated))],
      classwork: [term.classId ? 25 : 0, () => term.act()],
      cut: [2, () => tab?.cut()],
      freeze: [0.7, () => tab?.freeze(random() * 12_000)],
      closeTab: [0.3, () => tab?.close()],
      newTab: [tab ? 0.7 : 10, () => this.openTab(person)],
      placeAndRefresh: [1, () => [place(), this.clock.after(60, () => [tab?.close(), this.openTab(person)])]],
      crash: [0.5, () => world.crash()],
      restart: [0.2, () => [world.server.stop(), world.startServer()]],
      secondServer: [0.2, () => world.startServer()],
      everyoneLeaves: [0.1, () => this.tabs.map((each) => each.close())],
    });
    world.count(name);
    action();
  }

  async storm() {
    const { world, random, clock } = this;
    // Each run has its own mix, with some faults off: all of them at once would hide what one alone can do.
    for (const fault of Object.keys(noFaults)) world.faults[fault] = pick(random, [0, 0.005, 0.02, 0.08]);
    // A few runs are long enough for the store to hold a snapshot.
    for (let actions = 100 + Math.floor(random() ** 8 * 1500); actions > 0; actions--) {
      this.act();
      if (this.term.classId && actions % 10 === 0) await noteSecrets(world, this.secretHolders);
      await clock.advance(random() < 0.003 ? 10_000 : random() ** 2 * 500);
    }
  }

  async calm() {
    const { world, clock } = this;
    world.faults = { ...noFaults };
    await clock.advance(3000);
    // The latest server wakes the room for one more visitor. Any other that still has it must notice by itself.
    const stored = await world.store.read(this.id, 1, Number.MAX_SAFE_INTEGER);
    if (stored.length > 0) this.code = restore(this.id, { snapshot: null, batches: stored }).code;
    this.add({ role: 'spectator' });
    await clock.until('every request for a seat was answered', () => this.requestsUnderWay === 0);
    await clock.until('every request of the class was answered', () => this.term.requestsUnderWay === 0);
    for (const person of this.people) if (!person.tabs.some((tab) => tab.isOpen())) this.openTab(person);
    await clock.advance(20_000);
    await clock.until(
      'every tab was online',
      () => this.online.length === this.tabs.filter((tab) => tab.isOpen()).length,
    );
  }

  async playCleanRound(state) {
    const { clock } = this;
    // A viewer who lost the frames that it had to answer hears nothing more, so the server is asked who hosts.
    const host = this.people
      .find(({ token }) => token && hashSecret(token) === state.hostKeyHash)
      .tabs.find((tab) => tab.isOpen());
    const order = async (intent) =>
      assert.deepEqual(await clock.wait(host.send(intent)), { ok: true }, intent.type);
    const plan = [{ kind: 'live', counts: true, seconds: 5 }];

    await clock.wait(host.send({ type: 'end' }));
    await order({
      type: 'configure',
      settings: { plan, speed: 8, locked: false, approveJoins: false, forest: { kind: 'empty' } },
    });
    await clock.wait(this.takeSeat());
    const newcomer = this.tabs.at(-1);
    await clock.until('a newcomer was in', () => newcomer.session.status === 'online');
    await order({ type: 'start' });
    await order({ type: 'extend', seconds: 60 });
    const everyone = this.tabs.filter((tab) => tab.isOpen());
    const allSee = (phase) =>
      everyone.every(
        ({ session: { round, status } }) =>
          status === 'online' && round?.number === state.round.number && round.phase === phase,
      );
    await clock.until('everyone saw the new round', () => allSee('opening'));

    const players = everyone.filter(({ session }) => session.you.seat !== null);
    for (const { session } of players) {
      const { colony } = session.round.players.find(({ seat }) => seat === session.you.seat);
      const [x, y] = session.round.colonies[colony - 1].home ?? [0, 0];
      session.place([[x + (session.you.seat % 7), y + Math.floor(session.you.seat / 7)]]);
    }
    await clock.until('every placement was answered', () =>
      players.every(({ session }) => session.pending.length === 0),
    );
    for (const { answers } of players) {
      const { ack } = answers.findLast(({ intent }) => intent.type === 'place');
      assert(ack.ok || ack.error === 'occupied', `A placement in calm weather was refused: ${ack.error}`);
    }
    await order({ type: 'close' });
    await clock.until('everyone saw the results', () => allSee('results'));
    await clock.advance(500);
    checkReplicas(everyone, state);
    checkMarks(everyone, state);
    if (state.classId) checkGradebook(await clock.wait(this.term.inClass('GET', '')), state);
  }

  async judge() {
    const { world, clock, code } = this;
    const state = await clock.wait(world.request(code, (room) => room.state));
    if (state.error === 'roomEnded') {
      assert.deepEqual(this.online, [], 'A deleted room still has a viewer');
      if (this.term.classId) await checkTerm(this.term, this.secretHolders, { journal: [], shown: [] });
      return;
    }
    const deleted = this.tabs.some(({ answers }) =>
      answers.some(({ intent, ack }) => intent.type === 'deleteRoom' && ack.ok),
    );
    assert(!deleted, 'A deleted room came back');
    for (const { seat } of this.people)
      assert(!seat || state.seats[seat - 1], `Seat ${seat} was given and is missing`);

    // A round may have begun or ended in this very tick, of which nobody has been told yet.
    const isCurrent = ({ session: { room, round } }) =>
      room.rounds.length === state.rounds.length && round?.phase === state.round?.phase;
    checkMarks(this.online.filter(isCurrent), state);
    await this.playCleanRound(state);
    const views = this.online.map(({ session }) => [session.room, session.you]);
    await clock.wait(world.server.stop());
    const events = parseBatches(await world.store.read(this.id, 1, Number.MAX_SAFE_INTEGER));
    checkJournal(events, state, this.tabs);
    if (this.term.classId) {
      const covers = state.rounds.map((record) => replayCover(state, record, record.result));
      const shown = [covers, views, reportOf(state, 0), summaryOf(state)];
      await checkTerm(this.term, this.secretHolders, { journal: [events, saveState(state)], shown });
    }
    for (const event of events) if (Array.isArray(event)) world.count(`event ${event[0]}`);
    if ((await world.store.open(this.id)).value.snapshot) world.count('storedSnapshot');
  }
}

/** Throws if anything is amiss. Returns how often each kind of thing happened. */
export async function simulate(seed) {
  const world = createWorld(seed);
  const mode = pick(world.random, ['class', 'class', 'friends']);
  const opened = await world.server.directory.open({ mode, ownForest, settings: someSettings(world.random) });
  const run = new Run(world, opened.value);
  // Any other class was hosted in one press, and goes with its room.
  if (mode === 'class' && world.random() < 0.7) await world.clock.wait(run.term.begin());
  run.add({ role: mode === 'class' ? 'host' : 'player', token: opened.value.token });
  run.add({ role: 'spectator' });
  for (let early = 0; early < 2; early++) void run.takeSeat();
  try {
    await run.storm();
    await run.calm();
    await run.judge();
    assert.deepEqual(world.errors, []);
  } catch (error) {
    const cause = world.errors[0] ?? error;
    throw new Error(`Seed ${seed}: ${cause.message.split('\n')[0]}`, { cause });
  }
  for (const { intent, ack } of run.tabs.flatMap(({ answers }) => answers)) {
    world.count(ack.ok ? `accepted ${intent.type}` : `refused ${ack.error}`);
  }
  return world.counts;
}
