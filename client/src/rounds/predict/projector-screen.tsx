// A Predict round for those who watch: each question, then its answer with the commonest mistakes.
import projector from '../../projector/projector.module.css';
import { visibleRanks } from '../../scoreboard/player-names';
import { Ranking } from '../../scoreboard/ranking';
import { ReadyCount } from '../../scoreboard/ready-count';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import type { Projection, ReplayScreenProps, ScreenProps } from '../parts';
import { Predict } from './question';
import styles from './question.module.css';

const text = {
  intro: 'Before the first question',
  question: (number: number) => `Question ${number}`,
  answer: (number: number) => `Answer ${number}`,
  results: 'Results',
  stepOn: 'Step on to see the answer.',
};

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
        <p class={layout.quiet}>{text.stepOn}</p>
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
  nameOfMoment: ({ phase, turn }) =>
    phase === 'question' || phase === 'answer' ? text[phase](turn) : text[phase],
};
