// Makes a page for /lab/lessons/ID out of a component that wants the lesson itself.

import { lessonIds } from '@deerwood/shared/lessons/ids';
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import type { ComponentType } from 'preact';
import { UnknownPage } from '../lab/reading-page';

export const withLesson = (Page: ComponentType<{ lesson: Lesson }>) => (props: { id: string }) => {
  const id = lessonIds.find((each) => each === props.id);
  return id ? <Page key={id} lesson={lessons[id]} /> : <UnknownPage part="lessons" />;
};
