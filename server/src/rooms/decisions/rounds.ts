// A round's beginning, its latecomers and its end. Whatever differs between kinds of round is the referee's.

import { spareColour } from '@deerwood/shared/game/colouring';
import { rankColonies } from '@deerwood/shared/game/ranking';
import { type Round, roundChecksum } from '@deerwood/shared/game/round';
import { membersOf } from '@deerwood/shared/game/round-base';
import { colonyIds } from '@deerwood/shared/life/ledger';
import { below, seededRandom, shuffled } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import { plannedAfter } from '@deerwood/shared/protocol/plans';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { referees } from '../../referees/referees';
import { pointsFor } from '../standings';
import { presentSeats, roundInPlay, roundsPlayed, type Seat } from '../state';
import { accepted, type Desk } from './desk';

/** Someone who is away gets no home. They join late when they return. */
function seatsAtHand({ state, connected }: Desk, kind: Round['kind']): Seat[] {
  return presentSeats(state).filter((seat) => (seat.bot ? referees[kind].botsPlay : connected.has(seat.id)));
}

/** Teams keep their colour from round to round. */
const colourFor = (team: number | null, used: number[]): number => team ?? spareColour(used);

export function startRound(desk: Desk): Ack {
  const { state, record } = desk;
  if (roundInPlay(state)) return fail('notNow');
  if (state.rounds.length >= limits.roundsPerRoom) return fail('tooManyRounds');
  const planned = plannedAfter(state.settings.plan, roundsPlayed(state));
  const seats = seatsAtHand(desk, planned.kind);
  if (seats.length === 0) return fail('noPlayers');

  const number = state.rounds.length + 1;
  const seed = below(desk.random, 2 ** 32);
  const sides = new Map<string, Seat[]>();
  for (const seat of seats) {
    const side = seat.team === null ? `seat ${seat.id}` : `team ${seat.team}`;
    sides.set(side, [...(sides.get(side) ?? []), seat]);
  }
  const colours: number[] = [];
  const lineUp = shuffled(seededRandom(seed), [...sides.values()]).map((members, i) => {
    const { team } = members[0]!;
    colours.push(colourFor(team, colours));
    return { id: i + 1, colour: colours[i]!, team, seats: members.map(({ id }) => id) };
  });

  const { kind, counts, seconds } = planned;
  record({
    type: 'started',
    record: { number, kind, counts, voided: false, firstBatch: desk.batch, result: null },
  });
  record(['begin', referees[kind].setUp({ number, seed, lineUp }, { ...state, seconds })]);
  return accepted;
}

export function admitLatecomers(desk: Desk, round: Round): void {
  if (round.players.length === desk.state.seats.length || !referees[round.kind].admits(round)) return;
  const playing = new Set(round.players.map(({ seat }) => seat));
  for (const { id: seat, team } of seatsAtHand(desk, round.kind)) {
    if (playing.has(seat)) continue;
    const { id, colour } = round.colonies.find((colony) => team !== null && colony.team === team) ?? {
      id: round.colonies.length + 1,
      colour: colourFor(
        team,
        round.colonies.map(({ colour }) => colour),
      ),
    };
    if (id < colonyIds) desk.record(['join', seat, { id, colour, team }]);
  }
}

/** Writes down how the round went, once it is over. */
export function recordResult({ state, record, batch }: Desk): void {
  const { round } = state;
  if (round?.phase !== 'results' || state.rounds.at(-1)!.result) return;
  const outcomes = rankColonies(round).map(({ colony, place, score, land }) => ({
    seats: membersOf(round, colony.id).map(({ seat }) => seat),
    team: colony.team,
    place,
    score,
    land,
    points: pointsFor(place, round.colonies.length),
  }));
  const accuracy = referees[round.kind].accuracy?.(round) ?? {};
  record({
    type: 'finished',
    result: { outcomes, accuracy, checksum: roundChecksum(round), lastBatch: batch },
  });
}
