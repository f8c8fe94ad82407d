// A student's Predict round: marking an answer, then seeing it marked.

import { unpackCells } from '@deerwood/shared/game/packed-cells';
import { t } from '@deerwood/shared/i18n';
import type { PredictQuestion } from '@deerwood/shared/rounds/predict/schema';
import { SeatButton } from '../../joining/seat-dialogs';
import { createStroke } from '../../placing/stroke';
import { type Entry, ReadyButton, useEntry } from '../../play/entry';
import styles from '../../play/sealed.module.css';
import { Clock, ReadyCount } from '../../scoreboard/clock';
import type { CellLook } from '../../ui/cell-grid';
import { Page } from '../../ui/page';
import type { ScreenProps } from '../parts';
import { Figure, includesCell, Predict } from './question';

function AnswerGrid({ question, entry }: { question: PredictQuestion; entry: Entry }) {
  const now = unpackCells(question.cells, question.grid.width);
  const marks = entry.cells.value;
  function lookAt(x: number, y: number): CellLook {
    const deer = includesCell(now, x, y);
    return {
      deer: includesCell(marks, x, y) ? 'solid' : deer ? 'faint' : undefined,
      dot: deer,
      about: deer ? t('a deer stands here now') : t('empty'),
    };
  }
  return (
    <Figure
      caption={t('Your answer: press cells to add deer. Dots show where they are now.')}
      question={question}
      lookAt={lookAt}
      onToggle={(cell) => (entry.cells.value = createStroke()(entry.cells.value, { phase: 'start', cell }))}
    />
  );
}

export function PredictPlayerScreen({ link, round }: ScreenProps<'predict'>) {
  const entry = useEntry(link, round);
  return (
    <Page
      wide
      actions={
        <>
          <Clock round={link.round} class={styles.smallClock} />
          <SeatButton link={link} />
        </>
      }
    >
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
