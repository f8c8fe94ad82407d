// In the host's report: every seat's answers to the lessons that the class was sent to.
import type { Table } from '@deerwood/shared/csv';
import { isAnswered, questionsOf } from '@deerwood/shared/lessons/lesson';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { isRight } from '@deerwood/shared/lessons/marking';
import { headingOf, lessonTitles } from '@deerwood/shared/lessons/titles';
import type { Report } from '@deerwood/shared/protocol/views';
import { downloadCsv } from '../browser/csv';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { StateNote } from '../ui/state-note';
import styles from './answers-report.module.css';
import { ShownAnswer } from './grid-picture';
import { text } from './text';

type Classwork = Report['lessons'][number];

const hasAnswers = ({ lesson, answers }: Classwork) =>
  Object.values(answers).some((own) =>
    questionsOf(lessons[lesson]).some((question) => isAnswered(question, own)),
  );

function markedWork({ seats }: Report, { lesson, answers }: Classwork) {
  return seats
    .filter(({ id }) => answers[id])
    .map((seat) => ({
      seat,
      entries: questionsOf(lessons[lesson]).map((question) => {
        const answer = isAnswered(question, answers[seat.id]!) ? answers[seat.id]![question.id]! : '';
        const right = answer ? isRight(question, answer) : undefined;
        return { question, answer, mark: right === undefined ? '' : text.report.marks[`${right}`] };
      }),
    }));
}

const answersSheet = (report: Report): Table => [
  text.report.columns,
  ...report.lessons.flatMap((work) =>
    markedWork(report, work).flatMap(({ seat, entries }) =>
      entries.map(({ question, answer, mark }, i) => [
        lessonTitles[work.lesson],
        seat.id,
        seat.name,
        seat.realName ?? '',
        i + 1,
        question.prompt,
        answer,
        mark,
      ]),
    ),
  ),
];

function LessonAnswers({ report, work }: { report: Report; work: Classwork }) {
  const marked = hasAnswers(work) ? markedWork(report, work) : [];
  return (
    <section class={styles.lesson}>
      <h2>{headingOf(work.lesson)}</h2>
      <ol class={layout.quiet}>
        {questionsOf(lessons[work.lesson]).map(({ id, prompt }) => (
          <li key={id}>{prompt}</li>
        ))}
      </ol>
      {marked.length === 0 && <StateNote state="empty">{text.report.empty}</StateNote>}
      {marked.map(({ seat, entries }) => (
        <div key={seat.id} class={styles.seat}>
          <h3>
            <bdi>{seat.realName ?? seat.name}</bdi>{' '}
            <small>{text.answered(entries.filter(({ answer }) => answer).length, entries.length)}</small>
          </h3>
          <ol>
            {entries.map(
              ({ question, answer, mark }, i) =>
                answer && (
                  <li key={question.id} data-kind={question.kind}>
                    <b>{i + 1}.</b>
                    <ShownAnswer question={question} answer={answer} />
                    {mark && <em>{mark}</em>}
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
    </section>
  );
}

export function AnswersReport({ report }: { report: Report }) {
  return (
    <>
      {report.lessons.some(hasAnswers) && (
        <Button
          icon="download"
          class={styles.save}
          onClick={() => downloadCsv(`deerwood-${report.code}-answers.csv`, answersSheet(report))}
        >
          {text.report.csv}
        </Button>
      )}
      {report.lessons.map((work) => (
        <LessonAnswers key={work.lesson} report={report} work={work} />
      ))}
    </>
  );
}
