// A Predict question and its answer, as the whole class sees them.

import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Fate } from '@deerwood/shared/life/rule';
import type { PredictRound } from '@deerwood/shared/rounds/predict/predict-round';
import type { PredictQuestion } from '@deerwood/shared/rounds/predict/schema';
import { endsAlive, mark, solve } from '@deerwood/shared/rounds/predict/solution';
import type { ComponentChildren } from 'preact';
import { RuleCards } from '../../rules/rule-cards';
import { CellGrid, type CellLook } from '../../ui/cell-grid';
import { formatWholePercent } from '../../ui/format';
import styles from './question.module.css';

const hardestShown = 3;

export const fateNames: Record<Fate, string> = {
  born: t('born: exactly 3'),
  survives: t('lives on: 2 or 3'),
  lonely: t('lonely: under 2'),
  overcrowded: t('overcrowded: over 3'),
  empty: t('stays empty'),
};

const edgeNotes = {
  torus: t('This forest is a torus: each edge joins the opposite edge.'),
  island: t('Nothing lives outside this forest.'),
};

const describePoints = (points: number): string =>
  points === 100
    ? t('Every cell right: 100 points!')
    : t(
        '{points, plural, one {# point} other {# points}} out of 100. A ring shows each cell you got wrong.',
        { points },
      );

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
    includesCell(deer, x, y) ? { deer: 'solid', about: t('deer') } : { about: t('empty') };
  return <Figure caption={t('Now')} question={question} lookAt={lookAt} />;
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
    return {
      deer,
      fate,
      count: neighbours,
      about: t('{neighbours, plural, one {# neighbour} other {# neighbours}}, {rule}', {
        neighbours,
        rule: fateNames[fate],
      }),
    };
  }

  function outcome(x: number, y: number): CellLook {
    const cell = y * question.grid.width + x;
    const alive = endsAlive(solution[cell]!.fate);
    const content = alive ? t('deer') : t('empty');
    const look: CellLook = { deer: alive ? 'solid' : undefined, about: content };
    if (yours)
      return yours.right[cell]
        ? look
        : { ...look, flag: '✗', about: t('{content}, you got this wrong', { content }) };
    const missed = hardest.find((each) => each.cell === cell);
    const share = missed && formatWholePercent(missed.count / markings.length);
    return share
      ? { ...look, flag: share, about: t('{content}, {share} got this wrong', { content, share }) }
      : look;
  }

  const verdict =
    markings.length === 0
      ? t('Nobody answered this one.')
      : hardest.length === 0
        ? t('Everyone who answered got every cell right.')
        : t('A ring shows the cells that most people got wrong, and how many did.');
  return (
    <>
      <p role="status" class={styles.verdict}>
        {yours ? describePoints(yours.points) : seat === null ? verdict : t('You did not answer this one.')}
      </p>
      <div class={styles.figures} data-count="3">
        <Now question={question} />
        <Figure
          caption={
            question.generations === 1 ? t('Neighbours and rules') : t('Neighbours, one generation on')
          }
          question={question}
          lookAt={reasoning}
        />
        <Figure caption={t('The answer')} question={question} lookAt={outcome} />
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
        <h1>{t('What happens next?')}</h1>
        <p>
          {t(
            'You will see a small forest. Mark where the deer will be. Being right counts; being quick does not.',
          )}
        </p>
        <RuleCards />
      </div>
    );
  }
  return (
    <div class={styles.predict}>
      <header>
        <p class={styles.counter}>
          {t('Question {number} of {total}', { number: round.turn, total: round.rules.questions })}
        </p>
        <h1>
          {round.phase === 'answer'
            ? t('Here is what happens')
            : t(
                '{generations, plural, =1 {Mark where the deer will be in the next generation} =2 {Mark where the deer will be two generations from now} other {Mark where the deer will be # generations from now}}',
                { generations: question.generations },
              )}
        </h1>
        <p class={styles[question.grid.edges]}>{edgeNotes[question.grid.edges]}</p>
      </header>
      {round.phase === 'answer' ? (
        <Answer round={round} question={question} seat={seat} />
      ) : (
        <div class={styles.figures} data-count="2">
          <Now question={question} />
          {children}
        </div>
      )}
      <ul class={styles.key} aria-label={t('The rules, by number of neighbours')}>
        {(['born', 'survives', 'lonely', 'overcrowded'] as const).map((fate) => (
          <li key={fate} data-fate={fate}>
            {fateNames[fate]}
          </li>
        ))}
      </ul>
    </div>
  );
}
