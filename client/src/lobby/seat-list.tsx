// Who has come, by team if there are teams.

import { lookWorn } from '@deerwood/shared/game/looks';
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { RoomView, SeatView } from '@deerwood/shared/protocol/views';
import type { ComponentChildren } from 'preact';
import { classes } from '../ui/classes';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';
import { colonyColour } from '../ui/theme';
import styles from './seat-list.module.css';
import { text } from './text';

interface SeatListProps {
  room: RoomView;
  you?: number | null;
  /** Shown at the end of a seat, such as a button. */
  extra?: (seat: SeatView) => ComponentChildren;
}

export function SeatList({ room, you, extra }: SeatListProps) {
  const list = (seats: SeatView[]) => (
    <ul class={styles.seats}>
      {seats.map((seat) => (
        <li
          key={seat.id}
          class={classes(styles.seat, seat.id === you && styles.yours, !seat.connected && styles.away)}
        >
          <Emblem look={lookWorn(seat)} />
          {seat.bot && <Icon name="robot" />}
          <bdi translate={false}>{seat.name}</bdi>
          {seat.id === you && <small>{t('You')}</small>}
          {seat.id === room.hostSeat && <small>{t('host')}</small>}
          {seat.bot && <small>{text.botOf[seat.bot]}</small>}
          {!seat.connected && <small>{t('away')}</small>}
          {extra?.(seat)}
        </li>
      ))}
    </ul>
  );
  if (room.settings.teams === 0) return list(room.seats);
  return (
    <div class={styles.teams}>
      {Array.from({ length: room.settings.teams }, (_, team) => (
        <div key={team}>
          <h3 style={{ color: colonyColour(team) }}>{teamName(team)}</h3>
          {list(room.seats.filter((seat) => seat.team === team))}
        </div>
      ))}
    </div>
  );
}
