// The time left, the generation, and what is special about this moment.

import { hasForest, type Round, secondsLeft } from '@deerwood/shared/rounds/round';
import type { ReadonlySignal } from '@preact/signals';
import { traitsOf } from '../rounds/traits';
import { classes } from '../ui/classes';
import styles from './clock.module.css';
import { text } from './text';

const lastSeconds = 10;

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export const isEnding = (round: Round): boolean =>
  round.phase === 'running' && secondsLeft(round) <= lastSeconds && !round.paused;

export const momentOf = (round: Round): string | undefined =>
  round.paused ? text.paused : traitsOf(round).announcement(round);

/** Takes the signal, so that only the clock is rendered on every tick. */
export function Clock({
  round: source,
  placed = false,
  class: extra,
}: {
  round: ReadonlySignal<Round | null>;
  /** The viewer has placed their first deer. */
  placed?: boolean;
  class?: string;
}) {
  const round = source.value;
  if (!round) return null;
  const seconds = secondsLeft(round);
  const opening = round.phase === 'opening';
  const moment = opening && placed && !round.paused ? text.placeMore : momentOf(round);
  return (
    <div class={classes(styles.clock, extra)}>
      <div
        role="timer"
        aria-label={text.timeLeft}
        class={classes(styles.time, isEnding(round) && styles.ending)}
      >
        {minutesAndSeconds(seconds)}
      </div>
      {hasForest(round) && round.phase !== 'design' && (
        <div class={styles.generation}>
          {opening ? text.untilStart : text.generation(round.forest.generation)}
        </div>
      )}
      <div role="status" class={styles.moment}>
        {moment && <span key={moment}>{moment}</span>}
      </div>
    </div>
  );
}
