// A Blueprint round for those who watch: the task while the designs are secret, and then the forest.
import { t } from '@deerwood/shared/i18n';
import { ForestOverview, RoomOverview } from '../../projector/forest-overview';
import styles from '../../projector/projector.module.css';
import { ReadyCount } from '../../scoreboard/clock';
import layout from '../../ui/layout.module.css';
import type { Projection, ReplayScreenProps, ScreenProps } from '../parts';

function Screen({ link, round }: ScreenProps<'blueprint'>) {
  if (round.phase !== 'design') return <RoomOverview link={link} round={round} />;
  return (
    <div class={styles.design}>
      <h1>{t('Design your opening')}</h1>
      <p>
        {t(
          'You have {deer, plural, one {# deer} other {# deer}}. Draw them in secret, and test them. Then every design runs together for {generations, plural, one {# generation} other {# generations}}, and most land wins.',
          { deer: round.rules.budget, generations: round.rules.generations },
        )}
      </p>
      <ReadyCount round={round} class={styles.ready} />
    </div>
  );
}

function ReplayScreen(props: ReplayScreenProps<'blueprint'>) {
  const revealed = props.round.colonies.some(({ home }) => home);
  return revealed ? (
    <ForestOverview {...props} />
  ) : (
    <h1 class={layout.headline}>{t('This round ended before the designs were shown.')}</h1>
  );
}

export const blueprintProjection: Projection<'blueprint'> = {
  Screen,
  ReplayScreen,
  nameOfMoment: ({ forest }, last) =>
    t('generation {generation} of {last}', { generation: forest.generation, last }),
};
