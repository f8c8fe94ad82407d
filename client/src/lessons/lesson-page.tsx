// /lab/lessons/ID: a lesson done alone, with its answers kept in the browser.
import { headingOf, lessonIds } from '@deerwood/shared/lessons/titles';
import { LabNav } from '../lab/lab-nav';
import { text as labText } from '../lab/text';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { useTitle } from '../ui/page';
import { ownBook } from './answer-book';
import { LessonScreen } from './lesson-screen';
import { text } from './text';
import { withLesson } from './with-lesson';

export const LessonPage = withLesson(({ lesson }) => {
  useTitle(headingOf(lesson.id));
  const book = ownBook(lesson.id);
  const next = lessonIds[lessonIds.indexOf(lesson.id) + 1];
  const ending = (
    <>
      <Button kind="primary" icon="next" href={next ? `/lab/lessons/${next}` : '/lab/lessons'}>
        {next ? text.nextLesson : labText.all.lessons}
      </Button>
      <Button href={`/lab/lessons/${lesson.id}/worksheet?answers`}>{text.printMine}</Button>
      <ConfirmButton kind="bare" label={text.clear} warning={text.clearWarning} onConfirm={book.clear} />
    </>
  );
  return <LessonScreen lesson={lesson} book={book} bar={<LabNav current="lessons" />} ending={ending} />;
});
