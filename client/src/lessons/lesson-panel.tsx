// In the host's console: sending the class to a lesson, and calling it back.
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonIds } from '@deerwood/shared/lessons/ids';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { useState } from 'preact/hooks';
import { askAsHost } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';

const options = lessonIds.map((value) => ({ value, label: headingOf(value) }));

export function LessonPanel({ link }: { link: Link }) {
  const { lesson } = link.room.value;
  const round = link.steadyRound.value;
  const [chosen, setChosen] = useState<LessonId>(lesson ?? lessonIds[0]);
  const inPlay = round && round.phase !== 'results';

  async function send(): Promise<void> {
    // Pausing also shows any screens that were blanked.
    if (inPlay && !(await askAsHost(link, { type: 'pause', paused: true })).ok) return;
    await askAsHost(link, { type: 'lesson', lesson: chosen });
  }

  const sendLabel = inPlay && !round.paused ? t('Pause and send the class') : t('Send the class');
  return (
    <Panel title={t('Lessons')}>
      <div class={layout.stack}>
        <p class={layout.quiet}>
          {t(
            'Send everyone to a lesson in the Lab. They keep their seats, and their answers go into your gradebook.',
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
          <Button
            icon="people"
            onClick={lesson ? () => askAsHost(link, { type: 'lesson', lesson: null }) : send}
          >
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
