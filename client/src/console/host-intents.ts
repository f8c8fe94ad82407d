// How the console sends the host's intents: each for the moment that was on screen, and once for each press.
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { momentOf } from '@deerwood/shared/protocol/views';
import { useEffect } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';

/**
 * Call while rendering. The function that it returns names the round and phase of that render, and the server refuses
 * it in any other. So a confirmation, which keeps its function, cannot act on a round that began behind it.
 */
export function senderForThisMoment(link: Link): (intent: HostIntent) => Promise<Ack> {
  const at = momentOf(link.room.value, link.steadyRound.value);
  return (intent) => ask(link, { ...intent, at });
}

/** Sends one intent after another, and stops at the first refusal. No moment is named, since this takes a while. */
export async function askInTurn(link: Link, intents: HostIntent[]): Promise<void> {
  for (const intent of intents) if (!(await ask(link, intent)).ok) return;
}

/** A held Enter presses the focused button again and again, and here one button can run a whole round. */
export function useIgnoreHeldEnter(): void {
  useEffect(() => {
    const ignore = (event: KeyboardEvent) => event.key === 'Enter' && event.repeat && event.preventDefault();
    addEventListener('keydown', ignore, true);
    return () => removeEventListener('keydown', ignore, true);
  }, []);
}
