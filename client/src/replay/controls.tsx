// Play, pause, step, scrub and speed, by pointer and by key.

import { useEffect, useRef } from 'preact/hooks';
import { projectionOf } from '../rounds/projections';
import { IconButton } from '../ui/button';
import { KeyHelp } from '../ui/key-help';
import { useKeys } from '../ui/keys';
import { Select } from '../ui/select';
import { type Playback, speeds } from './playback';
import styles from './replay.module.css';
import { text } from './text';

export function Controls({ playback }: { playback: Playback }) {
  const { lastMoment, wanted, playing, speed, shown, goTo, step, toggle, shiftSpeed } = playback;
  const bar = useRef<HTMLElement>(null);
  // With the focus on it, the space bar plays and pauses from the start.
  useEffect(() => bar.current!.querySelectorAll('button')[1]!.focus({ preventScroll: true }), []);
  useKeys({
    k: toggle,
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    home: () => goTo(0),
    end: () => goTo(lastMoment),
    '[': () => shiftSpeed(-1),
    ']': () => shiftSpeed(1),
  });
  const { round } = shown.value;
  const name = projectionOf(round).nameOfMoment(round, lastMoment);
  const idle = wanted.value === lastMoment ? text.again : text.play;

  return (
    <section ref={bar} class={styles.controls} aria-label={text.controls}>
      <div class={styles.buttons}>
        <IconButton icon="stepBack" label={text.back} onClick={() => step(-1)} />
        <IconButton
          kind="primary"
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? text.pause : idle}
          onClick={toggle}
        />
        <IconButton icon="step" label={text.onward} onClick={() => step(1)} />
      </div>
      <input
        type="range"
        class={styles.scrubber}
        aria-label={text.scrubber}
        aria-valuetext={name}
        max={lastMoment}
        value={wanted.value}
        onFocus={() => step(0)}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => (key === ' ' || key === 'k') && toggle()}
      />
      <p class={styles.moment}>{name}</p>
      <Select
        label={text.speed}
        hideLabel
        options={speeds.map((value) => ({ value, label: text.times(value) }))}
        value={speed.value}
        onChange={(value) => (speed.value = value)}
      />
      <KeyHelp keys={text.keys} />
    </section>
  );
}
