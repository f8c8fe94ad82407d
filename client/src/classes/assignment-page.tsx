// /classes/ID/work/ID: one assignment for its teacher: how the class did, marking it, and giving it back.

import { commonSeed, keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { activityOf, firstTryOnlyIn } from '@deerwood/shared/classes/assignments';
import { studentRows } from '@deerwood/shared/classes/gradebook';
import type { ReviewChange } from '@deerwood/shared/classes/requests';
import type { Assignment, MarkingView } from '@deerwood/shared/classes/views';
import { marksOf, pointsOf } from '@deerwood/shared/classes/work';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { MarkGrid } from '../lessons/mark-grid';
import { useFetched } from '../sync/fetched';
import { Button, IconButton } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Sheet } from '../ui/sheet';
import { StateNote } from '../ui/state-note';
import { KeyView } from './answer-view';
import answersStyles from './answers.module.css';
import { DueField } from './assignments';
import { callWith } from './class-api';
import { Marking, type Paper } from './marking';
import markingStyles from './marking.module.css';
import { NotFetched, type OpenClass, withClass } from './with-class';
import { describeDue, nameOfStudent, titleOf } from './words';

interface Props {
  open: OpenClass;
  assignment: Assignment;
}

function ChangeDialog({
  open: { book, classKey, change },
  assignment,
  onClose,
}: Props & { onClose: () => void }) {
  const goTo = useGoTo();
  const [title, setTitle] = useState(titleOf(assignment));
  const [due, setDue] = useState(assignment.due ?? '');
  const path = `/assignments/${assignment.id}`;
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (
      await change('PATCH', path, {
        title: title === titleOf(assignment) ? undefined : title,
        due: due.slice(0, 16) || null,
      })
    )
      onClose();
  }
  const remove = async () =>
    (await callWith(classKey)('DELETE', `/classes/${book.id}${path}`)) && goTo(`/classes/${book.id}/work`);
  return (
    <Dialog title={t('Change this assignment')} onClose={onClose}>
      <form class={layout.stack} onSubmit={save}>
        <Field
          label={t('Title')}
          value={title}
          onChange={setTitle}
          maxLength={limits.titleCharacters}
          required
        />
        <DueField timeZone={book.timeZone} due={due} onChange={setDue} />
        <Button kind="primary" type="submit">
          {t('Save')}
        </Button>
      </form>
      <ConfirmButton
        kind="danger"
        icon="trash"
        label={t('Delete the assignment')}
        warning={t('Every student’s answers and marks for it are erased for good.')}
        onConfirm={remove}
      />
    </Dialog>
  );
}

function Answers({
  open,
  assignment,
  view,
  refresh,
}: Props & { view: MarkingView; refresh: () => Promise<unknown> }) {
  const { book, classKey } = open;
  const activity = useMemo(() => activityOf(view.activity), [assignment.id]);
  // A new object for each turn, so that going to the question that is open moves the focus too.
  const [turned, turnTo] = useState<{ index: number }>();
  const index = turned?.index ?? 0;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (turned) section.current?.querySelector<HTMLElement>('ol button')?.focus();
  }, [turned]);

  const rows = studentRows(book).map(({ student }) => {
    const submission = view.submissions[student.id];
    const seed = submission?.work.seed ?? student.seed;
    const questions = questionsOf(activity, seed);
    const name = <bdi translate={false}>{nameOfStudent(student)}</bdi>;
    return {
      key: student.id,
      student,
      submission,
      name,
      questions,
      marks: marksOf(questions, keyOf(activity, seed), submission?.work),
    };
  });
  if (rows.length === 0) return <StateNote state="empty">{t('This class has no students yet.')}</StateNote>;

  const papers = rows.map(({ student, submission, name, questions }): Paper => {
    const question = questions[index]!;
    const state =
      !submission?.answered && !submission?.handedIn
        ? t('not begun')
        : submission.late
          ? t('late')
          : !submission.handedIn && assignment.due && t('not handed in');
    const label = (
      <>
        <b>{name}</b> <small>{state}</small>
      </>
    );
    const points = submission && pointsOf(submission.work, firstTryOnlyIn(assignment.activity))[question.id];
    return {
      student: student.id,
      name: nameOfStudent(student),
      label,
      question,
      work: submission?.work,
      points,
    };
  });

  async function review({ student, question }: Paper, change: ReviewChange): Promise<boolean> {
    const path = `/classes/${book.id}/assignments/${assignment.id}/students/${student}/reviews/${question.id}`;
    const saved = await callWith(classKey)('PUT', path, change);
    await refresh();
    return !!saved;
  }
  const showQuestion = (to: number) => turnTo({ index: Math.max(0, Math.min(assignment.questions - 1, to)) });

  const item = activity.items(commonSeed)[index]!;
  const varies = rows.some(({ questions }) => questions[index] !== item.question);
  return (
    <>
      <details class={markingStyles.overview} open={rows.length <= 12}>
        <summary>{t('The class at a glance')}</summary>
        <MarkGrid rows={rows} current={index} onOpen={showQuestion} />
      </details>
      <section ref={section} class={layout.stack}>
        <div class={layout.row}>
          <IconButton
            kind="quiet"
            icon="back"
            label={t('Previous question')}
            disabled={index === 0}
            onClick={() => showQuestion(index - 1)}
          />
          <h2>{t('Question {number} of {total}', { number: index + 1, total: assignment.questions })}</h2>
          <IconButton
            kind="quiet"
            icon="next"
            label={t('Next question')}
            disabled={index === assignment.questions - 1}
            onClick={() => showQuestion(index + 1)}
          />
        </div>
        <p class={answersStyles.prompt} dir="auto">
          {item.question.prompt}
        </p>
        {!varies && !item.research && <KeyView note={item.explain(undefined)} />}
        {assignment.activity.kind === 'lesson' && item.question.kind !== 'printout' && (
          <p class={layout.quiet}>
            {item.solve
              ? t('A lesson tells a student when they are wrong, so the first answer earns the mark.')
              : t('This question counts only if you mark it.')}
          </p>
        )}
        <Marking papers={papers} onReview={review} onTurn={(by) => showQuestion(index + by)} />
      </section>
    </>
  );
}

function AssignmentSheet({ open, assignment }: Props) {
  const { book, classKey, change } = open;
  const path = `/assignments/${assignment.id}`;
  const { value, failure, refresh } = useFetched<MarkingView>(`/classes/${book.id}${path}`, classKey, 10);
  const [changing, setChanging] = useState(false);
  if (!value) return <NotFetched failure={failure} onRetry={refresh} />;
  const release = (released: boolean) => change('PATCH', path, { released });
  const actions = (
    <>
      {['test', 'set'].includes(assignment.activity.kind) && (
        <Button href={`/classes/${book.id}/work/${assignment.id}/paper`}>{t('On paper')}</Button>
      )}
      <Button icon="pencil" onClick={() => setChanging(true)}>
        {t('Change')}
      </Button>
      {assignment.released ? (
        <Button onClick={() => release(false)}>{t('Open it again')}</Button>
      ) : (
        <ConfirmButton
          kind="primary"
          label={t('Give it back')}
          warning={t(
            'Students will see their marks, your comments and the key. Nobody can change or add an answer after that, unless you open it again.',
          )}
          onConfirm={() => release(true)}
        />
      )}
    </>
  );
  return (
    <Sheet
      title={titleOf(assignment)}
      back={{ label: t('All work'), href: `/classes/${book.id}/work` }}
      actions={actions}
    >
      <p class={layout.quiet}>{describeDue(assignment.due, book.timeZone)}</p>
      <Answers open={open} assignment={assignment} view={value} refresh={refresh} />
      {changing && <ChangeDialog open={open} assignment={assignment} onClose={() => setChanging(false)} />}
    </Sheet>
  );
}

export const AssignmentPage = withClass<{ assignment: string }>(({ open, assignment: id }) => {
  const assignment = open.book.assignments.find((each) => each.id === id);
  return assignment ? (
    <AssignmentSheet key={id} open={open} assignment={assignment} />
  ) : (
    <NotFetched failure="unknownAssignment" onRetry={open.refresh} />
  );
});
