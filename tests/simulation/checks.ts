// What must be true after any run, whatever went wrong during it.
import assert from 'node:assert/strict';
import { applyToRoom, isRoundEvent } from '@deerwood/server/state/events';
import { blankState, saveState } from '@deerwood/server/state/room-state';
import { packCells, unpackCells } from '@deerwood/shared/game/packed-cells';
import { cellAt } from '@deerwood/shared/life/grid';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { roundChecksum, saveRound } from '@deerwood/shared/rounds/round';

/** Enough of a round to tell two apart, and cheap enough to take at every frame. */
export function glanceAt(round) {
  if (!round) return 'no round';
  const { forest, history: _, rules: __, ...rest } = round;
  const land = round.colonies.map(({ id }) => forest?.ledger.land[id]);
  return JSON.stringify([forest?.generation, land, rest]);
}

export function checkReplicas(tabs, state) {
  const round = saveRound(state.round);
  for (const { session } of tabs) {
    assert.deepEqual(saveRound(session.round), round, 'A replica differs from the server');
    assert.deepEqual(session.pending, [], 'A placement is still pending');
    assert.deepEqual(session.room, tabs[0].session.room, 'Two viewers see different rooms');
    assert.equal(session.stalled, false, 'A page still says that the room cannot save');
  }
}

/** Replays the whole journal. Returns its placements, by token and id. */
function replay(events, expected) {
  const state = blankState(expected.id);
  const placements = new Map();
  events.forEach((event, i) => {
    if (isRoundEvent(event)) assert.deepEqual(roundEventSchema.parse(event), event);
    if (event[0] === 'place') {
      const { tokenHash, name, joinedAtMs } = state.seats[event[1] - 1];
      const key = `${tokenHash ?? name + joinedAtMs} ${events[i - 1].id}`;
      assert(!placements.has(key), `Placement ${key} was applied twice`);
      placements.set(key, {
        grid: state.round.forest,
        cells: unpackCells(event[2], state.round.forest.width),
      });
    }
    applyToRoom(state, event);
    if (event[0] === 'place') assert(state.round.supplies[event[1]] >= 0, 'A supply fell below nothing');
    if (event.type === 'finished') {
      assert.equal(roundChecksum(state.round), event.result.checksum, 'A round replays to another checksum');
    }
  });
  assert.deepEqual(
    JSON.parse(saveState(state)),
    JSON.parse(saveState(expected)),
    'The journal replays otherwise',
  );
  return placements;
}

function checkAnswers({ answers }, otherTabs, placements) {
  for (const { intent, ack, tokenHash, doubled } of answers) {
    if (intent.type !== 'place') continue;
    const key = `${tokenHash} ${intent.id}`;
    const { grid, cells } = placements.get(key) ?? {};
    const meant = grid && intent.cells.map((cell) => cellAt(grid, ...cell)).filter(Boolean);
    const count = (some) => packCells(some, grid.width).length;
    const stored = !!grid && count([...meant, ...cells]) === count(meant);
    // A page takes "repeated" to mean that its placement has been made.
    if (ack.ok || ack.error === 'repeated')
      assert(stored, `Placement ${key} was acknowledged and is missing`);
    // Two tabs of a seat can use the same id, for cells that happen to overlap.
    else if (ack.error === 'unavailable' && !doubled && !otherTabs.some(({ placed }) => placed.has(key)))
      assert(!stored, `Placement ${key} was refused and applied`);
  }
}

const lasting = (events) =>
  events.filter(([name]) => name !== 'step' && name !== 'wait').map((event) => JSON.stringify(event));

export function checkJournal(events, state, tabs) {
  const placements = replay(events, state);
  const stored = lasting(events.filter(isRoundEvent));
  for (const tab of tabs) {
    checkAnswers(
      tab,
      tabs.filter((other) => other !== tab),
      placements,
    );
    let next = 0;
    for (const event of lasting(tab.applied)) {
      next = stored.indexOf(event, next) + 1;
      assert(next > 0, `A viewer was told of ${event}, which is not in the journal`);
    }
  }
}
