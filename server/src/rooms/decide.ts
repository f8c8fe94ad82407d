// The one gate that every intent passes: who may ask for what.

import { isDeepStrictEqual } from 'node:util';
import { hostIntentSchema, type PlayerIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { momentOf } from '@deerwood/shared/protocol/views';
import { fail } from '@deerwood/shared/result';
import { callBackIfNeeded } from '../lessons/lessons';
import { type Actor, isHost, seatOf } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { decideForHost, type ReadyHostIntent } from './host-intents';
import { decideForPlayer } from './player-intents';

const hostIntentTypes = new Set<string>(
  hostIntentSchema.def.options.flatMap(({ shape }) => shape.type.def.values),
);
export const isHostIntent = (intent: StoredIntent): intent is ReadyHostIntent =>
  hostIntentTypes.has(intent.type);

export type StoredIntent = Exclude<PlayerIntent, { type: 'point' | 'answer' }> | ReadyHostIntent;

export function decide(context: TickContext, actor: Actor, intent: StoredIntent): Ack {
  const { state } = context;
  if (state.ended) return fail('roomEnded');
  if (isHostIntent(intent)) {
    if (!isHost(state, actor)) return fail('notHost');
    if (intent.at && !isDeepStrictEqual(intent.at, momentOf(state, state.round))) return fail('movedOn');
    const ack = decideForHost(context, intent);
    if (ack.ok) callBackIfNeeded(context, intent);
    return ack;
  }
  const seat = seatOf(state, actor);
  return seat ? decideForPlayer(context, seat, intent) : fail('notSeated');
}
