// Decides what a player asks for. Bots' intents come this way too.
import { packCells } from '@deerwood/shared/game/packed-cells';
import type { PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack, ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { fail, ok, type Result } from '@deerwood/shared/result';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import type { EntryForm } from '../rounds/referee';
import { refereeOf } from '../rounds/referees';
import { rename } from '../seats/names';
import { unseat } from '../seats/seating';
import { type RoomState, roundInPlay, type Seat } from '../state/room-state';
import { accepted, type TickContext } from '../state/tick-context';

type Of<Type> = Extract<PlayerIntent, { type: Type }>;

function place({ state, record }: TickContext, seat: Seat, intent: Of<'place'>): Ack {
  if (intent.id <= seat.lastPlacement) return fail('repeated');
  const round = roundInPlay(state);
  const cells = round && !state.blanked && refereeOf(round).judgePlacement?.(round, seat.id, intent);
  if (!cells) return fail('notNow');
  if (!cells.ok) return cells;
  record({ type: 'placed', seat: seat.id, id: intent.id });
  record(['place', seat.id, cells.value]);
  return accepted;
}

function openEntry(
  state: RoomState,
  seat: Seat,
  meantFor: { round: number; turn: number },
): Result<{ round: Round; form: EntryForm }, ServerRefusal> {
  const round = roundInPlay(state);
  if (round?.number !== meantFor.round || round.turn !== meantFor.turn) return fail('notNow');
  if (!playerAt(round, seat.id)?.present) return fail('notPlaying');
  const form = refereeOf(round).entryForm?.(round, seat.id);
  return form ? ok({ round, form }) : fail('notNow');
}

function enter({ state, record }: TickContext, seat: Seat, intent: Of<'enter'>): Ack {
  const open = openEntry(state, seat, intent);
  if (!open.ok) return open;
  const { width, height, budget } = open.value.form;
  if (intent.cells.some(([x, y]) => x < 0 || x >= width || y < 0 || y >= height)) return fail('offForest');
  const cells = packCells(intent.cells, width);
  // A budget shrinks when a teammate joins. Taking deer away must still be possible then.
  if (cells.length > Math.max(budget, state.entries[seat.id]?.length ?? 0)) return fail('overBudget');
  record({ type: 'entered', seat: seat.id, cells });
  return accepted;
}

function setReady({ state, record }: TickContext, seat: Seat, intent: Of<'ready'>): Ack {
  const open = openEntry(state, seat, intent);
  if (!open.ok) return open;
  const { round } = open.value;
  if (playerAt(round, seat.id)!.ready === intent.ready) return accepted;
  record(['ready', seat.id, intent.ready]);
  return accepted;
}

export function decideForPlayer(
  context: TickContext,
  seat: Seat,
  intent: Exclude<PlayerIntent, Of<'point' | 'answer'>>,
): Ack {
  const { state } = context;
  switch (intent.type) {
    case 'place':
      return place(context, seat, intent);
    case 'enter':
      return enter(context, seat, intent);
    case 'ready':
      return setReady(context, seat, intent);
    case 'rename':
      // In a class only the host renames, or a student could undo it.
      return state.mode === 'class'
        ? fail('notHost')
        : rename(context, seat, intent.name, state.settings.typedNames ? 'filtered' : 'generated');
    case 'leave':
      unseat(context, seat, 'left');
      return accepted;
  }
}
