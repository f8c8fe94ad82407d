// The points that friends have won over all their rounds in a room.
import { t } from '@deerwood/shared/i18n';
import { StandingsList } from '../results/standings';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { Panel } from '../ui/panel';

/** Renders nothing until a round has counted, nor for someone who is alone with bots. */
export function RunningScore({ link }: { link: Link }) {
  const { mode, standings, seats, rounds } = link.room.value;
  const people = seats.filter(({ bot }) => !bot).length;
  if (mode !== 'friends' || people < 2 || !standings.some(({ points }) => points > 0)) return null;
  const count = rounds.filter(({ counts, voided }) => counts && !voided).length;
  return (
    <Panel title={t('Points after {count, plural, one {# round} other {# rounds}}', { count })}>
      <StandingsList
        rows={standings}
        names={playerNamesOf(link)}
        yours={link.you.value.standing}
        showsGains
      />
    </Panel>
  );
}
