// The page of a lesson that is open: what to do, the questions, and the way to the other steps.
import { keyOf, questionsOf } from '@deerwood/shared/activities/activity';
import { isAnswered, markAll } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import type { Lesson } from '@deerwood/shared/lessons/lesson';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { ComponentChildren, Ref } from 'preact';
import { NumberedDiagram } from '../check/forest-figure';
import { text as rulesText } from '../rules/text';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import { rich } from '../ui/rich';
import type { AnswerStore } from './answer-store';
import styles from './lesson.module.css';
import { QuestionView } from './question-view';

export function NamedList({ entries }: { entries: readonly { name: string; says: string }[] }) {
  return (
    <ul class={styles.rules}>
      {entries.map(({ name, says }) => (
        <li key={name}>
          {rich('<name>{rule}.</name> {says}', { rule: name, says, name: (words) => <b>{words}</b> })}
        </li>
      ))}
    </ul>
  );
}

/** The four rules in four lines, short enough to stay in sight while they are being used. */
export const RuleList = () => <NamedList entries={Object.values(rulesText.rules)} />;

interface GuideProps {
  lesson: Lesson;
  store: AnswerStore;
  inRoom?: boolean;
  at: number;
  onGo: (step: number) => void;
  heading: Ref<HTMLHeadingElement>;
  /** Loads the step's forest afresh, if it has one. */
  onReload?: () => void;
  /** Shown after the last step. */
  ending?: ComponentChildren;
}

export function Guide({ lesson, store, inRoom, at, onGo, heading, onReload, ending }: GuideProps) {
  const { steps } = lesson;
  const step = steps[at]!;
  const all = questionsOf(lesson, store.seed);
  const asked = all.filter(({ id }) => step.items.some(({ question }) => question.id === id));
  const key = keyOf(lesson, store.seed);
  const marks = markAll(all, key, store.submission.value);
  const left = all.filter(({ id }) => !isAnswered(marks[id]!));
  const last = at === steps.length - 1;
  return (
    <div class={styles.guide}>
      <h1 class={styles.lessonTitle}>{headingOf(lesson.id)}</h1>
      <nav class={styles.steps} aria-label={t('Steps')}>
        {steps.map(({ title, items }, i) => {
          const done = !items.some(({ question }) => left.some(({ id }) => id === question.id));
          return (
            <button
              key={title}
              type="button"
              aria-label={
                done
                  ? t('Step {number}: {title}, all answered', { number: i + 1, title })
                  : t('Step {number}: {title}', { number: i + 1, title })
              }
              aria-current={i === at ? 'step' : undefined}
              data-done={done}
              onClick={() => onGo(i)}
            >
              {i + 1}
            </button>
          );
        })}
      </nav>
      <h2 ref={heading} tabIndex={-1}>
        {step.title}
      </h2>
      <p>{step.says}</p>
      {step.rubric && <NamedList entries={step.rubric} />}
      {step.showsIndexes && step.diagram && <NumberedDiagram {...step.diagram} />}
      {onReload && (
        <Button kind="bare" icon="undo" class={styles.reload} onClick={onReload}>
          {t('Set this forest up again')}
        </Button>
      )}
      {step.showsRules && <RuleList />}
      {step.links && (
        <div class={layout.row}>
          {step.links.map(({ path, label }) => (
            // In a room, the student stays in their seat.
            <Button key={path} href={path} target={inRoom ? '_blank' : undefined}>
              {label}
            </Button>
          ))}
        </div>
      )}
      {inRoom && step.items.some(({ question }) => question.id in key) && (
        <p class={styles.hint}>
          {t(
            'Think before you press Check: your teacher sees your first answer, and how many tries you took.',
          )}
        </p>
      )}
      <ol class={styles.questions}>
        {asked.map((question) => (
          <QuestionView key={question.id} question={question} among={all} answerKey={key} store={store} />
        ))}
      </ol>
      {last && (
        <p role="status">
          <b>
            {t(
              '{left, plural, =0 {You have answered every question. Well done!} one {That was the last step. You still have # question to answer.} other {That was the last step. You still have # questions to answer.}}',
              { left: left.length },
            )}
          </b>
        </p>
      )}
      <div class={layout.row}>
        {at > 0 && (
          <Button icon="back" onClick={() => onGo(at - 1)}>
            {t('Back')}
          </Button>
        )}
        {last ? (
          ending
        ) : (
          <Button kind="primary" icon="next" class={styles.next} onClick={() => onGo(at + 1)}>
            {t('Next')}
          </Button>
        )}
      </div>
    </div>
  );
}
