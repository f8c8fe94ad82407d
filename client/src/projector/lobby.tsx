// The projector before a round: how to join, beside everyone who has.

import { teamLook } from '@deerwood/shared/game/looks';
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { RoomView, SeatView } from '@deerwood/shared/protocol/views';
import { Invitation } from '../joining/invitation';
import { Pager } from '../scoreboard/pager';
import { Emblem } from '../ui/emblem';
import { Icon } from '../ui/icon';
import { colonyColour } from '../ui/theme';
import styles from './lobby.module.css';

/** With more than this, names are set smaller. */
const mostLargeNames = 32;
const mostTeamsInARow = 4;

function Names({ seats, class: extra }: { seats: SeatView[]; class?: string }) {
  return (
    <Pager class={extra}>
      <ul class={styles.names}>
        {seats.map(({ id, name, team, look, bot, connected }) => (
          <li key={id} data-away={!connected}>
            {team === null && <Emblem look={look} />} {bot && <Icon name="robot" size="1em" />}{' '}
            <bdi translate={false}>{name}</bdi>
            {!connected && <span class="visually-hidden">{t('away')}</span>}
          </li>
        ))}
      </ul>
    </Pager>
  );
}

function Teams({ room: { seats, settings } }: { room: RoomView }) {
  const rows = Math.ceil(settings.teams / mostTeamsInARow);
  return (
    <div class={styles.teams} style={{ '--columns': Math.ceil(settings.teams / rows) }}>
      {Array.from({ length: settings.teams }, (_, team) => (
        <div key={team} class={styles.team}>
          <h3 style={{ color: colonyColour(team) }}>
            <Emblem look={teamLook(team)} /> {teamName(team)}
          </h3>
          <Names seats={seats.filter((seat) => seat.team === team)} class={styles.members} />
        </div>
      ))}
    </div>
  );
}

export function Lobby({ room }: { room: RoomView }) {
  const { seats, settings } = room;
  return (
    <div class={styles.lobby}>
      {settings.locked ? (
        <div class={styles.locked}>
          <Icon name="lock" size="4em" />
          <h1>{t('The room is locked')}</h1>
          <p>{t('Nobody new can join. If you dropped out, you can still come back.')}</p>
        </div>
      ) : (
        <div>
          <h1 class="visually-hidden">{t('Come into the forest')}</h1>
          <Invitation room={room} class={styles.invitation} />
        </div>
      )}
      <div class={styles.players} data-many={seats.length > mostLargeNames}>
        <h2 aria-live="polite">
          {t('{count, plural, =0 {Nobody has come yet} one {# player is here} other {# players are here}}', {
            count: seats.length,
          })}
        </h2>
        {settings.teams === 0 ? <Names seats={seats} /> : <Teams room={room} />}
      </div>
    </div>
  );
}
