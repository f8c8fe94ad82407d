// A student's Predict round: marking an answer, then seeing it marked.

import { unpackCells } from '@deerwood/shared/game/packed-cells';
import type { PredictRound } from '@deerwood/shared/rounds/predict/predict-round';
import type { PredictQuestion } from '@deerwood/shared/rounds/predict/schema';
import { createStroke } from '../../placing/stroke';
import { type Entry, ReadyButton, useEntry } from '../../play/entry';
import styles from '../../play/sealed.module.css';
import { text } from '../../play/text';
import { text as roomText } from '../../room/text';
import { Clock } from '../../scoreboard/clock';
import { ReadyCount } from '../../scoreboard/ready-count';
import type { Link } from '../../sync/link';
import type { CellLook } from '../../ui/cell-grid';
import { Page } from '../../ui/page';
import { Figure, includesCell, Predict } from './question';

function AnswerGrid({ question, entry }: { question: PredictQuestion; entry: Entry }) {
  const now = unpackCells(question.cells, question.grid.width);
  const marks = entry.cells.value;
  function lookAt(x: number, y: number): CellLook {
    const deer = includesCell(now, x, y);
    return {
      deer: includesCell(marks, x, y) ? 'solid' : deer ? 'faint' : undefined,
      dot: deer,
      about: deer ? text.deerNow : roomText.predict.empty,
    };
  }
  return (
    <Figure
      caption={text.yourAnswer}
      question={question}
      lookAt={lookAt}
      onToggle={(cell) => (entry.cells.value = createStroke()(entry.cells.value, { phase: 'start', cell }))}
    />
  );
}

export function PredictScreen({ link, round }: { link: Link; round: PredictRound }) {
  const entry = useEntry(link, round);
  return (
    <Page wide actions={<Clock round={link.round} class={styles.smallClock} />}>
      <Predict round={round} seat={link.you.value.seat}>
        {round.question && <AnswerGrid question={round.question} entry={entry} />}
      </Predict>
      {round.phase === 'question' && (
        <div class={styles.readyRow}>
          <ReadyButton link={link} entry={entry} />
          <ReadyCount round={round} />
        </div>
      )}
    </Page>
  );
}
