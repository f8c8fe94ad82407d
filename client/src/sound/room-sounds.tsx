// When a room makes a sound, and the button that switches it off.
import { t } from '@deerwood/shared/i18n';
import { isInFinalStretch, type Round, secondsLeft } from '@deerwood/shared/rounds/round';
import { useEffect } from 'preact/hooks';
import { onEachPress } from '../browser/presses';
import { stored } from '../browser/storage';
import { announcementOf } from '../scoreboard/clock';
import type { Link } from '../sync/link';
import { IconButton } from '../ui/button';
import { playTune, startAudio, type Tune } from './tunes';

const tickingSeconds = 5;

/** Null until the viewer chooses. Each screen then has its own default. */
const soundChoice = stored<boolean | null>({
  key: 'sound',
  version: 1,
  initial: null,
  ofDevice: true,
  parse: (value) => (typeof value === 'boolean' ? value : undefined),
});

/** Thirty devices chiming at once would fill a classroom, so a student's is off until they choose. */
export const isSoundOn = (link: Link): boolean =>
  soundChoice.value ?? (link.room.value.mode !== 'class' || link.you.value.seat === null);

/** Plays a tune if this screen's sound is on. */
export const chime = (link: Link, tune: Tune): void => void (isSoundOn(link) && playTune(tune));

function tuneBetween(before: Round, after: Round): Tune | undefined {
  if (before.phase !== after.phase) return after.phase === 'results' ? 'finish' : 'start';
  return after.phase === 'running' && before.paused === after.paused && announcementOf(after)
    ? 'multiplier'
    : undefined;
}

export function useSounds(link: Link): void {
  const on = isSoundOn(link);
  useEffect(() => {
    if (!on) return undefined;
    // The forest is shared between copies of a round, so what depends on it is noted at the time.
    const note = (round: Round | null) =>
      round && {
        round,
        seconds: secondsLeft(round),
        announcement: announcementOf(round),
        late: isInFinalStretch(round),
      };
    let last = note(link.round.peek());
    const stopRefusals = link.on('refused', () => playTune('refused'));
    const stopEvents = link.on('applied', (events) => {
      if (events.some((event) => event[0] === 'place' && event[1] === link.you.peek().seat))
        playTune('placed');
    });
    const stopRound = link.round.subscribe((round) => {
      const now = note(round);
      if (now && last) {
        const changed = now.round.phase !== last.round.phase || now.announcement !== last.announcement;
        const ticked = now.seconds !== last.seconds && now.seconds <= tickingSeconds;
        const tune = changed ? tuneBetween(last.round, now.round) : ticked && 'tick';
        if (now.late && !last.late) playTune('finalStretch');
        else if (tune) playTune(tune);
      }
      last = now;
    });
    if (navigator.userActivation?.hasBeenActive) startAudio();
    const stopPresses = onEachPress(startAudio);
    return () => {
      stopPresses();
      stopRefusals();
      stopEvents();
      stopRound();
    };
  }, [link, on]);
}

export function SoundButton({ link }: { link: Link }) {
  const on = isSoundOn(link);
  function toggle(): void {
    soundChoice.set(!on);
    if (!on) playTune('placed');
  }
  return (
    <IconButton
      icon={on ? 'soundOn' : 'soundOff'}
      label={on ? t('Turn sound off') : t('Turn sound on')}
      onClick={toggle}
    />
  );
}
