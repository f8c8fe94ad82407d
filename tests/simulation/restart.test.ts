// A competition whose server crashes in every phase.
import { saveState } from '@deerwood/server/state/room-state';
import { saveRound } from '@deerwood/shared/rounds/round';
import { expect, test } from 'vitest';
import { openClass } from './classroom';

const plan = ['predict', 'live', 'blueprint'].map((kind) => ({ kind, counts: true, seconds: 60 }));
const blinker = [
  [1, 2],
  [2, 2],
  [3, 2],
];

test.each([0, 2])('with %i teams, every page carries on by itself and nothing has changed', async (teams) => {
  const { world, clock, host, students, order, state } = await openClass(3, { plan, teams });
  const tabs = [host, ...students];
  const [ada] = students;
  const visited = [];

  async function crash() {
    const { round, stage } = await state();
    const inPlay = !!round && round.phase !== 'results';
    visited.push(stage === 'round' ? `${round.kind} ${round.phase}` : stage);
    // Paused, so that the room before and after can be compared exactly.
    if (inPlay) await order('pause', { paused: true, blank: true });
    await clock.advance(250);
    const before = { state: saveState(await state()), room: host.session.room };
    world.crash();
    await clock.advance(8000);
    const after = await state();
    expect(JSON.parse(saveState(after))).toEqual(JSON.parse(before.state));
    for (const { session } of tabs) {
      expect([session.status, session.room]).toEqual(['online', before.room]);
      expect(session.round && saveRound(session.round)).toEqual(after.round && saveRound(after.round));
    }
    if (inPlay) await order('pause', { paused: false });
  }

  async function enterAndCrash() {
    const { number: round, turn } = ada.session.round;
    await clock.wait(ada.send({ type: 'enter', round, turn, cells: blinker }));
    await clock.wait(ada.send({ type: 'ready', round, turn, ready: true }));
    await crash();
    expect(ada.session.you.entry).toEqual({ round, turn, cells: blinker });
  }

  async function placeAndCrash() {
    const { colonies, players } = ada.session.round;
    const [x, y] = colonies[players.find(({ seat }) => seat === 1).colony - 1].home;
    ada.session.place(blinker.map(([dx, dy]) => [x + dx, y + dy + 2]));
    await clock.until('the placement was answered', () => ada.session.pending.length === 0);
    await crash();
  }

  await crash();
  for (const [type, then, fields] of [
    ['start', crash],
    ['close', enterAndCrash],
    ['close', crash],
    ['end', crash],
    ['show', crash, { stage: 'standings' }],
    ['start', placeAndCrash],
    ['close', crash],
    ['end', crash],
    ['start', enterAndCrash],
    ['close', crash],
    ['close', crash],
    ['end', crash],
    ['show', crash, { stage: 'podium' }],
  ]) {
    await order(type, fields);
    await clock.advance(250);
    await then();
  }

  expect(visited).toEqual([
    'lobby',
    ...['predict intro', 'predict question', 'predict answer', 'predict results', 'standings'],
    ...['live opening', 'live running', 'live results'],
    ...['blueprint design', 'blueprint opening', 'blueprint running', 'blueprint results', 'podium'],
  ]);
  // Nobody scored in Predict, so Ada won the other two.
  expect(ada.session.you.standing).toMatchObject({ place: 1, points: 200 });
  expect(world.errors).toEqual([]);
});
