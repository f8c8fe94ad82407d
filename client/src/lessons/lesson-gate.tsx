// On a player's page: the lesson that the class has been sent to, or else the game. Lessons load when first needed.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Link } from '../sync/link';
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

export function LessonGate({ link, children }: { link: Link; children: ComponentChildren }) {
  // It outlives the lesson, so that the last words typed still get through after the class is called back.
  const outbox = useMemo(() => openAnswerOutbox(link), [link]);
  useEffect(() => {
    // A lid that is being shut may not open on this page again.
    document.addEventListener('visibilitychange', outbox.sendNow);
    return () => {
      document.removeEventListener('visibilitychange', outbox.sendNow);
      outbox.close();
    };
  }, [outbox]);
  const { lesson } = link.room.value;
  if (!lesson) return <>{children}</>;
  return <FetchedLesson key={lesson} link={link} id={lesson} outbox={outbox} />;
}
