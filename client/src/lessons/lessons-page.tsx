// /lab/lessons: the students' list of lessons and challenges. Only the host's console links to the teacher's keys.
import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { markAll, scoreOf } from '@deerwood/shared/activities/marking';
import { challengeIds, challenges } from '@deerwood/shared/challenges/challenges';
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { lessonTitles } from '@deerwood/shared/lessons/titles';
import { cellsOf } from '@deerwood/shared/life/cells';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';
import { HandOverButton } from '../device/hand-over';
import { Card, Cards, ReadingPage } from '../lab/reading-page';
import styles from '../lab/reading-page.module.css';
import layout from '../ui/layout.module.css';
import { rich } from '../ui/rich';
import { ownAnswerStore } from './answer-store';
import { solvedChallenges } from './stored-answers';

const emblems: Record<LessonId, PatternId> = {
  'four-rules': 'boat',
  'patterns-in-chaos': 'pulsar',
  'density-and-edges': 'glider',
  'change-the-rules': 'figure-eight',
  'life-and-nature': 'lightweight-spaceship',
};
const unsolvedEmblem = cellsOf('.OO. O..O ..O. . ..O.');
const solvedEmblem = cellsOf('....O O..O. .OO..');

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }) {
  const { id, summary, minutes } = lesson;
  const title = lessonTitles[id];
  const { seed, submission } = ownAnswerStore(id);
  const { answered, questions } = scoreOf(
    markAll(questionsOf(lesson, seed), keyOf(lesson, seed), submission.value),
  );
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
      <a href={`${href}/worksheet`} aria-label={t('Worksheet: {title}', { title })}>
        {t('Worksheet')}
      </a>
    </Card>
  );
}

export function LessonsPage() {
  return (
    <ReadingPage
      part="lessons"
      actions={<HandOverButton />}
      title={t('Lessons')}
      intro={t('Five short lessons. Each one sets up the Lab for you, and keeps your answers.')}
    >
      <Cards>
        {lessonIds.map((id, i) => (
          <LessonCard key={id} lesson={lessons[id]} number={i + 1} />
        ))}
      </Cards>
      <div class={styles.section}>
        <h2>{t('Challenges')}</h2>
        <p class={layout.quiet}>
          {t('Puzzles with many right answers. The computer runs your design and tells you how it did.')}
        </p>
      </div>
      <Cards>
        {challengeIds.map((id) => {
          const { title, task } = challenges[id];
          const solved = solvedChallenges().value[id];
          return (
            <Card
              key={id}
              nested
              href={`/lab/challenges/${id}`}
              title={title}
              summary={task}
              emblem={solved ? solvedEmblem : unsolvedEmblem}
            >
              {solved && (
                <p>{rich('<b>Solved!</b> {words}', { words: solved, b: (words) => <b>{words}</b> })}</p>
              )}
            </Card>
          );
        })}
      </Cards>
    </ReadingPage>
  );
}
