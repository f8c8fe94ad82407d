// /classes/ID/students/ID: one student for their teacher: their marks and answers, their card, and their data.

import { firstTryOnlyIn } from '@deerwood/shared/classes/assignments';
import { studentRows } from '@deerwood/shared/classes/gradebook';
import type { Student, StudentRecord } from '@deerwood/shared/classes/views';
import { pointsOf } from '@deerwood/shared/classes/work';
import { shownName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useState } from 'preact/hooks';
import { download } from '../browser/download';
import { useGoTo } from '../browser/site';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Panel } from '../ui/panel';
import { Sheet } from '../ui/sheet';
import { Table } from '../ui/table';
import { callWith } from './class-api';
import styles from './classes.module.css';
import { describeEntry, describeWork } from './gradebook';
import { MarkedAnswers } from './marked-answers';
import { MergeButton, useCards } from './students';
import { NotFetched, type OpenClass, withClass } from './with-class';
import { describeDue, nameOfStudent, outOf, roundHeading, titleOf } from './words';

function StudentSheet({ open, student }: { open: OpenClass; student: Student }) {
  const { book, classKey, change } = open;
  const goTo = useGoTo();
  const path = `/students/${student.id}`;
  const { value: record, refresh } = useFetched<StudentRecord>(`/classes/${book.id}${path}`, classKey);
  const [realName, setRealName] = useState(student.realName ?? '');
  const { issue, sheet } = useCards(open);
  const name = nameOfStudent(student);
  const row = studentRows(book).find((each) => each.student.id === student.id);

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (await change('PATCH', path, { realName })) notify(t('Saved.'));
  }
  async function exportAll(): Promise<void> {
    const fresh = await refresh();
    if (fresh)
      download(
        'deerwood-student.json',
        new Blob([JSON.stringify(fresh, null, 2)], { type: 'application/json' }),
      );
    else notify(wordsFor('unavailable'), 'warning');
  }
  const erase = async () =>
    (await callWith(classKey)('DELETE', `/classes/${book.id}${path}`)) && goTo(`/classes/${book.id}`);

  const card = student.hasCard ? (
    <ConfirmButton
      label={t('New card')}
      warning={t('The card that they have now will stop working.')}
      onConfirm={() => issue([student])}
    />
  ) : (
    <Button onClick={() => issue([student])}>{t('New card')}</Button>
  );
  const actions = !sheet && (
    <>
      {card}
      <Button onClick={() => print()}>{t('Print')}</Button>
    </>
  );
  const back = { label: t('All students'), href: `/classes/${book.id}` };
  if (sheet)
    return (
      <Sheet title={name} back={back}>
        {sheet}
      </Sheet>
    );
  return (
    <Sheet title={name} back={back} actions={actions}>
      <p class={layout.quiet}>
        {student.name && t('Plays as {name}.', { name: shownName(student.name) })}{' '}
        {row?.knowledge &&
          t('Marks so far: {marks}.', { marks: outOf(row.knowledge.marks, row.knowledge.outOf) })}
      </p>
      {row && book.assignments.length > 0 && (
        <Table
          title={t('Work')}
          headings={[t('Assignment'), t('Marks'), t('Out of')]}
          rows={book.assignments.map((each, i) => [
            <span key={each.id} class={styles.lines}>
              <bdi>{titleOf(each)}</bdi> <small>{describeDue(each.due, book.timeZone)}</small>
            </span>,
            describeWork(row.work[i]!),
            each.outOf,
          ])}
        />
      )}
      {record && record.rounds.length > 0 && (
        <Table
          title={t('Rounds')}
          headings={[t('Round'), t('Game points')]}
          rows={record.rounds.map((round) => [
            roundHeading(round, book.timeZone),
            describeEntry(round, round),
          ])}
        />
      )}
      {record?.work.map(({ assignment, questions, work }) => (
        <details key={assignment.id}>
          <summary>{t('Answers to {title}', { title: titleOf(assignment) })}</summary>
          <MarkedAnswers
            questions={questions}
            work={work}
            points={pointsOf(work, firstTryOnlyIn(assignment.activity))}
          />
        </details>
      ))}
      <Panel title={t('Name and data')} data-screen-only>
        <div class={styles.form}>
          <form onSubmit={rename}>
            <Field
              label={t('Real name')}
              value={realName}
              onChange={setRealName}
              maxLength={4 * limits.realNameCharacters}
              autocomplete="off"
              required
            >
              <Button type="submit">{t('Save')}</Button>
            </Field>
          </form>
          <div class={layout.row}>
            <MergeButton
              open={open}
              student={student}
              label={t('Merge into another student')}
              onMerged={(into) => goTo(`/classes/${book.id}/students/${into}`, true)}
            />
            <Button icon="download" onClick={exportAll}>
              {t('Export all their data')}
            </Button>
            <ConfirmButton
              kind="danger"
              icon="trash"
              label={t('Erase this student')}
              warning={t('The names, answers, marks and results of {name} are erased for good.', { name })}
              onConfirm={erase}
            />
          </div>
        </div>
      </Panel>
    </Sheet>
  );
}

export const StudentPage = withClass<{ student: string }>(({ open, student: id }) => {
  const student = open.book.students.find((each) => each.id === id);
  return student ? (
    <StudentSheet key={id} open={open} student={student} />
  ) : (
    <NotFetched failure="unknownStudent" onRetry={open.refresh} />
  );
});
