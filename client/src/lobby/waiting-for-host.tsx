// Says whom the room is waiting for.
import { t } from '@deerwood/shared/i18n';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';

export function WaitingForHost({ link }: { link: Link }) {
  const { hostSeat } = link.room.value;
  return (
    <p class={classes(layout.quiet, layout.centred)}>
      {hostSeat === null
        ? t('Your teacher starts the next round.')
        : t('Waiting for {name} to start.', { name: playerNamesOf(link).nameOf(hostSeat) })}
    </p>
  );
}
