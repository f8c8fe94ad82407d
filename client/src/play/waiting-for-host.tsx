import { castOf } from '../room/cast';
import type { Link } from '../sync/link';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { text as playText } from './text';

const text = playText.lobby;

export function WaitingForHost({ link }: { link: Link }) {
  const { hostSeat } = link.room.value;
  return (
    <p class={classes(layout.quiet, layout.centred)}>
      {hostSeat === null ? text.waitingForTeacher : text.waitingFor(castOf(link).nameOf(hostSeat))}
    </p>
  );
}
