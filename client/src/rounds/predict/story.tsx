// A player's own Predict round: how many cells they had right under each rule.

import { t } from '@deerwood/shared/i18n';
import type { Accuracy } from '@deerwood/shared/rounds/round-base';
import { Bar } from '../../story/forest-story';
import styles from '../../story/story.module.css';
import type { StoryProps } from '../parts';
import { fateNames } from './question';

export function PredictStory({ round, player }: StoryProps<'predict'>) {
  const accuracy = round.marks[player.seat]?.accuracy;
  if (!accuracy)
    return (
      <p>{t('No answer of yours was marked this time. The replay shows each question with its answer.')}</p>
    );
  return (
    <div class={styles.parts}>
      <div>
        <h3>{t('Cells that you got right')}</h3>
        <ul class={styles.bars}>
          {(Object.keys(fateNames) as (keyof Accuracy)[]).map((fate) => {
            const { right = 0, asked } = accuracy[fate] ?? {};
            return (
              asked && (
                <Bar
                  key={fate}
                  fate={fate}
                  name={fateNames[fate]}
                  figure={t('{right} of {asked}', { right, asked })}
                  share={right / asked}
                />
              )
            );
          })}
        </ul>
      </div>
    </div>
  );
}
