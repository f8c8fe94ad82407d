// A class's roster and guests: adding students, printing their cards, and saying who a guest is.

import type { Student } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import { StateNote } from '../ui/state-note';
import { CardSheet, type Cards } from './cards';
import styles from './classes.module.css';
import { AddButton } from './keep-class';
import { RosterDialog } from './roster-dialog';
import type { OpenClass } from './with-class';
import { detailOf, nameOfStudent } from './words';

/** Returns a function that makes new cards, and the sheet to show instead of the page while there are any. */
export function useCards({ book, change }: OpenClass) {
  const [cards, setCards] = useState<Cards>();
  const issue = async (students: Student[]) =>
    setCards(
      (await change<{ cards: Cards }>('POST', '/cards', { students: students.map(({ id }) => id) }))?.cards,
    );
  return {
    issue,
    sheet: cards && <CardSheet book={book} cards={cards} onDone={() => setCards(undefined)} />,
  };
}

interface MergeProps {
  open: OpenClass;
  student: Student;
  label: string;
  onMerged?: (into: string) => void;
}

export function MergeButton({ open: { book, change }, student, label, onMerged }: MergeProps) {
  const [asking, setAsking] = useState(false);
  const others = book.students.filter(({ id, onRoster }) => onRoster && id !== student.id);
  async function merge(into: string): Promise<void> {
    if (await change('POST', `/students/${student.id}/merge`, { into })) onMerged?.(into);
    setAsking(false);
  }
  if (others.length === 0) return null;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      <Dialog
        wide
        open={asking}
        title={t('Who is {name}?', { name: nameOfStudent(student) })}
        onClose={() => setAsking(false)}
      >
        <p>{t('Their answers and results go to the student whom you press. This cannot be undone.')}</p>
        <div class={layout.row}>
          {others.map((other) => (
            <Button key={other.id} onClick={() => merge(other.id)}>
              <bdi translate={false}>{nameOfStudent(other)}</bdi>
              {others.some((each) => each !== other && each.realName === other.realName) && (
                <small>{detailOf(other)}</small>
              )}
            </Button>
          ))}
        </div>
      </Dialog>
    </>
  );
}

function Who({ classId, student }: { classId: string; student: Student }) {
  return (
    <span class={styles.lines}>
      <PageLink href={`/classes/${classId}/students/${student.id}`} dir="auto" translate={false}>
        {nameOfStudent(student)}
      </PageLink>
      <small>
        <bdi translate={false}>{detailOf(student)}</bdi>
      </small>
    </span>
  );
}

export function Students({ open }: { open: OpenClass }) {
  const { book, change } = open;
  const [adding, setAdding] = useState(false);
  const { issue, sheet } = useCards(open);
  if (sheet) return sheet;
  const roster = book.students.filter(({ onRoster }) => onRoster);
  const guests = book.students.filter(({ onRoster }) => !onRoster);
  const cardless = roster.filter(({ hasCard }) => !hasCard);
  return (
    <>
      <div class={layout.row} data-screen-only>
        <AddButton open={open} label={t('Add students')} onClick={() => setAdding(true)} />
        {cardless.length > 0 && (
          <Button onClick={() => issue(cardless)}>
            {t('{count, plural, one {Print # card} other {Print # cards}}', { count: cardless.length })}
          </Button>
        )}
        {cardless.length < roster.length && (
          <ConfirmButton
            kind="bare"
            label={t('New cards for everyone')}
            warning={t('The cards that your students have now will stop working.')}
            onConfirm={() => issue(roster)}
          />
        )}
      </div>
      {book.students.length === 0 && (
        <StateNote state="empty">
          {t('Add your roster, or just start a period and add whoever joins.')}
        </StateNote>
      )}
      {roster.length > 0 && (
        <ol class={styles.roster} aria-label={t('Roster')}>
          {roster.map((student) => (
            <li key={student.id}>
              <Who classId={book.id} student={student} />
              {!student.hasCard && <small class={layout.quiet}>{t('no card')}</small>}
            </li>
          ))}
        </ol>
      )}
      {guests.length > 0 && (
        <section>
          <h2>{t('Not on the roster yet')}</h2>
          <p class={layout.quiet}>{t('They joined with a room’s code, and not with a card.')}</p>
          <ul class={styles.list}>
            {guests.map((student) => (
              <li key={student.id}>
                <Who classId={book.id} student={student} />
                <MergeButton open={open} student={student} label={t('Who is this?')} />
                <Button
                  kind="bare"
                  onClick={() => change('POST', '/students', { students: [{ id: student.id }] })}
                >
                  {t('Add to the roster')}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {adding && <RosterDialog open={open} onClose={() => setAdding(false)} />}
    </>
  );
}
