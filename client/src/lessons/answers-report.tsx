// In the host's report: every student's answers to the lessons that the class was sent to, as the server marked them.
import { commonSeed, type Question, questionsOf, seedOf } from '@deerwood/shared/activities/activity';
import { type Mark, scoreOf } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { Report } from '@deerwood/shared/protocol/views';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { StateNote } from '../ui/state-note';
import styles from './answers-report.module.css';
import { ShownAnswer } from './grids';
import { describeMark, MarkSign } from './marks';

type ReportedLesson = Report['lessons'][number];

const isTouched = ({ status, tries }: Mark) => status !== 'blank' || !!tries?.count;

const hasAnswers = ({ marks }: ReportedLesson) =>
  Object.values(marks).some((own) => Object.values(own).some(isTouched));

function Entry({
  number,
  question,
  answer,
  mark,
}: {
  number: number;
  question: Question;
  answer: string;
  mark: Mark;
}) {
  const { status, tries } = mark;
  const first =
    tries && (tries.count > 1 || status !== (tries.firstRight ? 'right' : 'wrong')) && tries.first;
  return (
    <li data-kind={question.kind}>
      <b>{number}.</b>
      {status !== 'blank' && <ShownAnswer question={question} answer={answer} />}
      {tries && (
        <div class={styles.mark}>
          <span>
            <MarkSign mark={mark} /> <em>{describeMark(mark)}</em>
          </span>
          {first && (
            <figure>
              <figcaption>{t('First answer')}</figcaption>
              <ShownAnswer question={question} answer={first} />
            </figure>
          )}
        </div>
      )}
    </li>
  );
}

function LessonAnswers({ seats, reported }: { seats: Report['seats']; reported: ReportedLesson }) {
  const { lesson, answers, marks } = reported;
  const students = hasAnswers(reported) ? seats.filter(({ id }) => marks[id]) : [];
  return (
    <section class={styles.lesson}>
      <h2>{headingOf(lesson)}</h2>
      <ol class={layout.quiet}>
        {questionsOf(lessons[lesson], commonSeed).map(({ id, prompt }) => (
          <li key={id}>{prompt}</li>
        ))}
      </ol>
      {students.length === 0 && (
        <StateNote state="empty">{t('Nobody has answered a question of this lesson yet.')}</StateNote>
      )}
      {students.map(({ id: seat, name, realName }) => (
        <div key={seat} class={styles.seat}>
          <h3>
            <bdi translate={false}>{realName ?? name}</bdi>{' '}
            <small>
              {t(
                '{answered} of {questions} answered. Right first time: {rightFirstTime} of {outOf}. Right in the end: {rightInTheEnd} of {outOf}.',
                scoreOf(marks[seat]!),
              )}
            </small>
          </h3>
          <ol>
            {questionsOf(lessons[lesson], seedOf(seat)).map((question, i) => {
              const [answer = '', mark] = [answers[seat]![question.id], marks[seat]![question.id]!];
              return (
                isTouched(mark) && <Entry key={question.id} number={i + 1} {...{ question, answer, mark }} />
              );
            })}
          </ol>
        </div>
      ))}
    </section>
  );
}

export function AnswersReport({ report, onDownload }: { report: Report; onDownload: () => void }) {
  return (
    <>
      {report.lessons.some(hasAnswers) && (
        <Button icon="download" class={styles.save} onClick={onDownload}>
          {t('Download answers (CSV)')}
        </Button>
      )}
      {report.lessons.map((reported) => (
        <LessonAnswers key={reported.lesson} seats={report.seats} reported={reported} />
      ))}
    </>
  );
}
