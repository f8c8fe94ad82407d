// The gradebook, from what a class does to the rows that the page and the spreadsheet show.

import { percentShown } from '@deerwood/shared/classes/gradebook';
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { endsAlive, solve } from '@deerwood/shared/rounds/predict/solution';
import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { rowsOf } from '../../../tests/support/gradebook';
import { replayCover } from '../rooms/views';

const rowOf = (room, seat) => rowsOf(room.report()).find(({ student }) => student.id === seat);

function rightAnswer({ question }) {
  const alive = solve(question).flatMap(({ fate }, cell) => (endsAlive(fate) ? [cell] : []));
  return alive.flatMap((cell) => unpackCells([cell], question.grid.width));
}

/** Plays a Predict round. `atQuestion` is given a function with which a seat answers. */
function playPredict(room, atQuestion) {
  room.host('start');
  for (let turn = 1; turn <= 5; turn++) {
    room.close();
    const moment = { round: room.state.round.number, turn };
    atQuestion(turn, (seat, cells = rightAnswer(room.state.round)) => {
      room.player(seat, 'enter', { ...moment, cells });
      room.player(seat, 'ready', { ...moment, ready: true });
    });
    room.close();
  }
  room.close();
}

test('a student who changes team keeps what they earned, with the team that they were in', () => {
  const room = bareRoom({ students: 4, teams: 2 });
  room.finishInOrder(1, 3, 2);
  room.host('setTeam', { seat: 1, team: 1 });
  const latecomer = room.join();
  expect(rowOf(room, 1)).toMatchObject({
    gamePoints: 100,
    rounds: [{ outcome: { team: 0, place: 1 }, points: 100 }],
  });
  expect([2, 4, latecomer].map((seat) => rowOf(room, seat).gamePoints)).toEqual([20, 0, undefined]);
});

test('in teams each student has their own Predict score, and one who does not answer counts as 0', () => {
  const room = bareRoom({ students: 4, teams: 2, plan: plan('predict') });
  playPredict(room, (_, answer) => [1, 2, 4].map((seat) => answer(seat)));
  const entries = [1, 3, 2].map((seat) => rowOf(room, seat).rounds[0]);
  expect(entries.map(({ quiz, outcome, points }) => [quiz.score, outcome.score, points])).toEqual([
    [500, 250, 20],
    [0, 250, 0],
    [500, 500, 100],
  ]);
});

test('a member who comes late or leaves early does not lower their team’s Predict score', () => {
  const room = bareRoom({ students: 4, teams: 2, plan: plan('predict') });
  playPredict(room, (turn, answer) => {
    if (turn === 3) room.player(2, 'leave');
    if (turn === 4) [room.join(), room.tick()];
    for (const seat of Object.keys(room.tokens)) answer(Number(seat));
  });
  expect(room.report().rounds[0].outcomes.map(({ score }) => score)).toEqual([500, 500]);
  expect([2, 5].map((seat) => rowOf(room, seat).rounds[0].quiz)).toMatchObject(
    Array(2).fill({ answered: 2, questions: 5, marks: 2 }),
  );
});

test('one right answer in five is not read as knowing every rule', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  playPredict(room, (turn, answer) => turn === 1 && answer(1));
  const { rounds, accuracies } = rowOf(room, 1);
  expect(rounds[0].quiz).toMatchObject({ answered: 1, questions: 5, marks: 1 });
  expect(percentShown(accuracies, 'empty')).toSatisfy((percent) => percent > 0 && percent < 30);
});

test('pressing Ready on a blank grid is no answer, and shows no rule', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  playPredict(room, (_, answer) => answer(1, []));
  const { rounds, accuracies, gamePoints } = rowOf(room, 1);
  expect([rounds[0].quiz, gamePoints]).toMatchObject([{ answered: 0, questions: 5, marks: 0 }, 0]);
  expect(['lonely', 'overcrowded', 'empty'].map((fate) => percentShown(accuracies, fate))).toEqual([0, 0, 0]);
});

test.each([
  ['left', (room) => room.player(1, 'leave')],
  ['removed', (room) => room.host('removeSeat', { seat: 1 })],
])('the work of a student who has %s stays until it is erased', (gone, go) => {
  const room = bareRoom({ typedNames: true, askRealNames: true });
  room.join({ name: 'Sam', realName: 'Sam Smith' });
  room.join();
  room.finishInOrder(1, 2);
  go(room);
  const namesInReplay = () =>
    replayCover(room.state, room.state.rounds[0], room.state.rounds[0].result).players.map(
      ({ name }) => name,
    );

  expect(rowOf(room, 1)).toMatchObject({
    student: { name: 'Sam', realName: 'Sam Smith', gone },
    gamePoints: 100,
  });
  expect(room.seenBy(room.key).console.former).toEqual([{ id: 1, name: 'Sam', why: gone, hasWork: true }]);
  const generated = room.state.seats.map(({ name }) => name);
  expect(generated).not.toContain('Sam');
  expect(namesInReplay()).toEqual(gone === 'left' ? ['Sam', generated[1]] : generated);

  room.host('eraseSeat', { seat: 1 });
  expect(JSON.stringify([room.report(), room.seenBy(room.key), room.view(), namesInReplay()])).not.toMatch(
    /Sam/,
  );
  expect(room.host('restoreSeat', { seat: 1 })).toBe('unknownSeat');
});

test('a student has marks for the lessons that they were there for, answered or not', () => {
  const room = bareRoom({ students: 1 });
  room.host('lesson', { lesson: 'four-rules' });
  room.join();
  room.host('lesson', { lesson: 'change-the-rules' });
  room.join();
  expect(room.report().lessons.map(({ marks }) => Object.keys(marks))).toEqual([
    ['1', '2'],
    ['1', '2', '3'],
  ]);
});
