// In the console: keeping the class for another day, who is absent, and matching newcomers to the roster.
import { shownName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import type { ConsoleView, Report, SeatView } from '@deerwood/shared/protocol/views';
import { useState } from 'preact/hooks';
import { callWith, rememberClass } from '../classes/class-api';
import { KeepButton } from '../classes/keep-class';
import { nameOfStudent } from '../classes/words';
import { request } from '../sync/api';
import type { Link } from '../sync/link';
import { hostKeyOf } from '../sync/room-keys';
import type { ShownSeat } from '../sync/shown-room';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import styles from './roster.module.css';
import { StudentName } from './student';

type Absent = ConsoleView['class']['absent'][number];

const plain = (name: string | null | undefined) =>
  name?.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

/** The one absent student who has the name that they typed, or else the name that they play under. */
function likeliest(absent: Absent[], seat: ShownSeat, typed: string | undefined): Absent | undefined {
  const byName = typed
    ? absent.filter(
        ({ realName }) => plain(realName) === plain(typed) || plain(realName?.split(' ')[0]) === plain(typed),
      )
    : [];
  const found = byName.length > 0 ? byName : absent.filter(({ name }) => name === seat.nameId);
  return found.length === 1 ? found[0] : undefined;
}

export function Register({ link, showsRealNames }: { link: Link; showsRealNames: boolean }) {
  const [matching, setMatching] = useState<string>();
  const view = link.you.value.console;
  if (!view) return null;
  const { id, name, kept, absent, guests } = view.class;
  const key = hostKeyOf(link.code);
  const call = callWith(key);
  const strangers = link.room.value.seats.filter((seat) => guests[seat.id]);
  const asked = strangers.find((seat) => guests[seat.id] === matching);

  const enrol = (students: string[]) =>
    call('POST', `/classes/${id}/students`, { students: students.map((id) => ({ id })) });
  const match = (seat: SeatView, into: Absent) =>
    call('POST', `/classes/${id}/students/${guests[seat.id]}/merge`, { into: into.id });
  async function studentsHere(): Promise<string[]> {
    const report = await request<Report>(`/rooms/${link.code}/report`, { key });
    return report.ok
      ? report.value.seats.flatMap(({ student, gone }) => (gone === 'removed' ? [] : (student ?? [])))
      : [];
  }

  const keep = <KeepButton id={id} classKey={key} kept={kept} roster={studentsHere} />;
  return (
    <Panel title={kept ? name : t('Meeting again?')}>
      <div class={layout.stack}>
        {!kept && (
          <p class={layout.quiet}>
            {t('Keep this class, and its students, teams and marks are here next time.')}
          </p>
        )}
        {keep}
        {strangers.length > 0 && (
          <ul class={styles.rows} aria-label={t('Not on the roster yet')}>
            {strangers.map((seat) => {
              const guess = showsRealNames ? likeliest(absent, seat, view.realNames[seat.id]) : undefined;
              return (
                <li key={seat.id} class={layout.row}>
                  <p>
                    <StudentName link={link} seat={seat} showsRealName={showsRealNames} />
                  </p>
                  {guess && (
                    <Button icon="check" onClick={() => match(seat, guess)}>
                      {t('This is {name}', { name: nameOfStudent(guess) })}
                    </Button>
                  )}
                  <Button onClick={() => setMatching(guests[seat.id])}>{t('Who is this?')}</Button>
                </li>
              );
            })}
          </ul>
        )}
        {strangers.length > 1 && absent.length === 0 && (
          <Button onClick={() => enrol(Object.values(guests))}>{t('Add them all to the roster')}</Button>
        )}
        {kept && (
          <details open={showsRealNames}>
            <summary>
              {t(
                '{count, plural, =0 {Nobody is absent} one {# student is absent} other {# students are absent}}',
                { count: absent.length },
              )}
            </summary>
            <ul class={styles.names}>
              {absent.map((student) => (
                <li key={student.id}>
                  <bdi translate={false}>{nameOfStudent(student)}</bdi>
                </li>
              ))}
            </ul>
          </details>
        )}
        {kept && (
          <Button
            kind="bare"
            icon="people"
            href={`/classes/${id}`}
            target="_blank"
            onClick={() => rememberClass(id, key)}
          >
            {t('Roster, cards and homework')}
          </Button>
        )}
      </div>
      {asked && (
        <Dialog title={t('Who is {name}?', { name: asked.name })} onClose={() => setMatching(undefined)}>
          <p>{t('Their answers and results go to the student whom you press. This cannot be undone.')}</p>
          <div class={layout.row}>
            {absent.map((student) => (
              <Button key={student.id} onClick={() => match(asked, student)}>
                <bdi translate={false}>{nameOfStudent(student)}</bdi>
                {absent.some((other) => other !== student && other.realName === student.realName) && (
                  <small translate={false}>
                    {[shownName(student.name ?? ''), student.schoolId].filter(Boolean).join(' · ')}
                  </small>
                )}
              </Button>
            ))}
          </div>
          <Button icon="plus" onClick={() => enrol([matching!])}>
            {t('Someone new: add them to the roster')}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
