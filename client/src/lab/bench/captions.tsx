// What the bench says about the forest: a banner when it settles, and the fate of the cell that is pointed at.
import { describeSettled } from '@deerwood/shared/analysis/settling';
import { countNeighbours, isAlive } from '@deerwood/shared/life/forest';
import { fateOf } from '@deerwood/shared/life/rule';
import { Button } from '../../ui/button';
import { useElapsed } from '../../ui/timers';
import styles from './bars.module.css';
import { text } from './text';
import type { BenchProps } from './use-bench';

/** Most journeys are over before this, and should not flash a note. */
const patienceMs = 600;

function Delay({ words, onStop }: { words: string; onStop: () => void }) {
  if (!useElapsed(patienceMs)) return null;
  return (
    <p class={styles.banner}>
      {words}
      <Button kind="bare" onClick={onStop}>
        {text.stop}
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
      {motion.kind === 'seeking' && <Delay words={text.seeking(motion.to)} onStop={playback.pause} />}
      {motion.kind === 'running' && !playback.ready.value && (
        <Delay words={text.starting} onStop={playback.pause} />
      )}
      {news && (
        <p class={styles.banner}>
          {describeSettled(news)}
          {news.kind !== 'extinct' && drawer.value !== 'shapes' && (
            <Button kind="bare" onClick={() => (drawer.value = 'shapes')}>
              {text.seeShapes}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}

export function Caption({ bench: { pointed, editor, playback, tools, population } }: BenchProps) {
  const [cell, forest] = [pointed.value, editor.forest.value];
  const inside = cell && cell[0] < forest.width && cell[1] < forest.height;
  const inForest = editor.place.value === 'forest';
  const changed = inForest && editor.work.value.changed;
  const running = playback.motion.value.kind === 'running';
  // The forest is one object from one generation to the next, so only these tell that it has changed.
  const steady = playback.shown.value && !tools.stroke.value && !running;
  let words = inForest || tools.tool.value !== 'draw' ? text.hints[tools.tool.value] : text.hints.scratch;
  if (inForest && population.value === 0 && tools.tool.value === 'draw') words = text.hints.empty;
  if (running) words = text.hints.running;
  if (changed) words = text.changed(changed.generation);
  if (inside) {
    const count = countNeighbours(forest, ...cell);
    words = text.fates[fateOf(forest.rule, isAlive(forest, ...cell), count)](count);
  }
  return (
    <p class={styles.caption} aria-live={steady ? 'polite' : 'off'}>
      <span>{words}</span> {inside && <small>{text.position(...cell)}</small>}
    </p>
  );
}
