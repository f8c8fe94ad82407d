// One question, with room for its answer and, if the key has the right one, a way to check it.

import type { Key, Question } from '@deerwood/shared/activities/activity';
import { parseDrawing } from '@deerwood/shared/activities/answers';
import { type Mark, markQuestion } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import { fatesAt } from '@deerwood/shared/lessons/start';
import type { Fate } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { longestNumberText, readNumber } from '@deerwood/shared/numbers';
import { useId, useState } from 'preact/hooks';
import { pathHere } from '../browser/site';
import { PrintoutQuestion } from '../check/printout-question';
import { Stars } from '../puzzles/stars';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import controls from '../ui/controls.module.css';
import layout from '../ui/layout.module.css';
import type { AnswerStore } from './answer-store';
import { DrawingPad, Figures, ShownAnswer } from './grids';
import styles from './lesson.module.css';
import { Verdict } from './workspace';

interface AnswerProps {
  promptId: string;
  answer: string;
  onChange: (answer: string) => void;
  /** Missing while the key is withheld. */
  onCheck?: () => void;
  /** Present from a press of Check until the answer changes. */
  mark?: Mark;
}

const praise = ({ tries }: Mark) =>
  t('{count, plural, =1 {Right!} other {Right! That took # tries.}}', { count: tries!.count });

function WordsAnswer({ promptId, answer, onChange }: AnswerProps) {
  return (
    <>
      <textarea
        class={classes(controls.input, styles.words)}
        aria-labelledby={promptId}
        dir="auto"
        rows={3}
        maxLength={limits.answerLength}
        value={answer}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {answer.length >= limits.answerLength && (
        <p role="alert">{t('That is as long as an answer can be.')}</p>
      )}
    </>
  );
}

function NumberAnswer({ promptId, answer, onChange, onCheck, mark }: AnswerProps) {
  function check(event: Event): void {
    event.preventDefault();
    onCheck?.();
  }
  function verdict(shown: Mark): string {
    if (shown.status === 'right') return praise(shown);
    return shown.status === 'wrong'
      ? t('Not quite. Have another look.')
      : t('Type one whole number, like 7. This did not count as a try.');
  }
  const unreadable =
    !onCheck && answer.trim() && readNumber(answer) === undefined
      ? t('Type one whole number, like 7.')
      : undefined;
  return (
    <form class={layout.row} onSubmit={check}>
      <input
        class={classes(controls.input, styles.number)}
        aria-labelledby={promptId}
        inputMode="numeric"
        autocomplete="off"
        dir="auto"
        maxLength={longestNumberText}
        value={answer}
        onInput={(event) => onChange(event.currentTarget.value)}
        // What cannot be read is asked for again, even if Check is never pressed.
        onBlur={() => answer.trim() && readNumber(answer) === undefined && onCheck?.()}
      />
      {onCheck && (
        <Button type="submit" icon="check">
          {t('Check')}
        </Button>
      )}
      <Verdict right={mark?.status === 'right'} words={mark ? verdict(mark) : unreadable} />
    </form>
  );
}

function ChoiceAnswer({ choices, promptId, answer, onChange }: AnswerProps & { choices: readonly string[] }) {
  return (
    <div class={styles.choices} role="radiogroup" aria-labelledby={promptId}>
      {choices.map((choice, i) => (
        <label key={i}>
          <input
            type="radio"
            name={promptId}
            checked={answer === String(i)}
            onChange={() => onChange(String(i))}
          />
          <bdi>{choice}</bdi>
        </label>
      ))}
    </div>
  );
}

/** A puzzle needs the whole screen, which the page gives to the one that its address names. */
function PuzzleAnswer({ id, promptId, stars }: { id: string; promptId: string; stars: number | undefined }) {
  return (
    <div class={layout.row}>
      <Button icon="play" href={`${pathHere()}?puzzle=${id}`} aria-describedby={promptId}>
        {stars ? t('Play again') : t('Solve it')}
      </Button>
      <Stars count={stars ?? 0} />
    </div>
  );
}

const describeMistakes = (values: {
  count: number;
  row: number;
  column: number;
  neighbours: number;
  fate: Fate;
}) =>
  t(
    '{count, plural, one {# cell is} other {# cells are}} wrong. The cell in row {row}, column {column} has {neighbours, plural, one {# neighbour} other {# neighbours}}, so {fate, select, born {a deer is born there} survives {its deer survives} lonely {its deer dies of loneliness} overcrowded {its deer dies of overcrowding} other {it stays empty}}.',
    values,
  );

interface ByHandProps extends AnswerProps {
  question: Extract<Question, { kind: 'by-hand' }>;
  /** The student's own drawing of the generation before. Without one, that is the question's start. */
  earlier?: string;
}

function ByHandAnswer({ question, answer, onChange, onCheck, mark, earlier }: ByHandProps) {
  const { prompt, from, generations } = question;
  const { grid } = from;
  const drawn = new Set(parseDrawing(grid, answer).map(([x, y]) => y * grid.width + x));
  const mistakes = (mark?.status === 'wrong' ? fatesAt(from, generations) : []).flatMap((cell, i) => {
    const alive = cell.fate === 'born' || cell.fate === 'survives';
    return alive === drawn.has(i) ? [] : [{ ...cell, x: i % grid.width, y: Math.floor(i / grid.width) }];
  });
  function verdict(shown: Mark): string {
    const [first] = mistakes;
    if (first)
      return describeMistakes({ ...first, count: mistakes.length, row: first.y + 1, column: first.x + 1 });
    return shown.status === 'right' ? praise(shown) : t('Mark some cells first.');
  }
  return (
    <>
      <p class={styles.hint}>
        {t('Faint deer show the generation before. Tap a cell to mark it.')}{' '}
        {grid.edges === 'torus' && t('The edges wrap round.')}
      </p>
      <DrawingPad
        label={prompt}
        grid={grid}
        drawing={answer}
        onChange={onChange}
        faint={earlier === undefined ? from.cells : parseDrawing(grid, earlier)}
        lookAt={(x, y, marked) => {
          const count = mistakes.find((cell) => cell.x === x && cell.y === y)?.neighbours;
          if (count === undefined) return undefined;
          const about = marked
            ? t('deer, wrong: it had {count, plural, one {# neighbour} other {# neighbours}}', { count })
            : t('empty, wrong: it had {count, plural, one {# neighbour} other {# neighbours}}', { count });
          return { flag: '✗', count, about };
        }}
      />
      <div class={layout.row}>
        {onCheck && (
          <Button icon="check" onClick={onCheck}>
            {t('Check')}
          </Button>
        )}
        <Verdict right={mark?.status === 'right'} words={mark && verdict(mark)} />
      </div>
    </>
  );
}

interface QuestionViewProps {
  question: Question;
  /** Every question of the activity. */
  among: readonly Question[];
  answerKey: Key;
  store: AnswerStore;
}

export function QuestionView({ question, among, answerKey, store }: QuestionViewProps) {
  const promptId = useId();
  const [checked, setChecked] = useState<string | undefined>(undefined);
  const submission = store.submission.value;
  const answer = submission.answers[question.id] ?? '';
  const recalled = among.find(({ id }) => id === question.recalls);
  const earlier = recalled && (submission.answers[recalled.id] ?? '');

  function check(): void {
    store.check(question, answer);
    setChecked(answer);
  }
  const props: AnswerProps = {
    promptId,
    answer,
    onChange: (changed) => store.write(question, changed),
    onCheck: question.id in answerKey ? check : undefined,
    mark: checked === answer ? markQuestion(question, answerKey, submission) : undefined,
  };

  function field() {
    switch (question.kind) {
      case 'words':
        return <WordsAnswer {...props} />;
      case 'number':
        return <NumberAnswer {...props} />;
      case 'choice':
        return <ChoiceAnswer choices={question.choices} {...props} />;
      case 'puzzle':
        return (
          <PuzzleAnswer
            id={question.id}
            promptId={promptId}
            stars={markQuestion(question, answerKey, submission).stars}
          />
        );
      case 'by-hand':
        return <ByHandAnswer question={question} earlier={earlier} {...props} />;
      case 'printout':
        return <PrintoutQuestion question={question} isChecked={checked === answer} {...props} />;
      case 'drawing':
        return (
          <DrawingPad
            label={question.prompt}
            grid={question.grid}
            drawing={answer}
            onChange={props.onChange}
          />
        );
    }
  }

  return (
    <li class={styles.question}>
      <p class={styles.prompt}>
        <span>{among.indexOf(question) + 1}</span>{' '}
        <span id={promptId} dir="auto">
          {question.prompt}
        </span>
      </p>
      {recalled && question.kind !== 'by-hand' && (
        <figure class={styles.earlier}>
          <figcaption>{t('Your earlier answer')}</figcaption>
          {earlier ? <ShownAnswer question={recalled} answer={earlier} /> : t('No answer')}
        </figure>
      )}
      <Figures diagrams={question.diagrams} />
      {field()}
      {question.kind !== 'puzzle' &&
        submission.displaced?.[question.id]
          ?.filter((other) => other !== answer)
          .map((other) => (
            <figure key={other} class={styles.earlier}>
              <figcaption>{t('From another device')}</figcaption>
              <ShownAnswer question={question} answer={other} />
            </figure>
          ))}
    </li>
  );
}
