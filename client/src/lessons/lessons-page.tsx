// /lab/lessons: the list of lessons and challenges.
import { challengeIds } from '@deerwood/shared/challenges/challenges';
import { text as challengeText } from '@deerwood/shared/challenges/text';
import { isAnswered, type Lesson, questionsOf } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { type LessonId, lessonIds, lessonTitles } from '@deerwood/shared/lessons/titles';
import { cellsOf } from '@deerwood/shared/life/cells';
import { libraryPattern, type PatternId } from '@deerwood/shared/patterns/library';
import { solvedChallenges } from '../challenges/solved-challenges';
import { Card, Cards, ReadingPage } from '../lab/reading-page';
import styles from '../lab/reading-page.module.css';
import layout from '../ui/layout.module.css';
import { ownBook } from './answer-book';
import { text } from './text';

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
  const questions = questionsOf(lesson);
  const answered = questions.filter((question) => isAnswered(question, ownBook(id).answers.value)).length;
  const href = `/lab/lessons/${id}`;
  return (
    <Card
      href={href}
      title={text.numbered(number, lessonTitles[id])}
      summary={summary}
      emblem={libraryPattern(emblems[id]).cells}
    >
      <span class={layout.quiet}>
        {answered > 0 ? text.answered(answered, questions.length) : text.minutes(minutes)}
      </span>
      <a href={`${href}/worksheet`} aria-label={text.of(text.worksheet, lessonTitles[id])}>
        {text.worksheet}
      </a>
      <a href={`${href}/key`} aria-label={text.of(text.key, lessonTitles[id])}>
        {text.key}
      </a>
    </Card>
  );
}

export function LessonsPage() {
  return (
    <ReadingPage part="lessons" title={text.title} intro={text.intro}>
      <Cards>
        {lessonIds.map((id, i) => (
          <LessonCard key={id} lesson={lessons[id]} number={i + 1} />
        ))}
      </Cards>
      <div class={styles.section}>
        <h2>{text.challenges.title}</h2>
        <p class={layout.quiet}>{text.challenges.intro}</p>
      </div>
      <Cards>
        {challengeIds.map((id) => {
          const { title, task } = challengeText.challenges[id];
          const solved = solvedChallenges.value[id];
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
                <p>
                  <b>{text.challenges.solved}</b> {solved}
                </p>
              )}
            </Card>
          );
        })}
      </Cards>
    </ReadingPage>
  );
}
