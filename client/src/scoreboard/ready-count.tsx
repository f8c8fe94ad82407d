// How many players have finished their sealed entry.

import type { Round } from '@deerwood/shared/rounds/round';
import { classes } from '../ui/classes';
import styles from './clock.module.css';
import { text } from './text';

export function ReadyCount({ round, class: extra }: { round: Round; class?: string }) {
  const players = round.players.filter(({ present }) => present);
  const ready = players.filter((player) => player.ready).length;
  return (
    <label class={classes(styles.ready, extra)}>
      {text.ready(ready, players.length)}
      <progress value={ready} max={Math.max(1, players.length)} />
    </label>
  );
}
