import { text as playText } from '../play/text';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';

const text = playText.lobby;

export function WaitingForHost({ link }: { link: Link }) {
  const { hostSeat } = link.room.value;
  return (
    <p class={classes(layout.quiet, layout.centred)}>
      {hostSeat === null ? text.waitingForTeacher : text.waitingFor(playerNamesOf(link).nameOf(hostSeat))}
    </p>
  );
}
