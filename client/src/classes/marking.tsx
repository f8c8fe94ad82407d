// Marking one question across a class, by keyboard or by touch.
import type { Question } from '@deerwood/shared/activities/activity';
import type { ReviewChange } from '@deerwood/shared/classes/requests';
import type { Work } from '@deerwood/shared/classes/work';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { formatNumber } from '../ui/format';
import layout from '../ui/layout.module.css';
import { AnswerView } from './answer-view';
import styles from './classes.module.css';
import markingStyles from './marking.module.css';

export interface Paper {
  student: string;
  name: string;
  label: ComponentChildren;
  question: Question;
  work: Work | undefined;
  /** Undefined with no answer, and null while it waits to be judged. */
  points: number | null | undefined;
}

type Review = (paper: Paper, change: ReviewChange) => Promise<boolean>;

const marksByKey = [
  ['0', 0],
  ['5', 0.5],
  ['1', 1],
] as const;

function PaperRow({ paper, onReview }: { paper: Paper; onReview: Review }) {
  const { name, label, question, work, points } = paper;
  const review = work?.reviews[question.id];
  // What the comment was when typing began is what it replaces, whatever has been fetched since.
  const [typed, setTyped] = useState<{ comment: string; before: string }>();
  const seen = { answer: work?.answers[question.id] ?? '', comment: review?.comment ?? '' };
  async function saveComment(): Promise<void> {
    if (!typed) return;
    const saved = await onReview(paper, { seen: { ...seen, comment: typed.before }, comment: typed.comment });
    setTyped((latest) =>
      saved && latest === typed
        ? undefined
        : latest && { ...latest, before: saved ? typed.comment : latest.before },
    );
  }
  return (
    <li>
      <span class={styles.lines}>{label}</span>
      <AnswerView question={question} work={work} />
      <fieldset class={markingStyles.marks} aria-label={t('Mark for {name}', { name })}>
        {marksByKey.map(([key, value]) => (
          <Button
            key={key}
            data-key={key}
            aria-pressed={points === value}
            onClick={() => onReview(paper, { seen, points: value })}
          >
            {formatNumber(value)}
          </Button>
        ))}
        {review?.points !== undefined && (
          <Button
            kind="bare"
            icon="undo"
            aria-label={t('Take my mark back')}
            title={t('Take my mark back')}
            onClick={() => onReview(paper, { seen, points: null })}
          />
        )}
      </fieldset>
      <Field
        label={t('Comment for {name}', { name })}
        hideLabel
        placeholder={t('Comment')}
        dir="auto"
        maxLength={limits.answerLength}
        value={typed?.comment ?? seen.comment}
        hint={typed && seen.comment !== typed.before ? t('Another device wrote: {comment}', seen) : undefined}
        onChange={(comment) =>
          setTyped({ comment, before: typed && seen.comment === typed.before ? typed.before : seen.comment })
        }
        onBlur={saveComment}
      />
    </li>
  );
}

interface MarkingProps {
  papers: Paper[];
  onReview: Review;
  onTurn: (by: 1 | -1) => void;
}

export function Marking({ papers, onReview, onTurn }: MarkingProps) {
  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const row = target.closest('li');
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const enter = (other: Element | null) => (other ?? row).querySelector('button')!.focus();
    const mark = (key: string) => () => {
      row.querySelector<HTMLElement>(`[data-key="${key}"]`)!.click();
      enter(row.nextElementSibling);
    };
    const actions: Record<string, () => void> =
      target instanceof HTMLInputElement
        ? { Enter: () => enter(row), Escape: () => enter(row) }
        : {
            ...Object.fromEntries(marksByKey.map(([key]) => [key, mark(key)])),
            c: () => row.querySelector('input')!.focus(),
            ArrowDown: () => enter(row.nextElementSibling),
            ArrowUp: () => enter(row.previousElementSibling),
            ArrowRight: () => onTurn(1),
            ArrowLeft: () => onTurn(-1),
          };
    // A key that is held would mark the whole class.
    if (!actions[event.key] || (event.repeat && !event.key.startsWith('Arrow'))) return;
    event.preventDefault();
    actions[event.key]!();
  }
  return (
    <>
      <p class={`${layout.quiet} ${markingStyles.keys}`} data-screen-only>
        {t(
          'In the list, 1, 5 and 0 give a whole mark, half or none, and move on. C writes a comment. ↑ and ↓ go to another student, ← and → to another question.',
        )}
      </p>
      <ol class={markingStyles.papers} onKeyDown={onKeyDown}>
        {papers.map((paper) => (
          <PaperRow key={`${paper.student} ${paper.question.id}`} paper={paper} onReview={onReview} />
        ))}
      </ol>
    </>
  );
}
