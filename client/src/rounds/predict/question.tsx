// A Predict question and its answer, as the whole class sees them.

import { unpackCells } from '@deerwood/shared/game/packed-cells';
import type { Cell } from '@deerwood/shared/life/cells';
import type { PredictRound } from '@deerwood/shared/rounds/predict/predict-round';
import type { PredictQuestion } from '@deerwood/shared/rounds/predict/schema';
import { endsAlive, mark, solve } from '@deerwood/shared/rounds/predict/solution';
import type { ComponentChildren } from 'preact';
import { RuleCards } from '../../rules/rule-cards';
import { CellGrid, type CellLook } from '../../ui/cell-grid';
import { formatWholePercent } from '../../ui/format';
import styles from './question.module.css';
import { text } from './text';

const hardestShown = 3;

export const includesCell = (cells: readonly Cell[], x: number, y: number): boolean =>
  cells.some((cell) => cell[0] === x && cell[1] === y);

export function Figure(props: {
  caption: string;
  question: PredictQuestion;
  lookAt: (x: number, y: number) => CellLook;
  onToggle?: (cell: Cell) => void;
}) {
  return (
    <figure class={styles.figure}>
      <figcaption>{props.caption}</figcaption>
      <CellGrid
        label={props.caption}
        grid={props.question.grid}
        lookAt={props.lookAt}
        onToggle={props.onToggle}
      />
    </figure>
  );
}

function Now({ question }: { question: PredictQuestion }) {
  const deer = unpackCells(question.cells, question.grid.width);
  const lookAt = (x: number, y: number): CellLook =>
    includesCell(deer, x, y) ? { deer: 'solid', about: text.deer } : { about: text.empty };
  return <Figure caption={text.now} question={question} lookAt={lookAt} />;
}

/** With a seat, the answer marks that player's mistakes. Without, it marks the class's commonest. */
function Answer({
  round,
  question,
  seat,
}: {
  round: PredictRound;
  question: PredictQuestion;
  seat: number | null;
}) {
  const solution = solve(question);
  const markings = round.answers.map((answer) => ({ seat: answer.seat, ...mark(solution, answer.cells) }));
  const yours = markings.find((marking) => marking.seat === seat);
  const misses = solution.map((_, cell) => ({
    cell,
    count: markings.filter(({ right }) => !right[cell]).length,
  }));
  const hardest = misses
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, hardestShown);

  function reasoning(x: number, y: number): CellLook {
    const { fate, neighbours } = solution[y * question.grid.width + x]!;
    const deer = fate === 'empty' ? undefined : endsAlive(fate) ? 'solid' : 'faint';
    return { deer, fate, count: neighbours, about: text.neighbours(neighbours, text.fates[fate]) };
  }

  function outcome(x: number, y: number): CellLook {
    const cell = y * question.grid.width + x;
    const look: CellLook = endsAlive(solution[cell]!.fate)
      ? { deer: 'solid', about: text.deer }
      : { about: text.empty };
    if (yours)
      return yours.right[cell]
        ? look
        : { ...look, flag: text.wrongMark, about: `${look.about}, ${text.wrong}` };
    const missed = hardest.find((each) => each.cell === cell);
    const share = missed && formatWholePercent(missed.count / markings.length);
    return share ? { ...look, flag: share, about: `${look.about}, ${text.missedBy(share)}` } : look;
  }

  const verdict =
    markings.length === 0 ? text.noAnswers : hardest.length === 0 ? text.allRight : text.hardest;
  return (
    <>
      <p role="status" class={styles.verdict}>
        {yours ? text.yourPoints(yours.points) : seat === null ? verdict : text.notAnswered}
      </p>
      <div class={styles.figures} data-count="3">
        <Now question={question} />
        <Figure caption={text.why(question.generations)} question={question} lookAt={reasoning} />
        <Figure caption={text.answer} question={question} lookAt={outcome} />
      </div>
    </>
  );
}

/** `children` is shown beside an open question: the grid to answer on, or how many are ready. */
export function Predict({
  round,
  seat,
  children,
}: {
  round: PredictRound;
  seat: number | null;
  children?: ComponentChildren;
}) {
  const { question } = round;
  if (!question) {
    return (
      <div class={styles.predict}>
        <h1>{text.title}</h1>
        <p>{text.intro}</p>
        <RuleCards />
      </div>
    );
  }
  return (
    <div class={styles.predict}>
      <header>
        <p class={styles.counter}>{text.question(round.turn, round.rules.questions)}</p>
        <h1>{round.phase === 'answer' ? text.shown : text.task(question.generations)}</h1>
        <p class={styles[question.grid.edges]}>{text[question.grid.edges]}</p>
      </header>
      {round.phase === 'answer' ? (
        <Answer round={round} question={question} seat={seat} />
      ) : (
        <div class={styles.figures} data-count="2">
          <Now question={question} />
          {children}
        </div>
      )}
      <ul class={styles.key} aria-label={text.rules}>
        {(['born', 'survives', 'lonely', 'overcrowded'] as const).map((fate) => (
          <li key={fate} data-fate={fate}>
            {text.fates[fate]}
          </li>
        ))}
      </ul>
    </div>
  );
}
