// The one gate that every intent passes: who may ask for what.

import { type HostIntent, hostIntentSchema, type Intent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import { type Actor, isHost, seatOf } from '../actor';
import type { Desk } from './desk';
import { decideForHost } from './host-intents';
import { callBackIfNeeded } from './lessons';
import { decideForPlayer } from './player-intents';

const hostIntentTypes = new Set<string>(
  hostIntentSchema.def.options.flatMap(({ shape }) => shape.type.def.values),
);
const isHostIntent = (intent: Intent): intent is HostIntent => hostIntentTypes.has(intent.type);

export type StoredIntent = Exclude<Intent, { type: 'point' }>;

export function decide(desk: Desk, actor: Actor, intent: StoredIntent): Ack {
  const { state } = desk;
  if (state.ended) return fail('roomEnded');
  if (isHostIntent(intent)) {
    const ack = isHost(state, actor) ? decideForHost(desk, intent) : fail('notHost');
    if (ack.ok) callBackIfNeeded(desk, intent);
    return ack;
  }
  const seat = seatOf(state, actor);
  return seat ? decideForPlayer(desk, seat, intent) : fail('notSeated');
}
