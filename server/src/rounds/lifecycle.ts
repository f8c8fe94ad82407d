// A round's beginning, its latecomers, its last call and its end. Whatever differs between kinds of round is the referee's.

import { lookOf, lookWorn } from '@deerwood/shared/game/looks';
import { ticksPerSecond } from '@deerwood/shared/game/time';
import { colonyIds } from '@deerwood/shared/life/ledger';
import { below, seededRandom, shuffled } from '@deerwood/shared/life/random';
import { limits } from '@deerwood/shared/limits';
import { plannedAfter } from '@deerwood/shared/protocol/plans';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { pointsFor, rankColonies } from '@deerwood/shared/rounds/ranking';
import { assess, type Round, roundChecksum } from '@deerwood/shared/rounds/round';
import { colonyById, membersOf, playerAt } from '@deerwood/shared/rounds/round-base';
import { formerNames } from '../seats/names';
import { presentSeats, roundInPlay, roundsPlayed, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';
import type { TokenBucket } from '../token-bucket';
import { refereeOf } from './referees';

/** Someone who is away gets no home. They join late when they return. */
function seatsAtHand({ state, connected }: TickContext, round: Pick<Round, 'kind'>): Seat[] {
  return presentSeats(state).filter((seat) =>
    seat.bot ? refereeOf(round).createBot : connected.has(seat.id),
  );
}

export function startRound(context: TickContext): Ack {
  const { state, record, dateMs, batch } = context;
  if (roundInPlay(state)) return fail('notNow');
  if (state.rounds.length >= limits.roundsPerRoom) return fail('tooManyRounds');
  const position = roundsPlayed(state) + 1;
  const planned = plannedAfter(state.settings.plan, position - 1);
  const seats = seatsAtHand(context, planned);
  if (seats.length === 0) return fail('noPlayers');

  const number = state.rounds.length + 1;
  const seed = below(context.random, 2 ** 32);
  const sides = new Map<string, Seat[]>();
  for (const seat of seats) {
    const side = seat.team === null ? `seat ${seat.id}` : `team ${seat.team}`;
    sides.set(side, [...(sides.get(side) ?? []), seat]);
  }
  const lineUp = shuffled(seededRandom(seed), [...sides.values()]).map((members, i) => {
    const first = members[0]!;
    return { id: i + 1, ...lookWorn(first), team: first.team, seats: members.map(({ id }) => id) };
  });

  const { kind, counts, seconds } = planned;
  record({
    type: 'started',
    record: { number, position, kind, counts, voided: false, dateMs, firstBatch: batch, result: null },
  });
  record(['begin', refereeOf(planned).setUp({ number, seed, lineUp }, { ...state, seconds })]);
  return accepted;
}

/** The colony of the seat's team, or the one that the seat had before it left, or else a new one. */
function colonyFor(round: Round, { id: seat, team, look }: Seat) {
  const old =
    team === null
      ? colonyById(round, playerAt(round, seat)?.colony)
      : round.colonies.find((colony) => colony.team === team);
  if (old) return { id: old.id, ...lookOf(old), team };
  const home = refereeOf(round).lateHome?.(round);
  return { id: round.colonies.length + 1, ...lookWorn({ team, look }), team, ...(home && { home }) };
}

/** Everyone is told of each, so `rate` holds back a flood of them. Whoever has waited longest comes first. */
export function admitLatecomers(context: TickContext, round: Round, rate: TokenBucket): void {
  const playing = new Set(round.players.filter(({ present }) => present).map(({ seat }) => seat));
  const late = seatsAtHand(context, round).filter(({ id }) => !playing.has(id));
  for (const seat of late.sort((a, b) => a.joinedAtMs - b.joinedAtMs)) {
    // Whoever has already taken part can always come back to what they made.
    if (!refereeOf(round).admits(round) && !playerAt(round, seat.id)?.placements) continue;
    const colony = colonyFor(round, seat);
    if (colony.id < colonyIds && rate.spend(context.nowMs)) context.record(['join', seat.id, colony]);
  }
}

/** Once everyone is ready, they wait this long at most. */
const lastCallTicks = 3 * ticksPerSecond;

/**
 * Cuts the countdown short while everyone is ready, and gives the time back when that is no longer so.
 * Someone who has dropped out is still waited for: the host sees that, and can close early.
 */
export function keepLastCall({ state, record }: TickContext, round: Round): void {
  const [first] = round.players;
  if (round.countdown === 0 || !first || !refereeOf(round).entryForm?.(round, first.seat)) return;
  const everyoneReady = round.players.every(({ ready, present }) => ready || !present);
  const { ticksSkipped } = state;
  if (everyoneReady && ticksSkipped === null && round.countdown > lastCallTicks) {
    record({ type: 'lastCall', ticksSkipped: round.countdown - lastCallTicks });
    record(['wait', round.countdown - lastCallTicks]);
  } else if (!everyoneReady && ticksSkipped !== null) {
    record({ type: 'lastCall', ticksSkipped: null });
    const room = limits.countdownSeconds * ticksPerSecond - round.countdown;
    const seconds = Math.floor(Math.min(ticksSkipped, room) / ticksPerSecond);
    if (seconds > 0) record(['extend', seconds]);
  }
}

/** Writes down how the round went, once it is over. */
export function recordResult({ state, record, batch }: TickContext): void {
  const { round } = state;
  if (round?.phase !== 'results' || state.rounds.at(-1)!.result) return;
  const outcomes = rankColonies(round).map((rank, _, ranks) => {
    const { colony, place, score, land } = rank;
    const members = membersOf(round, colony.id).filter(({ present }) => present);
    const idle = members.filter(({ placements }) => placements === 0).map(({ seat }) => seat);
    return {
      seats: members.map(({ seat }) => seat),
      team: colony.team,
      place,
      score,
      land,
      points: pointsFor(rank, ranks),
      ...(idle.length > 0 && { idle }),
    };
  });
  record({
    type: 'finished',
    result: {
      outcomes,
      ...assess(round),
      formerNames: formerNames(state),
      checksum: roundChecksum(round),
      lastBatch: batch,
    },
  });
}
