// A player's own Predict round: how many cells they had right under each rule.
import type { Accuracy } from '@deerwood/shared/rounds/predict/predict-round';
import { Bar } from '../../story/forest-story';
import styles from '../../story/story.module.css';
import type { StoryProps } from '../parts';
import { text as questionText } from './text';

const text = {
  accuracy: 'Cells that you got right',
  outOf: (right: number, asked: number) => `${right} of ${asked}`,
  noAnswers: 'No answer of yours was marked this time. The replay shows each question with its answer.',
};

export function PredictStory({ round, player }: StoryProps<'predict'>) {
  const accuracy = round.marks[player.seat]?.accuracy;
  if (!accuracy) return <p>{text.noAnswers}</p>;
  const { fates } = questionText;
  return (
    <div class={styles.parts}>
      <div>
        <h3>{text.accuracy}</h3>
        <ul class={styles.bars}>
          {(Object.keys(fates) as (keyof Accuracy)[]).map((fate) => {
            const { right = 0, asked } = accuracy[fate] ?? {};
            return (
              asked && (
                <Bar
                  key={fate}
                  fate={fate}
                  name={fates[fate]}
                  figure={text.outOf(right, asked)}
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
