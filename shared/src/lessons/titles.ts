// The lessons' names, for the console and the projector, which do not load the lessons themselves.
import { t } from '../i18n';
import { type LessonId, lessonIds } from './ids';

export const lessonTitles: Record<LessonId, string> = {
  'four-rules': t('The four rules'),
  'patterns-in-chaos': t('Patterns in chaos'),
  'density-and-edges': t('Density and edges'),
  'change-the-rules': t('Change the rules'),
  'life-and-nature': t('Life and nature'),
  'rules-to-code': t('From rules to code'),
};

export const headingOf = (id: LessonId): string =>
  t('Lesson {number}: {title}', { number: lessonIds.indexOf(id) + 1, title: lessonTitles[id] });
