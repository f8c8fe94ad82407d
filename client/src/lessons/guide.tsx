// The page of a lesson that is open: what to do, the questions, and the way to the other steps.
import { isAnswered, type Lesson, questionsOf } from '@deerwood/shared/lessons/lesson';
import { headingOf } from '@deerwood/shared/lessons/titles';
import type { ComponentChildren, Ref } from 'preact';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import type { AnswerBook } from './answer-book';
import styles from './lesson.module.css';
import { QuestionView } from './question-view';
import { RuleList } from './rule-list';
import { text } from './text';

interface GuideProps {
  lesson: Lesson;
  book: AnswerBook;
  at: number;
  onGo: (step: number) => void;
  heading: Ref<HTMLHeadingElement>;
  /** Loads the step's forest afresh, if it has one. */
  onReload?: () => void;
  /** Shown after the last step. */
  ending?: ComponentChildren;
}

export function Guide({ lesson, book, at, onGo, heading, onReload, ending }: GuideProps) {
  const { steps } = lesson;
  const step = steps[at]!;
  const all = questionsOf(lesson);
  const left = all.filter((question) => !isAnswered(question, book.answers.value));
  const last = at === steps.length - 1;
  return (
    <div class={styles.guide}>
      <h1 class={styles.lessonTitle}>{headingOf(lesson.id)}</h1>
      <nav class={styles.steps} aria-label={text.steps}>
        {steps.map(({ title, questions }, i) => {
          const done = !questions.some((question) => left.includes(question));
          return (
            <button
              key={title}
              type="button"
              aria-label={text.step(i + 1, title, done)}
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
      {onReload && (
        <Button kind="bare" icon="undo" class={styles.reload} onClick={onReload}>
          {text.reload}
        </Button>
      )}
      {step.showsRules && <RuleList />}
      <ol class={styles.questions}>
        {step.questions.map((question) => (
          <QuestionView key={question.id} question={question} among={all} book={book} />
        ))}
      </ol>
      {last && (
        <p role="status">
          <b>{left.length === 0 ? text.finished : text.unfinished(left.length)}</b>
        </p>
      )}
      <div class={layout.row}>
        {at > 0 && (
          <Button icon="back" onClick={() => onGo(at - 1)}>
            {text.back}
          </Button>
        )}
        {last ? (
          ending
        ) : (
          <Button kind="primary" icon="next" class={styles.next} onClick={() => onGo(at + 1)}>
            {text.next}
          </Button>
        )}
      </div>
    </div>
  );
}
