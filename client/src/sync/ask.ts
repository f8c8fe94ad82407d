// Sends an intent, and says why if it is refused.

import type { HostIntent, Intent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { momentOf } from '@deerwood/shared/protocol/views';
import { notify } from '../ui/notices';
import type { Link } from './link';
import { wordsFor } from './refusal-text';

export async function ask(link: Link, intent: Intent): Promise<Ack> {
  const ack = await link.send(intent);
  if (!ack.ok) notify(wordsFor(ack.error), 'warning');
  return ack;
}

/** Names the moment that is on screen, so that the intent is refused if the room has moved on from it. */
export const askAsHost = (link: Link, intent: HostIntent) =>
  ask(link, { ...intent, at: momentOf(link.room.peek(), link.steadyRound.peek()) });

export const configure = (link: Link, settings: Partial<Settings>) =>
  askAsHost(link, { type: 'configure', settings });
