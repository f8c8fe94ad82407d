// One student's whole work on an assignment, with its marks and comments.
import type { KeyNote, Question } from '@deerwood/shared/activities/activity';
import type { Points, Work } from '@deerwood/shared/classes/work';
import { t } from '@deerwood/shared/i18n';
import { AnswerView, KeyView } from './answer-view';
import answersStyles from './answers.module.css';
import styles from './classes.module.css';
import { outOf } from './words';

interface MarkedProps {
  questions: readonly Question[];
  work: Pick<Work, 'answers' | 'marks' | 'displaced' | 'reviews'>;
  points: Points;
  notes?: Record<string, KeyNote>;
}

export function MarkedAnswers({ questions, work, points, notes }: MarkedProps) {
  return (
    <ol class={answersStyles.marked}>
      {questions.map((question) => {
        const [earned, review] = [points[question.id], work.reviews[question.id]];
        return (
          <li key={question.id}>
            <p class={answersStyles.prompt} dir="auto">
              {question.prompt}
            </p>
            {typeof earned === 'number' && <b class={styles.tag}>{outOf(earned, 1)}</b>}
            <AnswerView question={question} work={work} />
            {review?.comment && (
              <figure class={answersStyles.key}>
                <figcaption>{t('The teacher’s comment')}</figcaption>
                <p dir="auto">{review.comment}</p>
              </figure>
            )}
            {earned !== 1 && <KeyView note={notes?.[question.id]} />}
          </li>
        );
      })}
    </ol>
  );
}
