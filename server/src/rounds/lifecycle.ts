// A round's beginning, its latecomers and its end. Whatever differs between kinds of round is the referee's.

import { spareColour } from '@deerwood/shared/game/colouring';
import { colonyIds } from '@deerwood/shared/life/ledger';
import { below, seededRandom, shuffled } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import { plannedAfter } from '@deerwood/shared/protocol/plans';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import { type Round, roundChecksum } from '@deerwood/shared/rounds/round';
import { membersOf } from '@deerwood/shared/rounds/round-base';
import { pointsFor } from '../results/standings';
import { presentSeats, roundInPlay, roundsPlayed, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import { refereeOf } from './referees';

/** Someone who is away gets no home. They join late when they return. */
function seatsAtHand({ state, connected }: TickContext, round: Pick<Round, 'kind'>): Seat[] {
  return presentSeats(state).filter((seat) =>
    seat.bot ? refereeOf(round).createBot : connected.has(seat.id),
  );
}

/** Teams keep their colour from round to round. */
const colourFor = (team: number | null, used: number[]): number => team ?? spareColour(used);

export function startRound(context: TickContext): Ack {
  const { state, record } = context;
  if (roundInPlay(state)) return fail('notNow');
  if (state.rounds.length >= limits.roundsPerRoom) return fail('tooManyRounds');
  const planned = plannedAfter(state.settings.plan, roundsPlayed(state));
  const seats = seatsAtHand(context, planned);
  if (seats.length === 0) return fail('noPlayers');

  const number = state.rounds.length + 1;
  const seed = below(context.random, 2 ** 32);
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
    record: { number, kind, counts, voided: false, firstBatch: context.batch, result: null },
  });
  record(['begin', refereeOf(planned).setUp({ number, seed, lineUp }, { ...state, seconds })]);
  return accepted;
}

export function admitLatecomers(context: TickContext, round: Round): void {
  if (round.players.length === context.state.seats.length || !refereeOf(round).admits(round)) return;
  const playing = new Set(round.players.map(({ seat }) => seat));
  for (const { id: seat, team } of seatsAtHand(context, round)) {
    if (playing.has(seat)) continue;
    const { id, colour } = round.colonies.find((colony) => team !== null && colony.team === team) ?? {
      id: round.colonies.length + 1,
      colour: colourFor(
        team,
        round.colonies.map(({ colour }) => colour),
      ),
    };
    if (id < colonyIds) context.record(['join', seat, { id, colour, team }]);
  }
}

/** Writes down how the round went, once it is over. */
export function recordResult({ state, record, batch }: TickContext): void {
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
  const accuracy = refereeOf(round).accuracy?.(round) ?? {};
  record({
    type: 'finished',
    result: { outcomes, accuracy, checksum: roundChecksum(round), lastBatch: batch },
  });
}
