// The switch for sound.

import type { Link } from '../sync/link';
import { IconButton } from '../ui/button';
import { playTune, soundChoice } from './sounds';
import { isSoundOn } from './use-sounds';

const text = { soundOn: 'Turn sound on', soundOff: 'Turn sound off' };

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
