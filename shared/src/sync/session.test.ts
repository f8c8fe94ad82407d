import { expect, test } from 'vitest';
import { liveRound } from '../../../tests/support/rounds';
import { saveRound } from '../rounds/round';
import { Session } from './session';

const tick = [['wait', 1]];

function online() {
  const page = { nowMs: 0, sent: [], seen: [], resyncs: 0, refusals: [] };
  const session = new Session(
    {
      intent: (intent, answer) => page.sent.push({ id: intent.id, answer }),
      seen: (frame) => page.seen.push(frame),
      resync: () => page.resyncs++,
    },
    { changed() {}, refused: (reason) => page.refusals.push(reason) },
    () => page.nowMs,
  );
  const connect = (lastPlacement = 0) => {
    session.receive(['you', { seat: 1, lastPlacement }]);
    session.receive(['snapshot', { epoch: 1, number: 0, round: saveRound(liveRound()) }]);
  };
  connect();
  return {
    page,
    session,
    connect,
    place: () => session.place([[0, 0]]),
    sentIds: () => page.sent.map(({ id }) => id),
  };
}

test('it is online from each snapshot until the connection drops, and a farewell is final', () => {
  const { session, connect } = online();
  const statuses = [
    () => session.disconnected(),
    connect,
    () => session.receive(['farewell', 'replaced']),
    () => session.disconnected(),
    connect,
  ].map((happen) => {
    happen();
    return session.status;
  });
  expect(statuses).toEqual(['offline', 'online', 'replaced', 'replaced', 'replaced']);
});

test('a placement is pending at once, and a refusal says why, unless it only says that it was made already', () => {
  const { page, session, place } = online();
  for (let i = 0; i < 3; i++) place();
  expect(session.pending).toHaveLength(3);
  page.sent[0].answer({ ok: true });
  page.sent[1].answer({ ok: false, error: 'repeated' });
  page.sent[2].answer({ ok: false, error: 'outOfReach' });
  expect([session.pending, page.refusals]).toEqual([[], ['outOfReach']]);
});

test('after a short break, what the server has not accepted is sent under the same ids', () => {
  const { session, connect, place, sentIds } = online();
  place();
  place();
  session.disconnected();
  place();
  expect(sentIds()).toEqual([1, 2]);
  connect(1);
  expect(sentIds()).toEqual([1, 2, 2, 3]);
});

test('a placement made long ago while offline is dropped with a word', () => {
  const { page, session, connect, place } = online();
  session.disconnected();
  place();
  page.nowMs = 60_000;
  connect();
  expect([page.sent, session.pending, page.refusals]).toEqual([[], [], ['stale']]);
});

test('a snapshot on the same connection sends nothing again', () => {
  const { connect, place, sentIds } = online();
  place();
  connect();
  expect(sentIds()).toEqual([1]);
});

test('it asks for a snapshot once, and again only if two seconds bring none', () => {
  const { page, session } = online();
  const resyncs = [0, 100, 1999, 2000].map((nowMs, i) => {
    page.nowMs = nowMs;
    session.receive(['frame', [1, 5 + i, tick]]);
    return page.resyncs;
  });
  expect(resyncs).toEqual([1, 1, 1, 2]);
});

test('every frame with a checksum is answered, even one that it cannot follow', () => {
  const { page, session } = online();
  session.receive(['frame', [1, 1, tick]]);
  session.receive(['frame', [1, 16, tick, 7]]);
  expect(page.seen).toEqual([16]);
});

test('a message that it does not know does no harm', () => {
  const { session } = online();
  session.receive(['weather', 'snow']);
  expect(session.status).toBe('online');
});
