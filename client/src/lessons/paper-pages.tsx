// A lesson on paper: the worksheet, and the teacher's key.
import {
  commonSeed,
  type Diagram,
  type KeyNote,
  keyOf,
  type Question,
  questionsOf,
} from '@deerwood/shared/activities/activity';
import { gridOf } from '@deerwood/shared/activities/answers';
import { markQuestion, readAnswer } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { Cancelled } from '@deerwood/shared/workers';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { siteAddress } from '../browser/site';
import { connectWorker } from '../browser/workers';
import { useAddresses } from '../joining/invitation';
import { ReadingPage } from '../lab/reading-page';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { StateNote } from '../ui/state-note';
import { Toggle } from '../ui/toggle';
import { ownAnswerStore } from './answer-store';
import { DiagramView, ShownAnswer } from './grids';
import { NamedList, RuleList } from './guide';
import type { KeyTasks } from './key.worker';
import { describeMark } from './marks';
import styles from './paper.module.css';
import { withLesson } from './with-lesson';

function Figure({ small, ...diagram }: Diagram & { small?: boolean }) {
  return (
    <figure class={styles.figure} data-wide={small || diagram.grid.width > 12}>
      <figcaption>{diagram.caption}</figcaption>
      <DiagramView {...diagram} />
    </figure>
  );
}

const headings = {
  worksheet: { title: t('Worksheet'), intro: t('Print it, and do the lesson with a pencil.') },
  key: { title: t('Teacher’s key'), intro: t('The game’s own engine works out these numbers and pictures.') },
};

interface PaperProps {
  kind: keyof typeof headings;
  lesson: Lesson;
  /** Says why the paper is not ready. It cannot be printed meanwhile. */
  note?: ComponentChildren;
  controls?: ComponentChildren;
  /** What stands under a question. */
  children: (question: Question, index: number) => ComponentChildren;
}

function Paper({ kind, lesson, note, controls, children }: PaperProps) {
  const { chosen: site = siteAddress } = useAddresses();
  const path = `/lab/lessons/${lesson.id}`;
  const all = questionsOf(lesson, commonSeed);
  const actions = (
    <div class={layout.row}>
      {controls}
      <Button href={path}>{t('Open the lesson')}</Button>
      <Button kind="primary" disabled={Boolean(note)} onClick={() => print()}>
        {t('Print')}
      </Button>
    </div>
  );
  return (
    <ReadingPage part="lessons" {...headings[kind]} actions={actions}>
      {note && <div class={styles.note}>{note}</div>}
      <article class={styles.paper} data-kind={kind}>
        <header>
          <h2>
            {kind === 'key'
              ? t('{heading} (teacher’s key)', { heading: headingOf(lesson.id) })
              : headingOf(lesson.id)}
          </h2>
          <p class={layout.quiet}>
            {t('The forests for this lesson are at {address}', { address: site + path })}
          </p>
          {kind === 'worksheet' && (
            <p class={styles.blanks}>
              <span>{t('Name')}</span>
              <span>{t('Date')}</span>
            </p>
          )}
        </header>
        {lesson.steps.map(({ title, says, showsRules, rubric, diagram, showsIndexes, items }) => (
          <section key={title}>
            <div class={styles.opening}>
              <div>
                <h3>{title}</h3>
                <p>{says}</p>
                {showsRules && <RuleList />}
                {rubric && <NamedList entries={rubric} />}
              </div>
              {diagram && <Figure small={showsIndexes} {...diagram} />}
            </div>

            {items.map(({ question }) => (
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
  const submission = ownAnswerStore(lesson.id).submission.value;
  const { answers } = submission;
  const toggle = Object.keys(answers).length > 0 && (
    <Toggle label={t('Include my answers')} checked={filled} onChange={setFilled} />
  );
  return (
    <Paper kind="worksheet" lesson={lesson} controls={toggle}>
      {(question) => {
        const answer = (filled && answers[question.id]) || '';
        const mark = markQuestion(question, keyOf(lesson, commonSeed), submission);
        // Printing must not be a way to have an answer marked without its counting as a try.
        const checked = submission.tries[question.id]?.includes(readAnswer(question, answer) ?? '');
        if (answer || gridOf(question))
          return (
            <>
              <ShownAnswer question={question} answer={answer} />
              {checked && <em class={layout.quiet}>{describeMark(mark)}</em>}
            </>
          );
        if (question.kind === 'printout') return <Figure small {...question.from} />;
        return Array.from({ length: question.kind === 'number' ? 1 : 3 }, (_, i) => (
          <div key={i} class={styles.line} data-kind={question.kind} />
        ));
      }}
    </Paper>
  );
});

function KeyEntry({ words, diagrams = [] }: KeyNote) {
  return (
    <div class={styles.key}>
      <p>{words}</p>
      {diagrams.map((diagram) => (
        <Figure key={diagram.caption} {...diagram} />
      ))}
    </div>
  );
}

/** Returns the notes of the key that are ready, in the order of the questions. */
function useKeyNotes(lesson: Lesson) {
  const worker = useMemo(
    () =>
      connectWorker<KeyTasks>(
        () => new Worker(new URL('./key.worker.ts', import.meta.url), { type: 'module' }),
      ),
    [],
  );
  const [notes, setNotes] = useState<KeyNote[]>([]);
  const [failed, setFailed] = useState(false);
  function start(): void {
    const ready: KeyNote[] = [];
    const explain = (findings: unknown[]) => {
      for (const found of findings) ready.push(lesson.items(commonSeed)[ready.length]!.explain(found));
      setNotes([...ready]);
    };
    setFailed(false);
    worker.call('research', [lesson.id], explain).catch((error) => setFailed(!(error instanceof Cancelled)));
  }
  useEffect(() => {
    start();
    return worker.cancel;
  }, []);
  return { notes, failed, start };
}

export const KeyPage = withLesson(({ lesson }) => {
  const { notes, failed, start } = useKeyNotes(lesson);
  const all = lesson.items(commonSeed).length;
  const missing = failed ? t('Not worked out.') : t('Working it out…');
  const note = failed ? (
    <StateNote state="failed" onRetry={start}>
      {t('The computer could not do this work. Check your connection, then try again.')}
    </StateNote>
  ) : (
    <StateNote state="waiting">
      {t('Working out the answers: {done} of {all}…', { done: notes.length, all })}
    </StateNote>
  );
  return (
    <Paper kind="key" lesson={lesson} note={notes.length < all && note}>
      {(_, index) => <KeyEntry {...(notes[index] ?? { words: missing })} />}
    </Paper>
  );
});
