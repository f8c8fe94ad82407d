// A round's final map with its names, and then the whole round again in ten seconds.
import { t } from '@deerwood/shared/i18n';
import { advance, hasReached, startOf } from '@deerwood/shared/replay/playhead';
import type { RoundEvent } from '@deerwood/shared/rounds/events';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { sceneOf } from '../board/show-round';
import type { PlayerNames } from '../scoreboard/player-names';
import { IconButton } from '../ui/button';
import { prefersStillness } from '../ui/media';
import { useElapsed } from '../ui/timers';
import styles from './recap.module.css';

const finalMapMs = 5000;
const timelapseMs = 10_000;
/** A device that cannot run its share of generations in this time takes longer over the round instead. */
const mostWorkMs = 25;

/** Shows each moment, with how far through the round it is. Returns a function that stops it. */
function runThrough(
  events: readonly RoundEvent[],
  generations: number,
  show: (round: ForestRound, done: number) => void,
): () => void {
  const head = startOf(events);
  const startMs = performance.now();
  let frame = requestAnimationFrame(function onFrame() {
    const nowMs = performance.now();
    const wanted = Math.ceil((generations * (nowMs - startMs)) / timelapseMs);
    while (!hasReached(head, events, wanted) && performance.now() < nowMs + mostWorkMs) advance(head, events);
    if (head.next < events.length) frame = requestAnimationFrame(onFrame);
    show(head.round as ForestRound, head.next < events.length ? head.moment / (generations + 1) : 1);
  });
  return () => cancelAnimationFrame(frame);
}

interface TimelapseProps {
  round: ForestRound;
  names: PlayerNames;
  /** Undefined until they have been fetched. */
  events: readonly RoundEvent[] | undefined;
}

export function Timelapse({ round, names, events }: TimelapseProps) {
  const [board, setBoard] = useState<Board>();
  const [playing, setPlaying] = useState(false);
  const progress = useRef<HTMLDivElement>(null);
  const due = useElapsed(finalMapMs) && events !== undefined;
  useEffect(() => setPlaying(due && !prefersStillness.peek()), [due]);

  useEffect(() => {
    if (!board) return undefined;
    if (!playing || !events) return board.show({ ...sceneOf(round, names, true), meadows: [] });
    return runThrough(events, round.forest.generation, (moment, done) => {
      board.show({ ...sceneOf(moment, names), forAudience: true, nextMeadows: undefined });
      progress.current?.style.setProperty('scale', `${done} 1`);
      if (done === 1) setPlaying(false);
    });
  }, [board, playing, names.hideLowRanks]);

  return (
    <div class={styles.mapArea} style={{ '--shape': round.forest.width / round.forest.height }}>
      <div class={styles.map}>
        <BoardView
          fit
          label={playing ? t('The round again, in ten seconds') : t('The forest at the end')}
          onReady={setBoard}
        />
        {playing && <div ref={progress} class={styles.progress} />}
        {events && (
          <IconButton
            kind="quiet"
            class={styles.again}
            icon={playing ? 'step' : 'play'}
            label={playing ? t('Skip to the end') : t('See the round again in ten seconds')}
            onClick={() => setPlaying(!playing)}
          />
        )}
      </div>
    </div>
  );
}
