// Sends an intent, and says why if it is refused.
import type { Intent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import type { Settings } from '@deerwood/shared/protocol/settings';
import { notify } from '../ui/notices';
import type { Link } from './link';
import { wordsFor } from './refusal-text';

export async function ask(link: Link, intent: Intent): Promise<Ack> {
  const ack = await link.send(intent);
  if (!ack.ok) notify(wordsFor(ack.error), 'warning');
  return ack;
}

export const configure = (link: Link, settings: Partial<Settings>) =>
  ask(link, { type: 'configure', settings });
