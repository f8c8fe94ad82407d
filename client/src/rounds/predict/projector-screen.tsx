// A Predict round for those who watch: each question, then its answer with the commonest mistakes.
import { t } from '@deerwood/shared/i18n';
import projector from '../../projector/projector.module.css';
import { ReadyCount } from '../../scoreboard/clock';
import { visibleRanks } from '../../scoreboard/player-names';
import { Ranking } from '../../scoreboard/ranking';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import type { Projection, ReplayScreenProps, ScreenProps } from '../parts';
import { Predict } from './question';
import styles from './question.module.css';

const mostRows = 8;

function Screen({ round }: ScreenProps<'predict'>) {
  return (
    <Predict round={round} seat={null}>
      <ReadyCount round={round} class={projector.ready} />
    </Predict>
  );
}

function ReplayScreen({ round, names }: ReplayScreenProps<'predict'>) {
  return (
    <div class={styles.replay}>
      <Predict round={round} seat={names.seat}>
        <p class={layout.quiet}>{t('Step on to see the answer.')}</p>
      </Predict>
      <Panel>
        <Ranking ranks={visibleRanks(round, names, mostRows)} />
      </Panel>
    </div>
  );
}

export const predictProjection: Projection<'predict'> = {
  Screen,
  ReplayScreen,
  nameOfMoment({ phase, turn: number }) {
    switch (phase) {
      case 'intro':
        return t('Before the first question');
      case 'question':
        return t('Question {number}', { number });
      case 'answer':
        return t('Answer {number}', { number });
      case 'results':
        return t('Results');
    }
  },
};
