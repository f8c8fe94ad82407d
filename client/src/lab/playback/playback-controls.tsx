// The controls of time: run, step, reset, speed, the scrubber and the jump to a generation.
import { t } from '@deerwood/shared/i18n';
import { lastGeneration } from '@deerwood/shared/set-up/set-up';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { formatNumber } from '../../ui/format';
import { runOrPause, stepBack } from '../bench/commands';
import { icons } from '../bench/icons';
import type { BenchProps } from '../bench/use-bench';
import { parseWhole } from '../set-up/parsed-field';
import { speeds } from './playback';
import styles from './playback-controls.module.css';

/** The scrubber reaches at least this far, so that there is a future to drag into. */
const leastSpan = 100;

const describeSpeed = (speed: number) =>
  speed === Infinity ? t('Flat out') : t('{speed, number} a second', { speed });

export function PlaybackControls({ bench }: BenchProps) {
  const { playback, editor } = bench;
  return (
    <section class={styles.controls} aria-label={t('Time')}>
      <div class={styles.buttons}>
        <IconButton icon={icons.reset} label={t('Reset to the set-up')} onClick={editor.reset} />
        <IconButton icon="stepBack" label={t('Step back')} onClick={() => stepBack(bench)} />
        <RunButton bench={bench} />
        <IconButton icon="step" label={t('Step')} onClick={() => playback.step()} />
      </div>
      <Counts bench={bench} />
      <Scrubber bench={bench} />
      <Speed bench={bench} />
      {bench.dialog.value === 'jump' && <JumpDialog bench={bench} />}
    </section>
  );
}

function RunButton({ bench }: BenchProps) {
  const running = bench.playback.motion.value.kind === 'running';
  return (
    <Button
      kind="primary"
      size="large"
      class={styles.run}
      icon={running ? 'pause' : 'play'}
      onClick={() => runOrPause(bench)}
    >
      <span>{running ? t('Pause') : t('Run')}</span>
    </Button>
  );
}

function Counts({ bench }: BenchProps) {
  return (
    <div class={styles.counts}>
      <button
        type="button"
        title={t('Jump to a generation')}
        aria-haspopup="dialog"
        onClick={() => (bench.dialog.value = 'jump')}
      >
        <small>{t('Generation')}</small> <b>{formatNumber(bench.generation.value)}</b>
      </button>
      <p>
        <small>{t('Deer')}</small> <b>{formatNumber(bench.editor.population.value)}</b>
      </p>
    </div>
  );
}

function Scrubber({ bench: { playback } }: BenchProps) {
  const { start, snapshot } = playback.shown.value;
  const motion = playback.motion.value;
  return (
    <input
      type="range"
      class={styles.scrubber}
      aria-label={t('Move through time')}
      min={start.generation}
      max={Math.max(snapshot.reached, start.generation + leastSpan)}
      value={motion.kind === 'seeking' ? motion.to : snapshot.generation}
      onPointerDown={playback.pause}
      onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}

function Speed({ bench: { speed } }: BenchProps) {
  return (
    <label class={styles.speed}>
      <small>
        {t('Speed')} <b aria-hidden="true">{describeSpeed(speed.value)}</b>
      </small>
      <input
        type="range"
        max={speeds.length - 1}
        value={speeds.indexOf(speed.value)}
        aria-valuetext={describeSpeed(speed.value)}
        onInput={(event) => (speed.value = speeds[event.currentTarget.valueAsNumber]!)}
      />
    </label>
  );
}

function JumpDialog({ bench: { playback, dialog } }: BenchProps) {
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const least = playback.shown.peek().start.generation;
  const close = () => (dialog.value = undefined);
  function jump(event: Event): void {
    event.preventDefault();
    const to = parseWhole(typed, least, lastGeneration);
    setRefusal(to.ok ? undefined : to.error);
    if (!to.ok) return;
    playback.goTo(to.value);
    close();
  }
  return (
    <Dialog title={t('Jump to a generation')} onClose={close}>
      <form onSubmit={jump}>
        <Field
          label={t('Generation')}
          inputMode="numeric"
          autocomplete="off"
          autofocus
          value={typed}
          onChange={setTyped}
          error={refusal}
        >
          <Button kind="primary" type="submit" class={styles.go}>
            {t('Jump')}
          </Button>
        </Field>
      </form>
    </Dialog>
  );
}
