// /lab/lessons: the students' list of lessons. Only the host's console links to the teacher's keys.

import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { isAnswered, markAll } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { lessonTitles } from '@deerwood/shared/lessons/titles';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';
import { HandOverButton } from '../device/hand-over';
import { Card, Cards, ReadingPage } from '../lab/reading-page';
import styles from '../lab/reading-page.module.css';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import { ownAnswerStore } from './answer-store';

const emblems: Record<LessonId, PatternId> = {
  'four-rules': 'boat',
  'patterns-in-chaos': 'pulsar',
  'density-and-edges': 'glider',
  'change-the-rules': 'figure-eight',
  'life-and-nature': 'lightweight-spaceship',
  'rules-to-code': 'r-pentomino',
};

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }) {
  const { id, summary, minutes } = lesson;
  const title = lessonTitles[id];
  const { seed, submission } = ownAnswerStore(id);
  const marks = Object.values(markAll(questionsOf(lesson, seed), keyOf(lesson, seed), submission.value));
  const [answered, questions] = [marks.filter(isAnswered).length, marks.length];
  const href = `/lab/lessons/${id}`;
  return (
    <Card
      href={href}
      title={t('{number}. {title}', { number, title })}
      summary={summary}
      emblem={libraryPattern(emblems[id]).cells}
    >
      <span class={layout.quiet}>
        {answered > 0
          ? t('{answered} of {questions} answered', { answered, questions })
          : t('About {minutes, plural, one {# minute} other {# minutes}}', { minutes })}
      </span>
      <PageLink href={`${href}/worksheet`} aria-label={t('Worksheet: {title}', { title })}>
        {t('Worksheet')}
      </PageLink>
    </Card>
  );
}

export function LessonsPage() {
  return (
    <ReadingPage
      part="lessons"
      actions={<HandOverButton />}
      title={t('Lessons')}
      intro={t('Six short lessons. Each one sets up the Lab for you, and keeps your answers.')}
    >
      <Cards>
        {lessonIds.map((id, i) => (
          <LessonCard key={id} lesson={lessons[id]} number={i + 1} />
        ))}
      </Cards>
      <div class={styles.section}>
        <h2>{t('Puzzles')}</h2>
        <p class={layout.quiet}>
          {t('Place a few deer, and the computer runs them and tells you how they did.')}
        </p>
        <p>
          <Button icon="next" href="/trail">
            {t('The trail')}
          </Button>
        </p>
      </div>
    </ReadingPage>
  );
}
