// A player's Blueprint round: a plot to draw on in secret, with a private test run, and then the forest.

import { forestSizeFor } from '@deerwood/shared/game/homes';
import { t } from '@deerwood/shared/i18n';
import { type Cell, moved } from '@deerwood/shared/life/cells';
import { createForest, type Forest, placeCells } from '@deerwood/shared/life/forest';
import { step } from '@deerwood/shared/life/step';
import { budgetOf } from '@deerwood/shared/rounds/blueprint/blueprint-round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Board } from '../../board/board';
import { BoardView, returnKeysToBoard } from '../../board/board-view';
import type { Drag } from '../../board/input';
import { outline, preview } from '../../board/overlays';
import { SeatButton } from '../../joining/seat-dialogs';
import { createStroke } from '../../placing/stroke';
import { ReadyButton, useEntry } from '../../play/entry';
import { ForestScreen } from '../../play/forest-screen';
import styles from '../../play/sealed.module.css';
import { Clock, ReadyCount } from '../../scoreboard/clock';
import { wordsFor } from '../../sync/refusal-text';
import { Button, IconButton } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { notify } from '../../ui/notices';
import type { ScreenProps } from '../parts';

const testPaintMs = 100;
const generationsPerTestPaint = 5;
const testSide = forestSizeFor(1).height;

function Design({ link, round }: ScreenProps<'blueprint'>) {
  const seat = link.you.value.seat!;
  const colony = colonyById(round, playerAt(round, seat)!.colony)!;
  const { plotSide, generations } = round.rules;
  const corner = (testSide - plotSide) >> 1;
  const budget = budgetOf(round, seat);

  // Every other cell of the plot is tinted, which makes cells easy to count.
  const chequers = Array.from(
    { length: plotSide ** 2 },
    (_, i): Cell => [corner + (i % plotSide), corner + Math.floor(i / plotSide)],
  ).filter(([x, y]) => (x + y) % 2 === 0);

  const entry = useEntry(link, round);
  const design = entry.cells.value;
  const stroke = useMemo(createStroke, []);
  const [board, setBoard] = useState<Board>();
  const [testing, setTesting] = useState(false);
  const progress = useSignal('');
  const [best, setBest] = useState(0);

  useLayoutEffect(() => {
    if (!board) return undefined;
    const forest: Forest = createForest({ width: testSide, height: testSide, rule: round.forest.rule });
    placeCells(forest, moved(design, corner, corner), colony.id);
    const show = () => board.show({ forest, colonies: [{ ...colony, name: '' }] });
    show();
    board.setOverlays([
      !testing && preview(chequers, { opacity: 0.06 }),
      outline({ left: corner, top: corner, width: plotSide, height: plotSide }, { dashed: testing }),
    ]);
    if (!testing) return undefined;

    const timer = setInterval(() => {
      for (let i = 0; i < generationsPerTestPaint && forest.generation < generations; i++) step(forest);
      const land = forest.ledger.land[colony.id]!;
      progress.value = t('generation {generation}: {land, plural, one {# cell} other {# cells}} of land', {
        generation: forest.generation,
        land,
      });
      show();
      if (forest.generation < generations) return;
      setBest((most) => Math.max(most, land));
      clearInterval(timer);
    }, testPaintMs);
    return () => clearInterval(timer);
  }, [board, design, testing]);

  useLayoutEffect(() => {
    if (!board) return;
    const { camera } = board;
    const middle = corner + plotSide / 2 - 0.5;
    if (testing) camera.fit();
    else camera.lookAt([middle, middle], { zoom: Math.min(camera.width, camera.height) / (plotSide + 1) });
  }, [board, testing]);

  function draw({ phase, cell: [forestX, forestY] }: Drag): void {
    const [x, y] = [forestX - corner, forestY - corner];
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < plotSide;
    const before = entry.cells.value;
    const after = stroke(before, { phase, cell: [x, y] });
    if (!inside && phase === 'start') notify(t('Draw inside the plot.'));
    if (!inside && phase !== 'cancel') return;
    if (phase !== 'cancel' && after.length > Math.max(budget, before.length))
      notify(wordsFor('overBudget'), 'warning');
    else entry.cells.value = after;
  }

  return (
    <main class={styles.design} onClickCapture={returnKeysToBoard}>
      <header class={styles.brief}>
        <h1>{t('Design your opening')}</h1>
        <Clock round={link.round} class={styles.smallClock} />
        <SeatButton link={link} />
        <p class={layout.quiet}>
          {t(
            'Draw deer inside the plot, in secret. When time is up, all the designs run together. Most land wins.',
          )}
        </p>
      </header>
      <div class={styles.plot}>
        <BoardView onReady={setBoard} drag={testing ? 'pan' : 'draw'} onDrag={draw} />
      </div>
      <div class={styles.controls}>
        <p class={styles.tally}>
          {testing
            ? progress
            : t('{count, plural, one {# deer left} other {# deer left}}', {
                count: Math.max(0, budget - design.length),
              })}
        </p>
        <p class={layout.quiet} role="status">
          {best > 0 && t('Best test so far: {best, plural, one {# cell} other {# cells}}', { best })}
        </p>
        <div class={layout.row}>
          <Button
            icon={testing ? 'pencil' : 'play'}
            disabled={design.length === 0}
            onClick={() => setTesting(!testing)}
          >
            {testing ? t('Back to drawing') : t('Test run')}
          </Button>
          {!testing && (
            <IconButton
              kind="quiet"
              icon="trash"
              label={t('Clear')}
              onClick={() => (entry.cells.value = [])}
            />
          )}
        </div>
        <div class={styles.readyRow}>
          <ReadyButton link={link} entry={entry} />
          <ReadyCount round={round} />
        </div>
      </div>
    </main>
  );
}

export function BlueprintPlayerScreen({ link, round }: ScreenProps<'blueprint'>) {
  const designing = round.phase === 'design' && playerAt(round, link.you.value.seat);
  return designing ? <Design link={link} round={round} /> : <ForestScreen link={link} round={round} />;
}
