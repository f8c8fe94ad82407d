// Decides what the host asks for.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import { limits } from '@deerwood/shared/limits';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { fail } from '@deerwood/shared/result';
import type { Round } from '@deerwood/shared/rounds/round';
import { sendToLesson, showAnswer } from '../lessons/lessons';
import { countedResults } from '../results/standings';
import { recordResult, startRound } from '../rounds/lifecycle';
import { decideOnSeat, decideOnSeats, letIn } from '../seats/roster';
import { addSeat, changeSeat, seatsAllowed, unseat } from '../seats/seating';
import { dealTeams } from '../seats/teams';
import { presentSeats, type RoomState, roundInPlay, waitingSeats } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

type RoundIntent = Extract<HostIntent, { type: 'pause' | 'step' | 'speed' | 'extend' | 'close' | 'end' }>;

/** A new code has been reserved in the store by the time that it is decided. */
export type ReadyHostIntent =
  Exclude<HostIntent, { type: 'newCode' }> | (Extract<HostIntent, { type: 'newCode' }> & { code: string });

/** Points won by a team mean nothing to solo players, nor to a team of other people. */
const hasPoints = (state: RoomState): boolean => state.mode === 'class' && countedResults(state).length > 0;

function configure(context: TickContext, settings: Partial<Settings>): Ack {
  const { state } = context;
  const { teams = state.settings.teams } = settings;
  const teamsChange = teams !== state.settings.teams;

  if (teamsChange && (roundInPlay(state) || hasPoints(state))) return fail('teamsAreSet');
  if (presentSeats(state).length > seatsAllowed(teams)) return fail('roomFull');
  context.record({ type: 'configured', settings });
  context.updateClass({ type: 'settings', settings: state.settings });
  if (teamsChange) dealTeams(context);
  if (settings.approveJoins === false) letIn(context, waitingSeats(state));
  return accepted;
}

function extend({ record }: TickContext, round: Round, seconds: number): Ack {
  if (round.phase !== 'running') {
    if (round.countdown / ticksPerSecond + seconds > limits.countdownSeconds) return fail('longEnough');
    record(['extend', seconds]);
    return accepted;
  }
  // A host who has slowed the forest to look at it means seconds of play, which must last when it speeds up again.
  const generations = seconds * Math.max(round.speed, round.plannedSpeed);
  if (round.length + generations > limits.roundGenerations) return fail('longEnough');
  record(['extend', seconds, generations]);
  return accepted;
}

function voidRound(context: TickContext, number: number): Ack {
  const { state, record } = context;
  if (state.rounds[number - 1]?.voided !== false) return fail('notNow');
  if (roundInPlay(state)?.number === number) record(['end']);
  record({ type: 'voided', round: number });
  recordResult(context);
  if (state.stage !== 'round' && countedResults(state).length === 0)
    record({ type: 'shown', stage: 'lobby' });
  return accepted;
}

function decideOnRound(context: TickContext, round: Round, intent: RoundIntent): Ack {
  const { state, record } = context;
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
      return extend(context, round, intent.seconds);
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

export function decideForHost(context: TickContext, intent: ReadyHostIntent): Ack {
  const { state, record } = context;
  const round = roundInPlay(state);
  if ('seat' in intent) return decideOnSeat(context, intent);
  if ('seats' in intent) return decideOnSeats(context, intent);
  switch (intent.type) {
    case 'configure':
      return configure(context, intent.settings);
    case 'addBot': {
      const seat = addSeat(context, {}, { bot: intent.level ?? 'middle' });
      return seat.ok ? accepted : seat;
    }
    case 'setBots':
      if (round) return fail('notNow');
      for (const seat of presentSeats(state)) if (seat.bot) changeSeat(context, seat, { bot: intent.level });
      return accepted;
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
    case 'showAnswer':
      return showAnswer(context, intent.shown);
    case 'void':
      return voidRound(context, intent.round ?? state.rounds.length);
    case 'newCode':
      for (const seat of waitingSeats(state)) unseat(context, seat, 'erased');
      record({ type: 'codeChanged', code: intent.code });
      return { ok: true, code: intent.code };
    case 'deleteRoom':
      record({ type: 'ended' });
      context.updateClass({ type: 'roomDeleted' });
      return accepted;
    default: {
      const ack = round ? decideOnRound(context, round, intent) : fail('notNow');
      recordResult(context);
      return ack;
    }
  }
}
