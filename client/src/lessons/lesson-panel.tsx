// In the host's console: sending the class to a lesson, seeing how each student is doing, and calling it back.
import { type Mark, type Marks, scoreOf } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { useState } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { StateNote } from '../ui/state-note';
import styles from './class.module.css';
import { describeMark, MarkSign } from './marks';

const options = lessonIds.map((value) => ({ value, label: headingOf(value) }));

export function LessonPanel({ link }: { link: Link }) {
  const { lesson } = link.room.value;
  const round = link.steadyRound.value;
  const [chosen, setChosen] = useState<LessonId>(lesson ?? lessonIds[0]);
  const inPlay = round && round.phase !== 'results';

  async function send(): Promise<void> {
    // Pausing also shows any screens that were blanked.
    if (inPlay && !(await ask(link, { type: 'pause', paused: true })).ok) return;
    await ask(link, { type: 'lesson', lesson: chosen });
  }

  const sendLabel = inPlay && !round.paused ? t('Pause and send the class') : t('Send the class');
  return (
    <Panel title={t('Lessons')}>
      <div class={layout.stack}>
        <p class={layout.quiet}>
          {t(
            'Send everyone to a lesson in the Lab. They keep their seats, and their answers go into your report.',
          )}
        </p>
        <Select
          label={t('Lesson')}
          options={options}
          value={lesson ?? chosen}
          disabled={!!lesson}
          onChange={setChosen}
        />
        <div class={layout.row}>
          <Button icon="people" onClick={lesson ? () => ask(link, { type: 'lesson', lesson: null }) : send}>
            {lesson ? t('Call the class back') : sendLabel}
          </Button>
          <Button kind="bare" href={`/lab/lessons/${lesson ?? chosen}/key`} target="_blank">
            {t('Teacher’s key')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}

const tried = (count: number) => ({ count, first: null, firstRight: false });
const legend: [Mark, string][] = [
  [{ status: 'right' }, t('right first time')],
  [{ status: 'right', tries: tried(3) }, t('right after 3 tries')],
  [{ status: 'wrong' }, t('not right yet')],
  [{ status: 'unreadable' }, t('not a number')],
  [{ status: 'written' }, t('for you to read')],
];

function MarkRow({ marks }: { marks: Marks }) {
  return (
    <span class={styles.marks}>
      {Object.entries(marks).map(([id, mark], i) => {
        const { count = 0, first } = mark.tries ?? {};
        const parts = { number: i + 1, mark: describeMark(mark) };
        // A first drawing is left to the report, which has room for it.
        const named =
          count > 1 && Number.isInteger(Number(first))
            ? t('Question {number}: {mark}. First answer: {first}', { ...parts, first: first! })
            : t('Question {number}: {mark}', parts);
        return <MarkSign key={id} mark={mark} named={named} />;
      })}
    </span>
  );
}

/** The console may be on the projector, so real names are shown only when the host has asked for them. */
export function ClassProgress({ link, showsRealNames }: { link: Link; showsRealNames: boolean }) {
  const { lesson, seats } = link.room.value;
  const { marks = {}, realNames = {} } = link.you.value.console ?? {};
  if (!lesson) return null;
  const rows = seats.flatMap((seat) => (marks[seat.id] ? [{ ...seat, ...scoreOf(marks[seat.id]!) }] : []));
  if (rows.length === 0) {
    return (
      <Panel title={headingOf(lesson)}>
        <StateNote state="empty">
          {t('Nobody has joined yet. The lesson opens for each student who does.')}
        </StateNote>
      </Panel>
    );
  }
  const finished = rows.filter(({ answered, questions }) => answered === questions).length;
  return (
    <Panel title={headingOf(lesson)}>
      <p class={layout.quiet}>
        {t('{finished, plural, one {# of {all} has} other {# of {all} have}} answered everything.', {
          finished,
          all: rows.length,
        })}
      </p>
      <ul class={styles.progress}>
        {rows.map(({ id, name, connected, answered, questions }) => (
          <li key={id}>
            <span>
              <bdi translate={false}>{(showsRealNames && realNames[id]) || name}</bdi>{' '}
              {!connected && <small>{t('away')}</small>}
            </span>
            <small>{t('{answered} of {questions}', { answered, questions })}</small>
            <MarkRow marks={marks[id]!} />
          </li>
        ))}
      </ul>
      <p class={styles.legend}>
        {legend.map(([mark, words]) => (
          <span key={words}>
            <MarkSign mark={mark} /> {words}
          </span>
        ))}
      </p>
    </Panel>
  );
}
