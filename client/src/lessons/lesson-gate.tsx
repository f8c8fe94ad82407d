// On a player's page: the lesson that the class has been sent to, or else the game. Lessons load when first needed.
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Link } from '../sync/link';
import { Broken } from '../ui/error-pages';
import { useImport } from '../ui/lazy';
import { Page } from '../ui/page';
import { openClassBooks } from './class-books';
import type { ClassLessonProps } from './class-lesson';
import { text } from './class-text';

const loadLesson = () => import('./class-lesson');

function FetchedLesson(props: ClassLessonProps) {
  const code = useImport(loadLesson);
  if (!code) return <Page busy title={text.opening} />;
  return code === 'failed' ? <Broken /> : <code.ClassLesson {...props} />;
}

export function LessonGate({ link, children }: { link: Link; children: ComponentChildren }) {
  // It outlives the lesson, so that the last words typed still get through after the class is called back.
  const books = useMemo(() => openClassBooks(link), [link]);
  useEffect(() => books.close, [books]);
  const { lesson } = link.room.value;
  if (!lesson) return <>{children}</>;
  return <FetchedLesson key={lesson} link={link} id={lesson} books={books} />;
}
