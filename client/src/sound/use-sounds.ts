// The moments of a round that make a sound.
import { type Round, secondsLeft } from '@deerwood/shared/rounds/round';
import { useEffect } from 'preact/hooks';
import { momentOf } from '../scoreboard/clock';
import type { Link } from '../sync/link';
import { playTune, soundChoice } from './sounds';

const tickingSeconds = 5;

/** Thirty devices chiming at once would fill a classroom, so a student's is off until they choose. */
export const isSoundOn = (link: Link): boolean =>
  soundChoice.value ?? (link.room.value.mode !== 'class' || link.you.value.seat === null);

function tuneBetween(before: Round, after: Round): Parameters<typeof playTune>[0] | undefined {
  if (before.phase !== after.phase) return after.phase === 'results' ? 'finish' : 'start';
  return after.phase === 'running' && before.paused === after.paused && momentOf(after)
    ? 'multiplier'
    : undefined;
}

export function useSounds(link: Link): void {
  const on = isSoundOn(link);
  useEffect(() => {
    if (!on) return undefined;
    // The forest is shared between copies of a round, so what depends on it is noted at the time.
    const note = (round: Round | null) =>
      round && { round, seconds: secondsLeft(round), moment: momentOf(round) };
    let last = note(link.round.peek());
    const stopRefusals = link.on('refused', () => playTune('refused'));
    const stopEvents = link.on('applied', (events) => {
      if (events.some((event) => event[0] === 'place' && event[1] === link.you.peek().seat))
        playTune('placed');
    });
    const stopRound = link.round.subscribe((round) => {
      const now = note(round);
      if (now && last) {
        const changed = now.round.phase !== last.round.phase || now.moment !== last.moment;
        const ticked = now.seconds !== last.seconds && now.seconds <= tickingSeconds;
        const tune = changed ? tuneBetween(last.round, now.round) : ticked && 'tick';
        if (tune) playTune(tune);
      }
      last = now;
    });
    return () => {
      stopRefusals();
      stopEvents();
      stopRound();
    };
  }, [link, on]);
}
