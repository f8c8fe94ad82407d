// On the projector while the class is at a lesson: which one and how a latecomer joins, or an answer to talk about.
import { questionsOf } from '@deerwood/shared/activities/activity';
import { t } from '@deerwood/shared/i18n';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { RoomView } from '@deerwood/shared/protocol/views';
import { Invitation } from '../joining/invitation';
import styles from './class.module.css';
import { ShownAnswer } from './grids';

export function LessonNotice({ room }: { room: RoomView }) {
  const { lesson, shownAnswer: shown } = room;
  const question = shown && questionsOf(lessons[lesson!], shown.seed).find(({ id }) => id === shown.question);
  if (question) {
    return (
      <div class={styles.shown}>
        <h1>{question.prompt}</h1>
        <figure>
          <figcaption>{t('Someone answered')}</figcaption>
          <ShownAnswer question={question} answer={shown.answer} />
        </figure>
      </div>
    );
  }
  return (
    <div class={styles.notice}>
      <h1>{headingOf(lesson!)}</h1>
      <p>{t('The lesson is on your own screen.')}</p>
      <Invitation room={room} form="corner" />
    </div>
  );
}
