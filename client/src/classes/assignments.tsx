// The work that a class has been given, and giving it more.

import { localDayIn } from '@deerwood/shared/classes/due-dates';
import { sum } from '@deerwood/shared/classes/gradebook';
import type { NewAssignment } from '@deerwood/shared/classes/requests';
import type { TeacherView } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { chapters, puzzleTitles, type TrailId, trailIds } from '@deerwood/shared/puzzles/chapters';
import { useState } from 'preact/hooks';
import { useFetched } from '../sync/fetched';
import { makeToken } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import { Select } from '../ui/select';
import { StateNote } from '../ui/state-note';
import styles from './classes.module.css';
import { AddButton } from './keep-class';
import type { OpenClass } from './with-class';
import { describeDue, titleOf } from './words';

const weekMs = 7 * 24 * 3_600_000;

/** An empty value is no due date. */
export function DueField({
  timeZone,
  due,
  onChange,
}: {
  timeZone: string;
  due: string;
  onChange: (due: string) => void;
}) {
  const hint = t('In {zone} time. Late work is still taken, and flagged.', {
    zone: timeZone.replaceAll('_', ' '),
  });
  return (
    <Field
      label={t('Due')}
      type="datetime-local"
      max="9999-12-31T23:59"
      hint={hint}
      value={due}
      onChange={onChange}
    />
  );
}

function PuzzlePicker({ picked, onChange }: { picked: TrailId[]; onChange: (picked: TrailId[]) => void }) {
  const toggle = (id: TrailId) =>
    onChange(trailIds.filter((each) => picked.includes(each) !== (each === id)));
  return (
    <div class={styles.ticks}>
      {chapters.map(({ id, title, puzzles }) => (
        <fieldset key={id}>
          <legend>{title}</legend>
          {puzzles.map((puzzle) => (
            <label key={puzzle}>
              <input type="checkbox" checked={picked.includes(puzzle)} onChange={() => toggle(puzzle)} />
              {puzzleTitles[puzzle]}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function AssignDialog({
  open: { book, classKey, change },
  onClose,
}: {
  open: OpenClass;
  onClose: () => void;
}) {
  const sets = useFetched<TeacherView>('/classes', classKey).value?.sets ?? [];
  const [id] = useState(makeToken);
  const [kind, setKind] = useState<NewAssignment['activity']['kind']>('lesson');
  const given = book.assignments.flatMap(({ activity }) =>
    activity.kind === 'lesson' ? activity.lesson : [],
  );
  const [lesson, setLesson] = useState<LessonId>(
    lessonIds.find((each) => !given.includes(each)) ?? lessonIds[0],
  );
  const [puzzles, setPuzzles] = useState<TrailId[]>([]);
  const [chosenSet, setSet] = useState<string>();
  const [due, setDue] = useState(`${localDayIn(book.timeZone, book.dateMs + weekMs)}T23:59`);
  const set = chosenSet ?? sets[0]?.id;
  const activity = {
    lesson: { kind, lesson },
    puzzles: puzzles.length > 0 && { kind, puzzles },
    check: { kind },
    test: { kind },
    set: set && { kind, set },
  }[kind];

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await change('POST', '/assignments', { id, activity, due: due.slice(0, 16) || null })) onClose();
  }
  const kinds = [
    { value: 'lesson', label: t('A lesson') },
    { value: 'puzzles', label: t('Puzzles') },
    { value: 'check', label: t('Check my Life') },
    { value: 'test', label: t('Final test') },
    { value: 'set', label: t('My questions') },
  ] as const;
  return (
    <Dialog wide title={t('Assign work')} onClose={onClose}>
      <form class={layout.stack} onSubmit={submit}>
        <Choice label={t('What to assign')} hideLabel options={kinds} value={kind} onChange={setKind} />
        {kind === 'lesson' && (
          <Select
            label={t('Lesson')}
            options={optionsOf(lessonIds, headingOf)}
            value={lesson}
            onChange={setLesson}
          />
        )}
        {kind === 'lesson' && given.includes(lesson) && (
          <p>{t('This class has begun that lesson, and carries on with the answers that it has.')}</p>
        )}
        {kind === 'puzzles' && <PuzzlePicker picked={puzzles} onChange={setPuzzles} />}
        {kind === 'test' && (
          <p>
            {t(
              'It covers the whole unit, and each student gets different forests. They can open it as soon as you assign it, and see no marks until you give it back.',
            )}
          </p>
        )}
        {kind === 'set' && set && (
          <Select
            label={t('Set of questions')}
            options={sets.map(({ id, title }) => ({ value: id, label: title }))}
            value={set}
            onChange={setSet}
          />
        )}
        {kind === 'set' && (
          <Button kind="bare" icon="pencil" href="/questions/new">
            {t('Write questions')}
          </Button>
        )}
        <DueField timeZone={book.timeZone} due={due} onChange={setDue} />
        <Button kind="primary" type="submit" disabled={!activity}>
          {t('Assign it')}
        </Button>
      </form>
    </Dialog>
  );
}

export function Assignments({ open }: { open: OpenClass }) {
  const { book } = open;
  const [assigning, setAssigning] = useState(false);
  const cardless = book.students.filter(({ onRoster, hasCard }) => onRoster && !hasCard).length;
  return (
    <>
      <div class={layout.row} data-screen-only>
        <AddButton open={open} label={t('Assign work')} onClick={() => setAssigning(true)} />
        {cardless > 0 && (
          <p class={layout.quiet}>
            {t(
              '{cardless, plural, one {# student needs} other {# students need}} a card to work from home.',
              { cardless },
            )}
          </p>
        )}
      </div>
      {book.assignments.length === 0 && (
        <StateNote state="empty">
          {t('Nothing is assigned yet. A lesson that you do in a room appears here too.')}
        </StateNote>
      )}
      <ul class={styles.list}>
        {[...book.assignments].reverse().map((assignment) => {
          const grades = book.grades.filter((grade) => grade.assignment === assignment.id);
          const toMark = sum(grades.map((grade) => grade.toMark));
          return (
            <li key={assignment.id}>
              <span class={styles.lines}>
                <PageLink href={`/classes/${book.id}/work/${assignment.id}`} dir="auto">
                  {titleOf(assignment)}
                </PageLink>
                <small>{describeDue(assignment.due, book.timeZone)}</small>
              </span>
              <span class={layout.quiet}>
                {t('{begun} begun, {handedIn} handed in', {
                  begun: grades.length,
                  handedIn: grades.filter(({ handedIn }) => handedIn).length,
                })}
              </span>
              {toMark > 0 && <b class={styles.tag}>{t('{toMark} to mark', { toMark })}</b>}
              {assignment.released && <span class={layout.quiet}>{t('Given back')}</span>}
            </li>
          );
        })}
      </ul>
      {assigning && <AssignDialog open={open} onClose={() => setAssigning(false)} />}
    </>
  );
}
