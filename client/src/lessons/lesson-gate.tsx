// On a player's page: the lesson that the class has been sent to, or else the game. Lessons load when first needed.
import { t } from '@deerwood/shared/i18n';
import { lessonAssignmentId, lessonIds } from '@deerwood/shared/lessons/ids';
import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Link } from '../sync/link';
import { storageCodeOf, workKeyIn } from '../sync/room-keys';
import { Broken } from '../ui/error-pages';
import { useImport } from '../ui/lazy';
import { Page } from '../ui/page';
import { openAnswerOutbox } from './answer-outbox';
import type { ClassLessonProps } from './class-lesson';

const loadLesson = () => import('./class-lesson');

function FetchedLesson(props: ClassLessonProps) {
  const code = useImport(loadLesson);
  if (!code) return <Page busy title={t('Opening the lesson…')} />;
  return code === 'failed' ? <Broken /> : <code.ClassLesson {...props} />;
}

function openRoomOutbox(link: Link) {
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

export function LessonGate({ link, children }: { link: Link; children: ComponentChildren }) {
  // It outlives the lesson, so that the last words typed still get through after the class is called back.
  const outbox = useMemo(() => openRoomOutbox(link), [link]);
  useEffect(() => outbox.close, [outbox]);
  const { lesson } = link.room.value;
  if (!lesson) return <>{children}</>;
  return <FetchedLesson key={lesson} link={link} id={lesson} outbox={outbox} />;
}
