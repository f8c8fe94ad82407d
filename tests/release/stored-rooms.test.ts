// The release's database and backup open whole. Only stored facts are compared, so answers may gain fields and rows.
import { readFileSync } from 'node:fs';
import { indexReplay } from '@deerwood/shared/replay/indexed-replay';
import { finish } from '@deerwood/shared/work';
import { expect, test } from 'vitest';
import { connect, request } from '../support/client';
import { runDeerwood, startProcess, tempFolder } from '../support/process';
import { fixtureJson, fixturePath, only, serveReleasedDatabase } from './fixtures';

const { rooms, deleted } = fixtureJson('answers.json');

const holding = (rows, ...keys) =>
  expect.arrayContaining(rows.map((row) => expect.objectContaining(only(row, ...keys))));

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
const atLeast = (least) => expect.toSatisfy((value) => value >= least);

async function expectSummaryAndReport(server, { code, key, summary, report }) {
  expect(await request(server, `/rooms/${code}`)).toMatchObject({
    ...only(summary, 'code', 'mode', 'phase', 'generation', 'checksum', 'locked'),
    colonies: holding(summary.colonies, 'name', 'score', 'land', 'deer'),
  });
  expect(
    await request(server, `/rooms/${code}/report`, undefined, { Authorization: `Bearer ${key}` }),
  ).toMatchObject({
    seats: holding(report.seats, 'id', 'name', 'realName', 'team', 'bot'),
    standings: holding(
      report.standings.filter(({ points }) => points > 0),
      'seat',
      'team',
      'points',
    ),
    rounds: report.rounds.map((round) => ({
      ...only(round, 'number', 'kind', 'counts', 'voided'),
      // The cells that were right are counted afresh from the stored answers, without those that were right by default.
      accuracy: mapValues(round.accuracy, (rules) =>
        mapValues(rules, ({ asked }) => ({ asked: atLeast(asked) })),
      ),
      outcomes: holding(round.outcomes, 'seats', 'team', 'place', 'score', 'land', 'points'),
    })),
    lessons: report.lessons.map(({ lesson, answers }) => ({
      lesson,
      answers: Object.fromEntries(
        Object.entries(answers).filter(([, given]) => Object.keys(given).length > 0),
      ),
    })),
  });
}

async function expectReplays(server, name, { code, report }) {
  for (const { number } of report.rounds) {
    const then = finish(indexReplay(readFileSync(fixturePath(`replays/${name}-${number}.deerwood`)))).value
      .replay;
    const response = await fetch(`${server.url}/api/rooms/${code}/replays/${number}`);
    const now = finish(indexReplay(new Uint8Array(await response.arrayBuffer()))).value.replay;
    const stayed = then.players.filter(({ seat }) => report.seats.some(({ id }) => id === seat));
    expect(now).toMatchObject({ ...then, players: holding(stayed, 'seat', 'name', 'bot') });
    expect(now.players.map(({ seat }) => seat)).toEqual(then.players.map(({ seat }) => seat));
  }
}

/** Returns the room's host and players, connected. */
async function expectSeats(server, { code, key, players, oldTokens, room, summary }) {
  const clients = await Promise.all(
    players.map(({ token }) => connect(server, code, { role: 'player', token })),
  );
  for (const [i, { session, checksum }] of clients.entries()) {
    const { you } = players[i];
    expect(session.you).toMatchObject(only(you, 'seat', 'host', 'lastPlacement', 'entry'));
    expect(session.you.answers ?? {}).toEqual(you.answers ?? {});
    expect(checksum()).toBe(summary.checksum);
  }
  for (const token of oldTokens)
    await expect(connect(server, code, { role: 'player', token })).rejects.toThrow('unknownSeat');

  const host =
    clients.find(({ token }) => token === key) ?? (await connect(server, code, { role: 'host', token: key }));
  expect(host.session.room).toMatchObject({
    ...only(room, 'stage', 'settings', 'hasOwnForest', 'hostSeat', 'blanked', 'lesson', 'rounds', 'played'),
    seats: room.seats.map((seat) => only(seat, 'id', 'name', 'team', 'bot')),
  });
  return { host, clients };
}

const accepted = { ok: true };

/** What each room does next. */
const goesOn = {
  async designing({ host }) {
    await host.send({ type: 'pause', paused: false });
    expect(await host.send({ type: 'close' })).toEqual(accepted);
    await expect.poll(() => host.session.round.phase).toBe('opening');
    const { players, forest } = host.session.round;
    const deerOf = (seat) => forest.ledger.deer[players.find((player) => player.seat === seat).colony];
    expect([1, 2, 3].map(deerOf)).toEqual([5, 7, 0]);
  },
  async answering({ host }) {
    await host.send({ type: 'pause', paused: false });
    expect(await host.send({ type: 'close' })).toEqual(accepted);
    await expect.poll(() => host.session.round.answers).toContainEqual({ seat: 1, cells: [0, 1, 1] });
  },
  async running({ host }, server, { code, summary }) {
    expect(await host.send({ type: 'step' })).toEqual(accepted);
    expect(await host.send({ type: 'end' })).toEqual(accepted);
    const file = await (await fetch(`${server.url}/api/rooms/${code}/replays/2`)).arrayBuffer();
    expect(finish(indexReplay(new Uint8Array(file))).value.lastMoment).toBe(summary.generation + 1);
  },
  async teams({ host, clients }) {
    await host.send({ type: 'lesson', lesson: 'four-rules' });
    const answer = { type: 'answer', lesson: 'four-rules', question: 'after-5', answer: 'A ring' };
    expect(await clients[1].send(answer)).toEqual(accepted);
    await expect.poll(() => clients[1].session.you.answers).toEqual({ 'after-5': 'A ring' });
    await host.send({ type: 'lesson', lesson: null });
    expect(await host.send({ type: 'start' })).toEqual(accepted);
    expect(host.session.round).toMatchObject({ number: 6, kind: 'live' });
  },
};

async function serveRestoredBackup() {
  const dataDir = tempFolder();
  const restored = await runDeerwood(['restore', fixturePath('rooms.backup'), '--data-dir', dataDir]);
  expect(restored).toMatchObject({ status: 0, stderr: '' });
  return startProcess({ dataDir });
}

test.each([
  ['database', serveReleasedDatabase],
  ['backup', serveRestoredBackup],
])('every room of the %s answers as it did, and plays on', async (_, serve) => {
  const server = await serve();
  await Promise.all(
    Object.entries(rooms).map(async ([name, room]) => {
      await expectSummaryAndReport(server, room);
      await expectReplays(server, name, room);
      const connected = await expectSeats(server, room);
      await goesOn[name]?.(connected, server, room);
    }),
  );
  expect(await request(server, `/rooms/${deleted}`)).toMatchObject({ status: 410, error: 'roomEnded' });
  expect(server.output().stderr).not.toMatch(/"level":[456]0/);
});
