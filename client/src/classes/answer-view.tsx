// One answer as it was given, with what the engine made of it, for the teacher and for the student who gets it back.
import type { KeyNote, Question } from '@deerwood/shared/activities/activity';
import type { Work } from '@deerwood/shared/classes/work';
import { t } from '@deerwood/shared/i18n';
import { DiagramView, Figures, ShownAnswer } from '../lessons/grids';
import { describeMark, MarkSign } from '../lessons/marks';
import layout from '../ui/layout.module.css';
import styles from './answers.module.css';

interface AnswerViewProps {
  question: Question;
  work: Pick<Work, 'answers' | 'marks' | 'displaced'> | undefined;
}

export function AnswerView({ question, work }: AnswerViewProps) {
  const [answer, mark] = [work?.answers[question.id], work?.marks[question.id]];
  const first =
    mark?.tries &&
    !mark.tries.firstRight &&
    (mark.tries.count > 1 || mark.status !== 'wrong') &&
    mark.tries.first;
  const aside = (caption: string, shown: string) => (
    <figure key={shown}>
      <figcaption>{caption}</figcaption>
      <ShownAnswer question={question} answer={shown} />
    </figure>
  );
  return (
    <div class={styles.answer}>
      <Figures diagrams={question.diagrams} />
      {question.kind === 'by-hand' && answer && (
        <figure>
          <figcaption>{question.from.caption}</figcaption>
          <DiagramView {...question.from} />
        </figure>
      )}
      {question.kind !== 'puzzle' &&
        answer &&
        (question.kind === 'by-hand' ? (
          aside(t('Answer'), answer)
        ) : (
          <ShownAnswer question={question} answer={answer} />
        ))}
      {!answer && <span class={layout.quiet}>{t('No answer')}</span>}
      {answer && mark && mark.status !== 'written' && (
        <small>
          <MarkSign mark={mark} /> {describeMark(mark)}
        </small>
      )}
      {first && aside(t('First answer'), first)}
      {question.kind !== 'puzzle' &&
        work?.displaced[question.id]?.map((other) => aside(t('From another device'), other))}
    </div>
  );
}

export function KeyView({ note }: { note: KeyNote | undefined }) {
  if (!note?.words && !note?.diagrams) return null;
  return (
    <figure class={styles.key}>
      <figcaption>{t('The key')}</figcaption>
      {note.words && <p dir="auto">{note.words}</p>}
      {note.diagrams?.map((diagram) => (
        <DiagramView key={diagram.caption} {...diagram} />
      ))}
    </figure>
  );
}
