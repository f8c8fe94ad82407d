// A player's own Predict round: how many cells they had right under each rule.

import { t } from '@deerwood/shared/i18n';
import { assess } from '@deerwood/shared/rounds/round';
import type { Accuracy } from '@deerwood/shared/rounds/round-base';
import { Bar } from '../../story/forest-story';
import styles from '../../story/story.module.css';
import type { StoryProps } from '../parts';
import { fateNames } from './question';

export function PredictStory({ round, player }: StoryProps<'predict'>) {
  const { accuracy: accuracies, quiz } = assess(round);
  const [accuracy, own] = [accuracies[player.seat], quiz?.seats[player.seat]];
  if (!accuracy || !quiz || !own?.answered)
    return (
      <p>{t('No answer of yours was marked this time. The replay shows each question with its answer.')}</p>
    );
  return (
    <div class={styles.parts}>
      <div>
        <p>
          {t(
            'You answered {answered} of {questions, plural, one {# question} other {# questions}}, and scored {points, number} out of {outOf, number}.',
            { ...own, questions: quiz.questions, outOf: quiz.outOf },
          )}
        </p>
        <h3>{t('Cells that you got right')}</h3>
        <ul class={styles.bars}>
          {(Object.keys(fateNames) as (keyof Accuracy)[]).map((fate) => {
            const { right = 0, asked = 0 } = accuracy[fate] ?? {};
            return (
              asked > 0 && (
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
