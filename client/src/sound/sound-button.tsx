// The switch for sound.

import { text } from '../room/text';
import type { Link } from '../sync/link';
import { IconButton } from '../ui/button';
import { playTune, soundChoice } from './sounds';
import { isSoundOn } from './use-sounds';

export function SoundButton({ link }: { link: Link }) {
  const on = isSoundOn(link);
  function toggle(): void {
    soundChoice.set(!on);
    if (!on) playTune('placed');
  }
  return (
    <IconButton
      icon={on ? 'soundOn' : 'soundOff'}
      label={on ? text.soundOff : text.soundOn}
      onClick={toggle}
    />
  );
}
