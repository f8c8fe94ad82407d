// On the projector while the class is at a lesson: which one, and how a latecomer joins.

import { t } from '@deerwood/shared/i18n';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { RoomView } from '@deerwood/shared/protocol/views';
import { Invitation } from '../joining/invitation';
import styles from './class.module.css';

export function LessonNotice({ room }: { room: RoomView }) {
  return (
    <div class={styles.notice}>
      <h1>{headingOf(room.lesson!)}</h1>
      <p>{t('The lesson is on your own screen.')}</p>
      <Invitation room={room} form="corner" />
    </div>
  );
}
