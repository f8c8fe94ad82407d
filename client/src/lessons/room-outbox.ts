// The outbox for answers that are given in a room.
import { lessonAssignmentId, lessonIds } from '@deerwood/shared/lessons/ids';
import { computed } from '@preact/signals';
import type { Link } from '../sync/link';
import { storageCodeOf, workKeyIn } from '../sync/room-keys';
import { openAnswerOutbox } from './answer-outbox';

export function openRoomOutbox(link: Link) {
  const { seat } = link.you.peek();
  const workKey = workKeyIn(link.code).peek();
  return openAnswerOutbox({
    ids: lessonIds,
    storageKeyOf: (lesson) =>
      workKey
        ? `${workKey}.${lessonAssignmentId(lesson)}`
        : `lessons.${storageCodeOf(link.code)}.${seat}.${lesson}`,
    send: (lesson, save) => link.send({ type: 'answer', lesson, ...save }),
    isOnline: computed(() => link.status.value === 'online'),
    received: link.you,
  });
}
