// On a player's page: the lesson that the class has been sent to, or else the game. Lessons load when first needed.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Link } from '../sync/link';
import { Broken } from '../ui/error-pages';
import { onDemand, prefetched, useImport } from '../ui/lazy';
import { Page } from '../ui/page';

const loadOutbox = prefetched(() => import('./room-outbox'));

const Absent = ({ failed }: { failed: boolean }) =>
  failed ? <Broken /> : <Page busy title={t('Opening the lesson…')} />;

const ClassLesson = onDemand(Absent)(() => import('./class-lesson').then((code) => code.ClassLesson));

export function LessonGate({ link, children }: { link: Link; children: ComponentChildren }) {
  const code = useImport(loadOutbox);
  // It outlives the lesson, so that the last words typed still get through after the class is called back.
  const outbox = useMemo(() => (code === 'failed' ? undefined : code?.openRoomOutbox(link)), [link, code]);
  useEffect(() => outbox?.close, [outbox]);
  const { lesson } = link.room.value;
  if (!lesson) return <>{children}</>;
  if (!outbox) return <Absent failed={!!code} />;
  return <ClassLesson key={lesson} link={link} id={lesson} outbox={outbox} />;
}
