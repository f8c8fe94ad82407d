// What must be true of the marks at any quiet moment: each row adds up, and every screen and the CSV agree.
import assert from 'node:assert/strict';
import { reportSheet } from '@deerwood/client/report/report-sheet';
import { reportOf } from '@deerwood/server/rooms/views';
import { addsToStandings, studentRows, sum } from '@deerwood/shared/results/report';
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

  const [headings, ...lines] = reportSheet(report);
  for (const [i, row] of studentRows(report).entries()) {
    const cells = (heading) => lines[i].filter((_, column) => heading.test(headings[column]));
    const standing = report.standings.find(({ seat }) => seat === row.seat.id);
    assert.deepEqual(
      cells(/^(Name|Place)$/),
      [row.seat.name, standing?.place],
      'The CSV differs from the standings',
    );
    const [total] = cells(/^Game points$/);
    assert.equal(
      total ?? 0,
      sum(cells(/^Round .*: Points$/).map((points) => points ?? 0)),
      'A row does not add up',
    );
    if (standing) assert.equal(total, standing.points, 'A row differs from the standings');
  }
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
