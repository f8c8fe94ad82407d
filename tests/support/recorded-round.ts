// A whole Live round as a replay, played from a seed: every three seconds each player tries a stamp near their land.
import { liveReferee } from '@deerwood/server/rounds/live/referee';
import { blankState } from '@deerwood/server/state/room-state';
import { cellsOf, moved, orientations } from '@deerwood/shared/life/cells';
import { below, pick, seededRandom } from '@deerwood/shared/life/random';
import { checkPlacement } from '@deerwood/shared/rounds/live/placement';
import { applyEvent, roundChecksum } from '@deerwood/shared/rounds/round';

const stamps = orientations(cellsOf('.OO OO. .O.'));
const generationsPerStamp = 24;

/** `checksums` holds the round's at each moment. */
export function recordRound({ players = 30, seconds = 180, seed = 1, settings = {} } = {}) {
  const random = seededRandom(seed);
  const seats = Array.from({ length: players }, (_, i) => i + 1);
  const lineUp = seats.map((seat) => ({ id: seat, colour: seat, team: null, seats: [seat] }));
  const room = blankState('');
  const choices = { ...room, settings: { ...room.settings, ...settings }, seconds };
  const events = [];
  const checksums = [];
  let round = null;
  function record(event) {
    events.push(event);
    round = applyEvent(round, event);
  }

  record(['begin', liveReferee.setUp({ number: 1, seed, lineUp }, choices)]);
  record(['wait', round.countdown]);
  while (round.phase === 'running') {
    const { land, width, generation } = round.forest;
    for (const seat of seats.filter((seat) => (generation + seat) % generationsPerStamp === 0)) {
      const found = land.indexOf(seat, below(random, land.length));
      const cell = Math.max(0, found < 0 ? land.indexOf(seat) : found);
      const [x, y] = [(cell % width) + below(random, 9) - 5, Math.floor(cell / width) + below(random, 9) - 5];
      const checked = checkPlacement(round, seat, moved(pick(random, stamps), x, y));
      if (checked.ok) record(['place', seat, checked.value]);
    }
    checksums.push(roundChecksum(round));
    const last = events.at(-1);
    const merges = last[0] === 'step' && last[1] < 8;
    record(['step', 1]);
    if (merges) events.splice(-2, 2, ['step', last[1] + 1]);
  }
  checksums.push(roundChecksum(round));
  const names = seats.map((seat) => ({ seat, name: `Player ${seat}`, bot: false }));
  const replay = { checksum: checksums.at(-1), voided: false, hideLowRanks: false, players: names, events };
  return { replay, checksums };
}
