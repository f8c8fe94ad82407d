// /work/ID: doing one assignment, handing it in, and getting it back.

import { type KeyNote, type Question, questionsOf } from '@deerwood/shared/activities/activity';
import { markQuestion } from '@deerwood/shared/activities/marking';
import { activityOf } from '@deerwood/shared/classes/assignments';
import type { WorkView } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { lessons } from '@deerwood/shared/lessons/lessons';
import type { TrailId } from '@deerwood/shared/puzzles/chapters';
import { trailPuzzles } from '@deerwood/shared/puzzles/trail';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { pathHere, useGoTo } from '../browser/site';
import { MarkedAnswers } from '../classes/marked-answers';
import { describeDue, nameOfStudent, outOf, titleOf } from '../classes/words';
import { type AnswerStore, classAnswerStore } from '../lessons/answer-store';
import { LessonScreen } from '../lessons/lesson-screen';
import { QuestionView } from '../lessons/question-view';
import { SaveBar } from '../lessons/save-status';
import { request } from '../sync/api';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { TrailPuzzle } from '../trail/puzzle-page';
import { Button, IconButton } from '../ui/button';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { Sheet } from '../ui/sheet';
import styles from './homework.module.css';
import { type SignedIn, withCard } from './with-card';

const back = { label: t('My work'), href: '/work' };

function questionsIn({ assignment: { activity }, questions, work }: WorkView): Question[] {
  return activity.kind === 'set' ? questions! : questionsOf(activityOf(activity), work.seed);
}

/** The key of the test or the check is worded here, in the student's language. */
function notesIn({ assignment: { activity }, work }: WorkView): Record<string, KeyNote> | undefined {
  if (activity.kind !== 'test' && activity.kind !== 'check') return undefined;
  const items = activityOf(activity).items(work.seed);
  return Object.fromEntries(items.map(({ question, explain }) => [question.id, explain(undefined)]));
}

function HandIn({ me: { card, outbox }, id }: { me: SignedIn; id: string }) {
  const goTo = useGoTo();
  const [busy, setBusy] = useState(false);
  async function handIn(): Promise<void> {
    setBusy(true);
    await outbox.sendNow();
    const refusal = outbox.hasUnsent(id) ? (outbox.refusal.peek() ?? 'unavailable') : undefined;
    const answer = refusal
      ? { ok: false as const, error: refusal }
      : await request(`/work/${id}/hand-in`, { method: 'POST', key: card });
    setBusy(false);
    if (!answer.ok)
      return notify(
        t('It is not handed in yet, but your answers are kept. {why}', { why: wordsFor(answer.error) }),
        'warning',
      );
    notify(t('Handed in. You can still change it until your teacher gives it back.'));
    goTo('/work');
  }
  return (
    <Button kind="primary" icon="check" disabled={busy} onClick={handIn}>
      {t('Hand in')}
    </Button>
  );
}

/** It is the trail's own puzzle. The best attempt is the answer. */
function AssignedPuzzle({ question, store }: { question: Question & { id: TrailId }; store: AnswerStore }) {
  const list = { label: t('Back to the list'), href: pathHere() };
  function keepIfBest(attempt: string, stars: number): void {
    const best = markQuestion(question, {}, store.submission.peek()).stars;
    if (!best || stars > best) store.write(question, attempt);
  }
  return (
    <TrailPuzzle
      id={question.id}
      assigned={{ list, saved: store.submission.peek().answers[question.id], onResult: keepIfBest }}
    />
  );
}

function Doing({ me, view }: { me: SignedIn; view: WorkView }) {
  const { query } = useLocation();
  const { home, outbox } = me;
  const { assignment } = view;
  const { id, activity } = assignment;
  useTitle(titleOf(assignment));
  const questions = useMemo(() => questionsIn(view), [view]);
  const store = useMemo(() => classAnswerStore(outbox, id, questions, () => view.work), [outbox, view]);

  const puzzle = questions.find((each) => each.id === query.puzzle && each.id in trailPuzzles);
  if (puzzle?.kind === 'puzzle') return <AssignedPuzzle key={puzzle.id} question={puzzle} store={store} />;
  const bar = (
    <SaveBar
      outbox={outbox}
      name={nameOfStudent(home.student)}
      start={<IconButton icon="back" {...back} />}
    />
  );
  const handIn = <HandIn me={me} id={id} />;
  if (activity.kind === 'lesson')
    return <LessonScreen lesson={lessons[activity.lesson]} store={store} bar={bar} ending={handIn} inRoom />;
  return (
    <>
      {bar}
      <main class={styles.homework}>
        <div>
          <h1 dir="auto">{titleOf(assignment)}</h1>
          <p class={layout.quiet}>{describeDue(assignment.due, home.timeZone)}</p>
        </div>
        <ol>
          {questions.map((question) => (
            <QuestionView
              key={question.id}
              question={question}
              among={questions}
              answerKey={{}}
              store={store}
            />
          ))}
        </ol>
        {handIn}
      </main>
    </>
  );
}

function GivenBack({ view, feedback }: { view: WorkView; feedback: NonNullable<WorkView['feedback']> }) {
  const { assignment } = view;
  return (
    <Sheet title={titleOf(assignment)} back={back}>
      <p>
        <b>
          {assignment.marks === null
            ? t('You did not do this one.')
            : t('Your marks: {marks}', { marks: outOf(assignment.marks, assignment.outOf) })}
        </b>
      </p>
      <MarkedAnswers
        questions={questionsIn(view)}
        work={{ ...view.work, ...feedback }}
        points={feedback.points}
        notes={notesIn(view) ?? feedback.notes}
      />
    </Sheet>
  );
}

function Homework({ me, id }: { me: SignedIn; id: string }) {
  const { value: view, failure, refresh } = useFetched<WorkView>(`/work/${encodeURIComponent(id)}`, me.card);
  const listed = me.home.assignments.find((each) => each.id === id);
  // A new outbox knows nothing of what the last one sent. It is also made when the work is given back or opened again.
  useEffect(() => void (view && refresh()), [me.outbox]);
  useLayoutEffect(() => {
    me.received.value = view;
  }, [view]);
  useEffect(() => void (view && view.assignment.released !== listed?.released && me.refresh()), [view]);

  if (view?.feedback) return <GivenBack view={view} feedback={view.feedback} />;
  if (view && listed?.released === false) return <Doing me={me} view={view} />;
  if (!failure) return <Page busy title={t('Fetching your work…')} />;
  return (
    <Page lost title={t('Your work cannot be fetched')}>
      <p>{wordsFor(failure)}</p>
      {failure === 'unavailable' && <Button onClick={refresh}>{t('Try again')}</Button>}
      <Button kind="bare" href="/work">
        {t('My work')}
      </Button>
    </Page>
  );
}

export const HomeworkPage = withCard<{ id: string }>(({ me, id }) => <Homework key={id} me={me} id={id} />);
