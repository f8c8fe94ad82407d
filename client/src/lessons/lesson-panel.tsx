// In the host's console: sending the class to a lesson, seeing who has got how far, and calling it back.
import { headingOf, type LessonId, lessonIds } from '@deerwood/shared/lessons/titles';
import { useState } from 'preact/hooks';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { StateNote } from '../ui/state-note';
import styles from './class.module.css';
import { text } from './class-text';

const options = lessonIds.map((value) => ({ value, label: headingOf(value) }));

export function LessonPanel({ link }: { link: Link }) {
  const { lesson } = link.room.value;
  const round = link.steadyRound.value;
  const [chosen, setChosen] = useState<LessonId>(lesson ?? lessonIds[0]!);
  const inPlay = round && round.phase !== 'results';

  async function send(): Promise<void> {
    // Pausing also shows any screens that were blanked.
    if (inPlay && !(await ask(link, { type: 'pause', paused: true })).ok) return;
    await ask(link, { type: 'lesson', lesson: chosen });
  }

  return (
    <Panel title={text.title}>
      <div class={layout.stack}>
        <p class={layout.quiet}>{text.about}</p>
        <Select
          label={text.choose}
          options={options}
          value={lesson ?? chosen}
          disabled={!!lesson}
          onChange={setChosen}
        />
        <div class={layout.row}>
          <Button icon="people" onClick={lesson ? () => ask(link, { type: 'lesson', lesson: null }) : send}>
            {lesson ? text.callBack : inPlay && !round.paused ? text.pauseAndSend : text.send}
          </Button>
          <Button kind="bare" href={`/lab/lessons/${lesson ?? chosen}/key`} target="_blank">
            {text.key}
          </Button>
        </div>
      </div>
    </Panel>
  );
}

export function ClassProgress({ link }: { link: Link }) {
  const { lesson, seats } = link.room.value;
  const { progress = {}, realNames = {} } = link.you.value.console ?? {};
  if (!lesson) return null;
  const rows = seats.flatMap((seat) => (progress[seat.id] ? [{ ...seat, marks: progress[seat.id]! }] : []));
  if (rows.length === 0) {
    return (
      <Panel title={headingOf(lesson)}>
        <StateNote state="empty">{text.nobody}</StateNote>
      </Panel>
    );
  }
  return (
    <Panel title={headingOf(lesson)}>
      <p class={layout.quiet}>
        {text.finished(rows.filter(({ marks }) => marks.every(Boolean)).length, rows.length)}
      </p>
      <ul class={styles.progress}>
        {rows.map(({ id, name, connected, marks }) => (
          <li key={id}>
            <span>
              <bdi>{realNames[id] ?? name}</bdi> {!connected && <small>{text.away}</small>}
            </span>
            <small>{text.answered(marks.filter(Boolean).length, marks.length)}</small>
            <span class={styles.marks} aria-hidden="true">
              {marks.map((answered, i) => (
                <i key={i} data-answered={answered} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
