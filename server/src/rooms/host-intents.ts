// Decides what the host asks for.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { makeCode } from '@deerwood/shared/protocol/room-code';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { fail } from '@deerwood/shared/result';
import type { Round } from '@deerwood/shared/rounds/round';
import { sendToLesson } from '../lessons/lessons';
import { countedResults } from '../results/standings';
import { recordResult, startRound } from '../rounds/lifecycle';
import { rename } from '../seats/names';
import { addSeat, seatsAllowed, vacate } from '../seats/seating';
import { dealTeams } from '../seats/teams';
import { hashSecret } from '../secrets';
import { presentSeat, presentSeats, type RoomState, roundInPlay, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

type SeatIntent = Extract<HostIntent, { seat: number }>;
type RoundIntent = Extract<HostIntent, { type: 'pause' | 'step' | 'speed' | 'extend' | 'close' | 'end' }>;

/** Points won by a team mean nothing to solo players, nor to a team of other people. */
const hasPoints = (state: RoomState): boolean => state.mode === 'class' && countedResults(state).length > 0;

function configure(context: TickContext, settings: Partial<Settings>): Ack {
  const { state } = context;
  const { teams = state.settings.teams } = settings;
  const teamsChange = teams !== state.settings.teams;

  if (teamsChange && (roundInPlay(state) || hasPoints(state))) return fail('teamsAreSet');
  if (presentSeats(state).length > seatsAllowed(teams)) return fail('roomFull');
  context.record({ type: 'configured', settings });
  if (teamsChange) dealTeams(context);
  return accepted;
}

function decideOnSeat(context: TickContext, seat: Seat, intent: SeatIntent): Ack {
  const change = (change: Partial<Seat>) => context.record({ type: 'seatChanged', seat: seat.id, change });
  switch (intent.type) {
    case 'removeSeat':
      vacate(context, seat);
      return accepted;
    case 'renameSeat':
      return rename(context, seat, intent.name, true);
    case 'setTeam':
      // A round in play keeps its line-up, so this takes effect with the next.
      if (intent.team >= context.state.settings.teams) return fail('malformed');
      change({ team: intent.team });
      return accepted;
    case 'reissueSeat': {
      if (seat.bot) return fail('unknownSeat');
      const seatCode = makeCode(context.random);
      change({ seatCodeHash: hashSecret(seatCode) });
      return { ok: true, seatCode };
    }
  }
}

function canExtend(round: Round, seconds: number): boolean {
  if (round.phase === 'running') return round.length + seconds * round.speed <= limits.roundGenerations;
  return round.countdown / ticksPerSecond + seconds <= limits.countdownSeconds;
}

function decideOnRound({ state, record }: TickContext, round: Round, intent: RoundIntent): Ack {
  switch (intent.type) {
    case 'pause': {
      const blanked = intent.paused && intent.blank === true;
      if (intent.paused !== round.paused) record(['pause', intent.paused]);
      if (blanked !== state.blanked) record({ type: 'blanked', blanked });
      return accepted;
    }
    case 'step':
      if (!round.paused || round.phase !== 'running') return fail('notNow');
      record(['step', 1]);
      return accepted;
    case 'speed':
      record(['speed', intent.speed]);
      return accepted;
    case 'extend':
      if (!canExtend(round, intent.seconds)) return fail('longEnough');
      record(['extend', intent.seconds]);
      return accepted;
    case 'close': {
      const { phase = round.phase, turn = round.turn } = intent;
      if (round.countdown === 0 || phase !== round.phase || turn !== round.turn) return fail('notNow');
      record(['wait', round.countdown]);
      return accepted;
    }
    case 'end':
      record(['end']);
      return accepted;
  }
}

export function decideForHost(context: TickContext, intent: HostIntent): Ack {
  const { state, record } = context;
  const round = roundInPlay(state);
  if ('seat' in intent) {
    const seat = presentSeat(state, intent.seat);
    return seat ? decideOnSeat(context, seat, intent) : fail('unknownSeat');
  }
  switch (intent.type) {
    case 'configure':
      return configure(context, intent.settings);
    case 'addBot': {
      const seat = addSeat(context, undefined, { bot: intent.level ?? 'middle' });
      return seat.ok ? accepted : seat;
    }
    case 'shuffleTeams':
      if (round) return fail('notNow');
      if (hasPoints(state)) return fail('teamsAreSet');
      dealTeams(context);
      return accepted;
    case 'start':
      return startRound(context);
    case 'show':
      if (round) return fail('notNow');
      record({ type: 'shown', stage: intent.stage });
      return accepted;
    case 'lesson':
      return sendToLesson(context, intent.lesson);
    case 'void':
      if (state.rounds.at(-1)?.voided !== false) return fail('notNow');
      if (round) record(['end']);
      record({ type: 'voided' });
      recordResult(context);
      return accepted;
    case 'deleteRoom':
      record({ type: 'ended' });
      return accepted;
    default: {
      const ack = round ? decideOnRound(context, round, intent) : fail('notNow');
      recordResult(context);
      return ack;
    }
  }
}
