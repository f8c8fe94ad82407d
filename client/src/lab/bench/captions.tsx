// What the bench says about the forest: a banner when it settles, and the fate of the cell that is pointed at.
import { describeSettled } from '@deerwood/shared/analysis/settling';

import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { countNeighbours, isAlive } from '@deerwood/shared/life/forest';
import { type Fate, fateOf } from '@deerwood/shared/life/rule';
import { Button } from '../../ui/button';
import { useElapsed } from '../../ui/timers';
import styles from './captions.module.css';
import type { BenchProps, BenchState } from './use-bench';

/** Most waits are over before this, and should not flash a note. */
const noteDelayMs = 600;

function WaitNote({ words, onStop }: { words: string; onStop: () => void }) {
  if (!useElapsed(noteDelayMs)) return null;
  return (
    <p class={styles.banner}>
      {words}
      <Button kind="bare" onClick={onStop}>
        {t('Stop')}
      </Button>
    </p>
  );
}

export function Banner({ bench }: BenchProps) {
  const { playback, drawer } = bench;
  const motion = playback.motion.value;
  const settled = bench.settled.value;
  // A forest that is empty from the start has not died out.
  const neverLived =
    settled?.kind === 'extinct' && settled.generation === playback.shown.value.start.generation;
  const news = neverLived ? undefined : settled;
  return (
    <div role="status">
      {motion.kind === 'seeking' && (
        <WaitNote
          words={t('On the way to generation {generation, number}…', { generation: motion.to })}
          onStop={playback.pause}
        />
      )}
      {motion.kind === 'running' && !playback.ready.value && (
        <WaitNote words={t('Getting the forest ready…')} onStop={playback.pause} />
      )}
      {news && (
        <p class={styles.banner}>
          {describeSettled(news)}
          {news.kind !== 'extinct' && drawer.value !== 'shapes' && (
            <Button kind="bare" class={styles.toShapes} onClick={() => (drawer.value = 'shapes')}>
              {t('See the shapes')}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}

function describeFate(fate: Fate, count: number): string {
  switch (fate) {
    case 'born':
      return t(
        'This cell has {count, plural, one {# neighbour} other {# neighbours}}, so a deer will be born here.',
        { count },
      );
    case 'survives':
      return t('This deer has {count, plural, one {# neighbour} other {# neighbours}}, so it will survive.', {
        count,
      });
    case 'lonely':
      return t(
        'This deer has {count, plural, one {# neighbour} other {# neighbours}}, so it will die of loneliness.',
        { count },
      );
    case 'overcrowded':
      return t(
        'This deer has {count, plural, one {# neighbour} other {# neighbours}}, so it will die of overcrowding.',
        { count },
      );
    case 'empty':
      return t(
        'This cell has {count, plural, one {# neighbour} other {# neighbours}}, so it will stay empty.',
        { count },
      );
  }
}

function hintFor({ editor, playback, tools }: BenchState): string {
  const [tool, inScratch] = [tools.tool.value, editor.inScratch.value];
  const { changed } = editor.work.value;
  if (changed && !inScratch) {
    const { generation } = changed;
    return t('You changed the forest at generation {generation, number}. Reset goes back to your set-up.', {
      generation,
    });
  }
  if (playback.motion.value.kind === 'running') return t('Point at a cell to see what will happen to it.');
  if (tool === 'look') return t('Drag to look around. Point at a cell to see what will happen to it.');
  if (tool === 'erase') return t('Drag over deer to take them away.');
  if (inScratch) return t('Design something here, then send it to the forest.');
  if (editor.population.value === 0) return t('The forest is empty. Draw some deer, or press New.');
  return t('Press Run, or draw some deer of your own.');
}

export function Caption({ bench }: BenchProps) {
  const { pointed, editor, playback, tools } = bench;
  const [cell, forest] = [pointed.value, editor.forest.value];
  const inside = cell && cell[0] < forest.width && cell[1] < forest.height;
  // The forest is one object from one generation to the next, so only these tell that it has changed.
  const steady = playback.shown.value && !tools.stroke.value && playback.motion.value.kind !== 'running';
  function fateAt([x, y]: Cell): string {
    const count = countNeighbours(forest, x, y);
    return describeFate(fateOf(forest.rule, isAlive(forest, x, y), count), count);
  }
  return (
    <p class={styles.caption} aria-live={steady ? 'polite' : 'off'}>
      <span>{inside ? fateAt(cell) : hintFor(bench)}</span>{' '}
      {inside && <small>{t('Column {column}, row {row}', { column: cell[0] + 1, row: cell[1] + 1 })}</small>}
    </p>
  );
}
