// A lesson on paper: the worksheet, and the teacher's key.
import {
  type Key,
  type Lesson,
  type Picture,
  type Question,
  questionsOf,
} from '@deerwood/shared/lessons/lesson';
import { gridOf } from '@deerwood/shared/lessons/marking';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAddresses } from '../joining/invitation';
import { useJob } from '../lab/jobs/use-job';
import { ReadingPage } from '../lab/reading-page';
import { text as labText } from '../lab/text';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { StateNote } from '../ui/state-note';
import { Toggle } from '../ui/toggle';
import { ownBook } from './answer-book';
import { GridPicture, ShownAnswer } from './grid-picture';
import styles from './paper.module.css';
import { RuleList } from './rule-list';
import { text } from './text';
import { withLesson } from './with-lesson';

function Figure(picture: Picture) {
  return (
    <figure class={styles.figure} data-wide={picture.grid.width > 12}>
      <figcaption>{picture.caption}</figcaption>
      <GridPicture {...picture} />
    </figure>
  );
}

interface PaperProps {
  kind: 'worksheet' | 'key';
  lesson: Lesson;
  /** Says why the paper is not ready. It cannot be printed meanwhile. */
  note?: ComponentChildren;
  controls?: ComponentChildren;
  /** What stands under a question. */
  children: (question: Question, index: number) => ComponentChildren;
}

function Paper({ kind, lesson, note, controls, children }: PaperProps) {
  const { chosen: site = '' } = useAddresses();
  const path = `/lab/lessons/${lesson.id}`;
  const all = questionsOf(lesson);
  const actions = (
    <div class={layout.row}>
      {controls}
      <Button href={path}>{text.paper.open}</Button>
      <Button kind="primary" disabled={Boolean(note)} onClick={() => print()}>
        {text.paper.print}
      </Button>
    </div>
  );
  return (
    <ReadingPage part="lessons" title={text[kind]} intro={text.paper[kind]} actions={actions}>
      {note && <div class={styles.note}>{note}</div>}
      <article class={styles.paper} data-kind={kind}>
        <header>
          <h2>{kind === 'key' ? text.paper.keyTo(headingOf(lesson.id)) : headingOf(lesson.id)}</h2>
          <p class={layout.quiet}>{text.paper.where(site + path)}</p>
          {kind === 'worksheet' && (
            <p class={styles.blanks}>
              {text.paper.blanks.map((blank) => (
                <span key={blank}>{blank}</span>
              ))}
            </p>
          )}
        </header>
        {lesson.steps.map(({ title, says, showsRules, picture, questions }) => (
          <section key={title}>
            <div class={styles.opening}>
              <div>
                <h3>{title}</h3>
                <p>{says}</p>
                {showsRules && <RuleList />}
              </div>
              {picture && <Figure {...picture} />}
            </div>

            {questions.map((question) => (
              <div key={question.id} class={styles.question} data-grid={!!gridOf(question)}>
                <p>
                  <b>{all.indexOf(question) + 1}.</b> {question.prompt}
                </p>
                {children(question, all.indexOf(question))}
              </div>
            ))}
          </section>
        ))}
      </article>
    </ReadingPage>
  );
}

export const WorksheetPage = withLesson(({ lesson }) => {
  const [filled, setFilled] = useState(() => new URLSearchParams(location.search).has('answers'));
  const answers = ownBook(lesson.id).answers.value;
  const toggle = Object.keys(answers).length > 0 && (
    <Toggle label={text.paper.withAnswers} checked={filled} onChange={setFilled} />
  );
  return (
    <Paper kind="worksheet" lesson={lesson} controls={toggle}>
      {(question) => {
        const answer = (filled && answers[question.id]) || '';
        if (answer || gridOf(question)) return <ShownAnswer question={question} answer={answer} />;
        return Array.from({ length: question.kind === 'number' ? 1 : 3 }, (_, i) => (
          <div key={i} class={styles.line} data-kind={question.kind} />
        ));
      }}
    </Paper>
  );
});

function KeyEntry({ words, pictures = [] }: Key) {
  return (
    <div class={styles.key}>
      <p>{words}</p>
      {pictures.map((picture) => (
        <Figure key={picture.caption} {...picture} />
      ))}
    </div>
  );
}

export const KeyPage = withLesson(({ lesson }) => {
  const job = useJob('lessonKeys');
  const start = () => job.start(lesson.id);
  useEffect(start, []);
  const failed = job.status === 'failed';
  const missing = failed ? text.paper.notWorkedOut : text.paper.working;
  const note = failed ? (
    <StateNote state="failed" onRetry={start}>
      {labText.workFailed}
    </StateNote>
  ) : (
    <StateNote state="waiting">
      {text.paper.progress(job.results.length, questionsOf(lesson).length)}
    </StateNote>
  );
  return (
    <Paper kind="key" lesson={lesson} note={job.status !== 'done' && note}>
      {(_, index) => <KeyEntry {...(job.results[index] ?? { words: missing })} />}
    </Paper>
  );
});
