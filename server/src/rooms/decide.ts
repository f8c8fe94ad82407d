// The one gate that every intent passes: who may ask for what.

import { type HostIntent, hostIntentSchema, type Intent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { callBackIfNeeded } from '../lessons/lessons';
import { type Actor, isHost, seatOf } from '../state/room-state';
import type { TickContext } from '../state/tick-context';
import { decideForHost } from './host-intents';
import { decideForPlayer } from './player-intents';

const hostIntentTypes = new Set<string>(
  hostIntentSchema.def.options.flatMap(({ shape }) => shape.type.def.values),
);
const isHostIntent = (intent: Intent): intent is HostIntent => hostIntentTypes.has(intent.type);

export type StoredIntent = Exclude<Intent, { type: 'point' }>;

export function decide(context: TickContext, actor: Actor, intent: StoredIntent): Ack {
  const { state } = context;
  if (state.ended) return fail('roomEnded');
  if (isHostIntent(intent)) {
    const ack = isHost(state, actor) ? decideForHost(context, intent) : fail('notHost');
    if (ack.ok) callBackIfNeeded(context, intent);
    return ack;
  }
  const seat = seatOf(state, actor);
  return seat ? decideForPlayer(context, seat, intent) : fail('notSeated');
}
