// Play, pause, step, scrub and speed, by pointer and by key.

import { t } from '@deerwood/shared/i18n';
import { useEffect, useRef } from 'preact/hooks';
import { projectionOf } from '../rounds/projections';
import { IconButton } from '../ui/button';
import { KeyHelp } from '../ui/key-help';
import { useKeys } from '../ui/keys';
import { Select } from '../ui/select';
import { type Playback, speeds } from './playback';
import styles from './replay.module.css';

const keys = [
  ['K', t('Play or pause')],
  ['← →', t('Step back or on')],
  [t('Home, End'), t('Go to the start or the end')],
  ['[ ]', t('Slower or faster')],
  [t('Page Up, Page Down'), t('On the slider: jump on or back')],
] as const;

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
  const idle = wanted.value === lastMoment ? t('Play again (K)') : t('Play (K)');

  return (
    <section ref={bar} class={styles.controls} aria-label={t('Replay controls')}>
      <div class={styles.buttons}>
        <IconButton icon="stepBack" label={t('Step back (←)')} onClick={() => step(-1)} />
        <IconButton
          kind="primary"
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? t('Pause (K)') : idle}
          onClick={toggle}
        />
        <IconButton icon="step" label={t('Step on (→)')} onClick={() => step(1)} />
      </div>
      <input
        type="range"
        class={styles.scrubber}
        aria-label={t('Moment of the round')}
        aria-valuetext={name}
        max={lastMoment}
        value={wanted.value}
        onFocus={() => step(0)}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => (key === ' ' || key === 'k') && toggle()}
      />
      <p class={styles.moment}>{name}</p>
      <Select
        label={t('Speed')}
        hideLabel
        options={speeds.map((value) => ({ value, label: t('× {speed, number}', { speed: value }) }))}
        value={speed.value}
        onChange={(value) => (speed.value = value)}
      />
      <KeyHelp keys={keys} />
    </section>
  );
}
