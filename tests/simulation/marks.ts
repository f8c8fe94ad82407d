// What must be true of the marks at any quiet moment: each row adds up, and every screen and the CSV agree.
import assert from 'node:assert/strict';
import { gradebookSheet } from '@deerwood/client/classes/gradebook-sheet';
import { reportOf } from '@deerwood/server/rooms/views';
import { addsToStandings, entryOf, studentRows, sum } from '@deerwood/shared/classes/gradebook';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import { ownScoreOf } from '@deerwood/shared/rounds/round';
import { membersOf, playerAt } from '@deerwood/shared/rounds/round-base';

function checkRows(report, state) {
  const counted = report.rounds.filter(addsToStandings);
  for (const { seat, team, points } of report.standings) {
    const { student } = state.seats[seat - 1] ?? {};
    const isOwn = (id) => id === seat || (student && state.seats[id - 1].student === student);
    const own = counted
      .map(({ outcomes }) => outcomes.filter((each) => (seat ? each.seats.some(isOwn) : each.team === team)))
      .filter((outcomes) => outcomes.length > 0);
    assert(own.length > 0, 'Someone who was in no round has a standing');
    assert.equal(
      points,
      sum(own.map((outcomes) => bestOf(outcomes).points)),
      'A standing is not the sum of its rounds',
    );
  }
}

const bestOf = (entries) => ({
  points: Math.max(...entries.map(({ points }) => points)),
  marks: Math.max(...entries.map(({ quiz }) => quiz?.marks ?? 0)),
  hasPlace: entries.some(({ outcome }) => outcome),
});

/** The class's tables hold what the room does, whatever crashed or failed on the way. */
export function checkGradebook(book, state) {
  const report = reportOf(state, 0);
  assert.equal(book.periods[0].code, state.code, 'A card leads to another code than the room has');
  const summaries = (rounds) => rounds.map(({ number, voided }) => [number, voided]);
  assert.deepEqual(
    summaries(book.rounds),
    summaries(report.rounds),
    'The gradebook has other rounds than the room',
  );
  const seated = state.seats.flatMap(({ status, student }) => (status === 'seated' && student) || []);
  assert.equal(new Set(seated).size, seated.length, 'A student has two seats');
  const [headings, ...lines] = gradebookSheet(book, { withRounds: true });
  for (const [i, { student }] of studentRows(book).entries()) {
    const cells = (heading) => lines[i].filter((_, column) => heading.test(headings[column]));
    const [total = 0] = cells(/^Game points$/);
    assert.equal(
      total,
      sum(cells(/: Points( #\d+)?$/).map((points) => points ?? 0)),
      'A row does not add up',
    );
    const seats = state.seats.filter((seat) => seat.student === student.id).map(({ id }) => id);
    // Someone whose seat was erased keeps, in their class, results that the room no longer knows for theirs.
    const mayHaveMore = state.seats.some(({ status, hasResults }) => status === 'erased' && hasResults);
    for (const [j, round] of report.rounds.entries()) {
      const played = seats.flatMap((seat) => entryOf(round, seat) ?? []);
      const entry = book.rounds[j].entries[student.id];
      if (played.length === 0) assert(!entry || mayHaveMore, 'A student has a result of someone else');
      else assert(entry, 'A result is missing from the gradebook');
      if (played.length > 0 && !mayHaveMore)
        assert.deepEqual(bestOf([entry]), bestOf(played), 'A result differs from the round');
    }
    const standing = report.standings.find(({ seat }) => seats.includes(seat));
    if (standing && !mayHaveMore) assert.equal(total, standing.points, 'A row differs from the standings');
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
  checkRows(report, state);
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
