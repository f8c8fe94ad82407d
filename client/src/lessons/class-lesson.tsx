// A lesson inside a room. It has no links to the rest of the Lab, so a student stays in their seat.
import { lessons } from '@deerwood/shared/lessons/lessons';
import type { LessonId } from '@deerwood/shared/lessons/titles';
import { useMemo } from 'preact/hooks';
import { StorageWarning } from '../lab/lab-nav';
import type { Link } from '../sync/link';
import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import type { ClassBooks } from './class-books';
import { text } from './class-text';
import styles from './lesson.module.css';
import { LessonScreen } from './lesson-screen';

export interface ClassLessonProps {
  link: Link;
  id: LessonId;
  books: ClassBooks;
}

export function ClassLesson({ link, id, books }: ClassLessonProps) {
  const book = useMemo(() => books.openBook(id), [books, id]);
  const seat = link.room.value.seats.find((each) => each.id === link.you.value.seat);
  const saving = books.saving.value;
  const bar = (
    <>
      <header class={styles.classBar}>
        <Logo compact />
        <b>
          <bdi>{seat?.name}</bdi>
        </b>
        <p role={saving === 'refused' ? 'alert' : undefined}>{text.saving[saving]}</p>
        <ThemeButton />
      </header>
      {/* Answers that reach the room do not need the browser's storage. */}
      {(saving === 'offline' || saving === 'refused') && <StorageWarning />}
    </>
  );
  return <LessonScreen lesson={lessons[id]} book={book} bar={bar} />;
}
