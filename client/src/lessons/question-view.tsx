// One question of a lesson, with room for its answer and, if it has one right answer, a way to check it.

import { parseWhole } from '@deerwood/shared/lab/parse-whole';
import type { Question } from '@deerwood/shared/lessons/lesson';
import { isRight, markByHand, parseDrawing } from '@deerwood/shared/lessons/marking';
import { limits } from '@deerwood/shared/limits';
import { useId, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import controls from '../ui/controls.module.css';
import layout from '../ui/layout.module.css';
import type { AnswerBook } from './answer-book';
import { DrawingPad } from './drawing-pad';
import { ShownAnswer } from './grid-picture';
import styles from './lesson.module.css';
import { text } from './text';
import { Verdict } from './verdict';

interface AnswerProps<Kind extends Question['kind']> {
  question: Extract<Question, { kind: Kind }>;
  /** The id of the prompt. */
  promptId: string;
  answer: string;
  onChange: (answer: string) => void;
}

function WordsAnswer({ promptId, answer, onChange }: AnswerProps<'words'>) {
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
      {answer.length >= limits.answerLength && <p role="alert">{text.full}</p>}
    </>
  );
}

function NumberAnswer({ question, promptId, answer, onChange }: AnswerProps<'number'>) {
  const [checked, setChecked] = useState<string | undefined>(undefined);
  const right = checked === answer ? isRight(question, answer) : undefined;
  const wrong = parseWhole(answer) === undefined ? text.notANumber : text.notRight;
  function check(event: Event): void {
    event.preventDefault();
    setChecked(answer);
  }
  return (
    <form class={layout.row} onSubmit={check}>
      <input
        class={classes(controls.input, styles.number)}
        aria-labelledby={promptId}
        inputMode="numeric"
        autocomplete="off"
        maxLength={20}
        value={answer}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Button type="submit" icon="check">
        {text.check}
      </Button>
      <Verdict right={right} words={right !== undefined && (right ? text.right : wrong)} />
    </form>
  );
}

/** `earlier` is the student's own drawing of the generation before. Without one, that is the question's start. */
function ByHandAnswer({
  question,
  answer,
  onChange,
  earlier,
}: AnswerProps<'by-hand'> & { earlier?: string }) {
  const { grid, cells } = question.from;
  const [checked, setChecked] = useState<string | undefined>(undefined);
  const marking = checked === answer ? markByHand(question, answer) : undefined;
  const wrong = marking?.right.flatMap((right, cell) => (right ? [] : [cell])) ?? [];
  const [first] = wrong;
  const verdict =
    first === undefined
      ? text.right
      : text.mistakes(
          wrong.length,
          first % grid.width,
          Math.floor(first / grid.width),
          marking!.solution[first]!,
        );
  return (
    <>
      <p class={styles.hint}>{text.faint}</p>
      <DrawingPad
        label={question.prompt}
        grid={grid}
        drawing={answer}
        onChange={onChange}
        faint={earlier === undefined ? cells : parseDrawing(grid, earlier)}
        lookAt={(x, y) => {
          const cell = y * grid.width + x;
          if (!wrong.includes(cell)) return undefined;
          const count = marking!.solution[cell]!.neighbours;
          return { flag: text.wrongMark, count, about: text.cells.wrong(count) };
        }}
      />
      <div class={layout.row}>
        <Button icon="check" onClick={() => setChecked(answer)}>
          {text.check}
        </Button>
        <Verdict right={first === undefined} words={marking && verdict} />
      </div>
    </>
  );
}

interface QuestionViewProps {
  question: Question;
  /** Every question of the lesson. */
  among: readonly Question[];
  book: AnswerBook;
}

export function QuestionView({ question, among, book }: QuestionViewProps) {
  const promptId = useId();
  const answers = book.answers.value;
  const common = {
    promptId,
    answer: answers[question.id] ?? '',
    onChange: (answer: string) => book.write(question.id, answer),
  };
  const recalled = among.find(({ id }) => id === question.recalls);
  const earlier = recalled && (answers[recalled.id] ?? '');

  function room() {
    switch (question.kind) {
      case 'words':
        return <WordsAnswer question={question} {...common} />;
      case 'number':
        return <NumberAnswer question={question} {...common} />;
      case 'by-hand':
        return <ByHandAnswer question={question} earlier={earlier} {...common} />;
      case 'drawing':
        return (
          <DrawingPad
            label={question.prompt}
            grid={question.grid}
            drawing={common.answer}
            onChange={common.onChange}
          />
        );
    }
  }

  return (
    <li class={styles.question}>
      <p class={styles.prompt}>
        <span>{among.indexOf(question) + 1}</span> <span id={promptId}>{question.prompt}</span>
      </p>
      {recalled && question.kind !== 'by-hand' && (
        <figure class={styles.earlier}>
          <figcaption>{text.earlier}</figcaption>
          {earlier ? <ShownAnswer question={recalled} answer={earlier} /> : text.blank}
        </figure>
      )}
      {room()}
    </li>
  );
}
