// The last seconds of a round, counted down large over the forest.
import { type Round, secondsLeft } from '@deerwood/shared/rounds/round';
import type { ReadonlySignal } from '@preact/signals';
import { isEnding } from './clock';
import styles from './finale.module.css';

/** Fills its positioned parent. A screen reader has the clock, so this is hidden from it. */
export function Finale({ round: source }: { round: ReadonlySignal<Round | null> }) {
  const round = source.value;
  if (!round || !isEnding(round)) return null;
  const seconds = secondsLeft(round);
  return (
    <div class={styles.finale} aria-hidden="true">
      <span key={seconds} data-seconds={seconds} />
    </div>
  );
}
