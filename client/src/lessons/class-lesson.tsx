// A lesson inside a room. It has no links to the rest of the Lab, so a student stays in their seat.
import { questionsOf } from '@deerwood/shared/activities/activity';
import type { OwnWork } from '@deerwood/shared/activities/answers';
import { t } from '@deerwood/shared/i18n';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { useMemo } from 'preact/hooks';
import { yourName } from '../joining/is-this-you';
import { SeatButton } from '../joining/seat-dialogs';
import type { Link } from '../sync/link';
import { Logo } from '../ui/logo';
import { Page } from '../ui/page';
import type { AnswerOutbox } from './answer-outbox';
import { classAnswerStore } from './answer-store';
import { LessonScreen } from './lesson-screen';
import { SaveBar } from './save-status';

interface ClassLessonProps {
  link: Link;
  id: LessonId;
  outbox: AnswerOutbox<LessonId>;
}

function OpenLesson({ link, id, outbox, seed }: ClassLessonProps & { seed: number }) {
  const store = useMemo(() => {
    const saved = (): OwnWork => ({ seed, answers: {}, tries: {}, displaced: {}, ...link.you.value });
    return classAnswerStore(outbox, id, questionsOf(lessons[id], seed), saved);
  }, [outbox, id, seed]);
  const bar = (
    <SaveBar outbox={outbox} name={yourName(link)} start={<Logo compact />}>
      <SeatButton link={link} />
    </SaveBar>
  );
  return <LessonScreen lesson={lessons[id]} store={store} bar={bar} inRoom />;
}

/** What the student did on an earlier day, or at home, comes a moment after the lesson does. */
export function ClassLesson(props: ClassLessonProps) {
  const { seed } = props.link.you.value;
  return seed === undefined ? (
    <Page busy title={t('Opening the lesson…')} />
  ) : (
    <OpenLesson {...props} seed={seed} />
  );
}
