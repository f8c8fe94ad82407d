// What simulated people ask for. Most of it makes sense at that moment, and some does not.

import { startingPatternIds } from '@deerwood/shared/game/stamps';
import { below, pick } from '@deerwood/shared/life/random';
import { conway, createRule } from '@deerwood/shared/life/rule';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';

const scribble = (random, side, [left, top] = [0, 0]) =>
  Array.from({ length: 1 + below(random, 8) }, () => [left + below(random, side), top + below(random, side)]);

export function someSettings(random) {
  const either = () => random() < 0.5;
  const planned = () => ({
    kind: pick(random, ['live', 'live', 'blueprint', 'predict']),
    counts: either(),
    seconds: 5 + below(random, 10),
  });
  const settings = {
    plan: Array.from({ length: 1 + below(random, 4) }, planned),
    speed: pick(random, [1, 3, 8, 8, 20, 32]),
    edges: pick(random, ['torus', 'island']),
    rule: pick(random, [conway, conway, createRule([3, 6], [2, 3])]),
    forest: pick(random, [
      { kind: 'empty' },
      { kind: 'own' },
      { kind: 'wild', percent: 1 + below(random, 30) },
      { kind: 'pattern', id: pick(random, startingPatternIds) },
    ]),
    scoring: pick(random, ['running', 'landAtEnd']),
    reach: either(),
    teams: pick(random, [0, 0, 2, 3]),
    typedNames: either(),
    askRealNames: either(),
    hideLowRanks: either(),
    locked: random() < 0.1,
    approveJoins: random() < 0.2,
  };
  return Object.fromEntries(Object.entries(settings).filter(() => random() < 0.7));
}

/** By type: how often the host asks for it, and its fields. */
export function hostIntents(random, { room, you }, secret) {
  // The first seat stays, so that a friends' room always has someone to run it.
  const seat = pick(random, room.seats)?.id ?? 1;
  const hasBot = room.seats.some(({ bot }) => bot);
  const { former = [], waiting = [] } = you.console ?? {};
  const formerSeat = pick(random, former)?.id ?? 2;
  return {
    start: [12, {}],
    close: [8, {}],
    pause: [8, { paused: random() < 0.35, blank: random() < 0.3 }],
    step: [4, {}],
    showAnswer: [
      room.lesson ? 4 : 0.2,
      { shown: pick(random, [null, { question: 'after-5', answer: 'A ring', seed: 1 }]) },
    ],
    configure: [4, { settings: someSettings(random) }],
    speed: [2, { speed: 1 + below(random, 32) }],
    extend: [1, { seconds: 1 + below(random, 10) }],
    end: [1, {}],
    void: [1, { round: pick(random, [undefined, 1 + below(random, room.rounds.length + 1)]) }],
    show: [2, { stage: pick(random, ['lobby', 'standings', 'podium']) }],
    addBot: [hasBot ? 0 : 0.3, { level: 'easy' }],
    setBots: [hasBot ? 0.5 : 0, { level: pick(random, ['easy', 'middle']) }],
    removeSeat: [1, { seat: Math.max(2, seat) }],
    removeSeats: [0.3, { seats: [Math.max(2, seat), 2 + below(random, 8)] }],
    restoreSeat: [former.length > 0 ? 4 : 0.3, { seat: formerSeat }],
    eraseSeat: [former.length > 0 ? 2 : 0.3, { seat: Math.max(2, formerSeat) }],
    letIn: [waiting.length > 0 ? 10 : 0.1, { seats: [waiting[0]?.id ?? 1] }],
    newCode: [0.3, {}],
    setRealName: [0.5, { seat, realName: pick(random, ['', secret()]) }],
    renameSeat: [
      1,
      { seat, name: pick(random, [room.mode === 'class' && !hasBot ? secret() : 'Zoë', undefined]) },
    ],
    reissueSeat: [1, { seat }],
    setTeam: [2, { seat, team: below(random, 3) }],
    lesson: [3, { lesson: pick(random, ['four-rules', 'four-rules', 'life-and-nature', null]) }],
    shuffleTeams: [1, {}],
    deleteRoom: [0.03, {}],
  };
}

export function cellsNearHome(random, { round, you }) {
  const home = colonyById(round, playerAt(round, you.seat)?.colony)?.home ?? [20, 20];
  return scribble(random, 4, [home[0] - 12 + below(random, 22), home[1] - 12 + below(random, 22)]);
}

export function playerIntents(random, { round, you }) {
  const moment = { round: round?.number ?? 0, turn: round?.turn ?? 0 };
  const sealed = round?.phase === 'design' || round?.phase === 'question';
  return {
    enter: [sealed ? 40 : 1, { ...moment, cells: scribble(random, 5) }],
    ready: [sealed ? 20 : 1, { ...moment, ready: random() < 0.8 }],
    point: [10, { cells: scribble(random, 50), ping: random() < 0.5 }],
    answer: [
      3,
      {
        lesson: 'four-rules',
        question: pick(random, ['after-10', 'none']),
        answer: pick(random, ['', 'A ring', `Seat ${you.seat}`]),
      },
    ],
    rename: [3, { name: pick(random, ['Ada', '李明']) }],
    leave: [you.seat === 1 ? 0 : 0.3, {}],
  };
}

/** Takes `{ name: [weight, value] }`, and gives a name with its value. */
export function pickWeighted(random, table) {
  const rows = Object.entries(table);
  let left = random() * rows.reduce((sum, [, [weight]]) => sum + weight, 0);
  for (const [name, [weight, value]] of rows) {
    left -= weight;
    if (left < 0) return [name, value];
  }
  throw new Error('Every weight is 0.');
}
