// /lab/lessons/ID: a lesson done alone, with its answers kept in the browser.

import { t } from '@deerwood/shared/i18n';
import { lessonIds } from '@deerwood/shared/lessons/ids';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { useMemo } from 'preact/hooks';
import { HandOverButton } from '../device/hand-over';
import { LabNav } from '../lab/lab-nav';
import { forgetLabWork } from '../lab/stored-work';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { useTitle } from '../ui/page';
import { ownAnswerStore } from './answer-store';
import { LessonScreen } from './lesson-screen';
import { withLesson } from './with-lesson';

export const LessonPage = withLesson(({ lesson }) => {
  useTitle(headingOf(lesson.id));
  const store = useMemo(() => ownAnswerStore(lesson.id), []);
  const next = lessonIds[lessonIds.indexOf(lesson.id) + 1];
  const ending = (
    <>
      <Button kind="primary" icon="next" href={next ? `/lab/lessons/${next}` : '/lab/lessons'}>
        {next ? t('Next lesson') : t('All lessons')}
      </Button>
      <Button href={`/lab/lessons/${lesson.id}/worksheet?answers`}>{t('Print my answers')}</Button>
      <HandOverButton kind="bare" />
      <ConfirmButton
        kind="bare"
        label={t('Clear my answers')}
        warning={t('Your answers and forests in this lesson will be gone for good.')}
        onConfirm={() => forgetLabWork(store.storageKey)}
      />
    </>
  );
  return <LessonScreen lesson={lesson} store={store} bar={<LabNav current="lessons" />} ending={ending} />;
});
