// In the console during a lesson: how each student is doing, and their answers, any of which can go to the projector.
import { commonSeed, questionsOf } from '@deerwood/shared/activities/activity';
import type { MarkingView } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { type LessonId, lessonAssignmentId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { headingOf } from '@deerwood/shared/lessons/titles';
import { useState } from 'preact/hooks';
import { ShownAnswer } from '../lessons/grids';
import { MarkGrid } from '../lessons/mark-grid';
import { askAsHost } from '../sync/ask';
import { useFetched } from '../sync/fetched';
import type { Link } from '../sync/link';
import { hostKeyOf } from '../sync/room-keys';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { StateNote } from '../ui/state-note';
import styles from './roster.module.css';

interface AnswersProps {
  link: Link;
  lesson: LessonId;
  index: number;
  onClose: () => void;
}

/** It shows no names, and keeps still, so that the answer which is pressed is the one that was read. */
function Answers({ link, lesson, index, onClose }: AnswersProps) {
  const path = `/classes/${link.you.value.console!.class.id}/assignments/${lessonAssignmentId(lesson)}`;
  const { value, failure, refresh } = useFetched<MarkingView>(path, hostKeyOf(link.code));
  const questionOf = (seed: number) => questionsOf(lessons[lesson], seed)[index]!;
  const { id, prompt } = questionOf(commonSeed);
  const given = Object.values(value?.submissions ?? {}).flatMap(({ work: { answers, seed } }) =>
    answers[id] ? { answer: answers[id], seed } : [],
  );
  const distinct = [...new Map(given.map((each) => [each.answer, each])).values()];
  async function show(shown: (typeof given)[number]): Promise<void> {
    if ((await askAsHost(link, { type: 'showAnswer', shown: { question: id, ...shown } })).ok) onClose();
  }
  return (
    <Dialog wide title={t('Question {number}', { number: index + 1 })} onClose={onClose}>
      <p>{prompt}</p>
      {!value && (
        <StateNote state={failure ? 'failed' : 'waiting'} onRetry={refresh}>
          {failure ? t('The answers could not be fetched.') : t('Fetching the answers…')}
        </StateNote>
      )}
      {value && given.length === 0 && (
        <StateNote state="empty">{t('Nobody has answered this question yet.')}</StateNote>
      )}
      <ul class={styles.answers}>
        {distinct.map((each) => (
          <li key={each.answer}>
            <ShownAnswer question={questionOf(each.seed)} answer={each.answer} />
            <small class={layout.quiet}>
              {t('{count, plural, one {# student} other {# students}}', {
                count: given.filter(({ answer }) => answer === each.answer).length,
              })}
            </small>
            <Button icon="eye" onClick={() => show(each)}>
              {t('Show on the projector')}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The console may be on the projector, so real names are shown only when the host has asked for them. */
export function ClassProgress({ link, showsRealNames }: { link: Link; showsRealNames: boolean }) {
  const { lesson, seats, shownAnswer } = link.room.value;
  const { marks = {}, realNames = {} } = link.you.value.console ?? {};
  const [opened, setOpened] = useState<{ lesson: LessonId; index: number }>();
  if (!lesson) return null;
  const questions = questionsOf(lessons[lesson], commonSeed);
  const rows = seats.flatMap(({ id, name, connected }) => {
    const who = (
      <>
        <bdi translate={false}>{(showsRealNames && realNames[id]) || name}</bdi>{' '}
        {!connected && <small>{t('away')}</small>}
      </>
    );
    return marks[id] ? { key: id, name: who, marks: marks[id], questions } : [];
  });
  return (
    <Panel title={headingOf(lesson)}>
      {shownAnswer && (
        <p class={layout.row}>
          {t('An answer is on the projector, without its name.')}
          <Button onClick={() => askAsHost(link, { type: 'showAnswer', shown: null })}>
            {t('Take it down')}
          </Button>
        </p>
      )}
      {rows.length === 0 ? (
        <StateNote state="empty">
          {t('Nobody has joined yet. The lesson opens for each student who does.')}
        </StateNote>
      ) : (
        <MarkGrid rows={rows} onOpen={(index) => setOpened({ lesson, index })} />
      )}
      {opened?.lesson === lesson && <Answers link={link} {...opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
