// What must be true of the marks at any quiet moment: each row adds up, and every screen and the CSV agree.
import assert from 'node:assert/strict';
import { gradebookSheet } from '@deerwood/client/classes/gradebook-sheet';
import { classRow } from '@deerwood/server/classes/class-store';
import { gradebookOf } from '@deerwood/server/classes/gradebook';
import { reportOf } from '@deerwood/server/rooms/views';
import { addsToStandings, studentRows, sum } from '@deerwood/shared/classes/gradebook';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import { ownScoreOf } from '@deerwood/shared/rounds/round';
import { membersOf, playerAt } from '@deerwood/shared/rounds/round-base';

function checkRows(report) {
  const counted = report.rounds.filter(addsToStandings).flatMap(({ outcomes }) => outcomes);
  for (const { seat, team, points } of report.standings) {
    const own = counted.filter((outcome) => (seat ? outcome.seats.includes(seat) : outcome.team === team));
    assert(own.length > 0, 'Someone who was in no round has a standing');
    assert.equal(points, sum(own.map(({ points }) => points)), 'A standing is not the sum of its rounds');
  }
}

/** The class's tables hold what the room does, whatever crashed or failed on the way. */
export async function checkGradebook(classes, state) {
  const report = reportOf(state, 0);
  const book = await gradebookOf(classes, await classRow(classes.sql, state.classId));
  const summaries = (rounds) => rounds.map(({ number, voided }) => [number, voided]);
  assert.deepEqual(
    summaries(book.rounds),
    summaries(report.rounds),
    'The gradebook has other rounds than the room',
  );
  const [headings, ...lines] = gradebookSheet(book, { withRounds: true });
  for (const [i, { student }] of studentRows(book).entries()) {
    const cells = (heading) => lines[i].filter((_, column) => heading.test(headings[column]));
    const [total = 0] = cells(/^Game points$/);
    assert.equal(
      total,
      sum(cells(/: Points( #\d+)?$/).map((points) => points ?? 0)),
      'A row does not add up',
    );
    const seats = report.seats.filter((seat) => seat.student === student.id);
    const standing = seats.length === 1 && report.standings.find(({ seat }) => seat === seats[0].id);
    if (standing) assert.equal(total, standing.points, 'A row differs from the standings');
  }
  for (const { student, realName } of report.seats.filter(({ student, gone }) => student && !gone))
    assert.equal(
      book.students.find(({ id }) => id === student)?.realName,
      realName,
      'A seat differs from its student',
    );
}

/** The results that a page works out from its replica are those that the server wrote down. */
function checkResults({ round, you }, reported) {
  const shown = rankColonies(round).map(({ colony, place, score }) => {
    const seats = membersOf(round, colony.id).flatMap(({ seat, present }) => (present ? [seat] : []));
    return { seats, place, score };
  });
  const stored = reported.outcomes.map(({ seats, place, score }) => ({ seats, place, score }));
  assert.deepEqual(shown, stored, 'A page shows other results than the report');
  if (playerAt(round, you.seat)?.present)
    assert.equal(ownScoreOf(round, you.seat), reported.quiz?.seats[you.seat].points, 'An own score differs');
}

export function checkMarks(tabs, state) {
  const report = reportOf(state, 0);
  checkRows(report);
  for (const { session } of tabs) {
    const { room, you, round } = session;
    const all = report.standings;
    const leaders = room.settings.hideLowRanks ? all.slice(0, room.standings.length) : all;
    assert.deepEqual(room.standings, leaders, 'The projector differs from the report');
    if (you.console) assert.deepEqual(you.console.standings, all, 'The console differs from the report');
    const team = report.seats.find(({ id }) => id === you.seat)?.team;
    const own = all.find((row) => you.seat && (row.seat ? row.seat === you.seat : row.team === team));
    assert.deepEqual(you.standing, own ?? null, 'A phone differs from the report');
    const reported =
      round?.phase === 'results' && report.rounds.find(({ number }) => number === round.number);
    if (reported) checkResults(session, reported);
  }
}
