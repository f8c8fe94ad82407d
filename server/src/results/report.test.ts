// The report, from what a class does to the rows that the page and the spreadsheet show.
import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { percentShown, studentRows } from '@deerwood/shared/results/report';
import { endsAlive, solve } from '@deerwood/shared/rounds/predict/solution';
import { expect, test } from 'vitest';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { replayCover } from '../rooms/views';

const rowOf = (room, seat) => studentRows(room.report()).find((row) => row.seat.id === seat);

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
    points: 100,
    rounds: [{ outcome: { team: 0, place: 1 }, points: 100 }],
  });
  expect([2, 4, latecomer].map((seat) => rowOf(room, seat).points)).toEqual([20, 0, undefined]);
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
  expect([2, 5].map((seat) => rowOf(room, seat).quizzes)).toEqual(
    Array(2).fill({ answered: 2, questions: 5, marks: 2 }),
  );
});

test('one right answer in five is not read as knowing every rule', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  playPredict(room, (turn, answer) => turn === 1 && answer(1));
  const { quizzes, accuracies } = rowOf(room, 1);
  expect(quizzes).toEqual({ answered: 1, questions: 5, marks: 1 });
  expect(percentShown(accuracies, 'empty')).toSatisfy((percent) => percent > 0 && percent < 30);
});

test('pressing Ready on a blank grid is no answer, and shows no rule', () => {
  const room = bareRoom({ students: 1, plan: plan('predict') });
  playPredict(room, (_, answer) => answer(1, []));
  const { quizzes, accuracies, points } = rowOf(room, 1);
  expect([quizzes, points]).toEqual([{ answered: 0, questions: 5, marks: 0 }, 0]);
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
  room.host('lesson', { lesson: 'four-rules' });
  room.player(1, 'answer', { lesson: 'four-rules', question: 'after-5', answer: 'A ring' });
  go(room);
  const namesInReplay = () =>
    replayCover(room.state, room.state.rounds[0], room.state.rounds[0].result).players.map(
      ({ name }) => name,
    );

  expect(rowOf(room, 1)).toMatchObject({ seat: { name: 'Sam', realName: 'Sam Smith', gone }, points: 100 });
  expect(room.report().lessons[0].answers[1]).toEqual({ 'after-5': 'A ring' });
  expect(room.seenBy(room.key).console.former).toEqual([{ id: 1, name: 'Sam', why: gone, hasWork: true }]);
  expect(namesInReplay()).toContain('Sam');

  room.host('eraseSeat', { seat: 1 });
  expect(JSON.stringify([room.report(), room.seenBy(room.key), room.view(), namesInReplay()])).not.toMatch(
    /Sam|A ring/,
  );
  expect(room.host('restoreSeat', { seat: 1 })).toBe('unknownSeat');
});
