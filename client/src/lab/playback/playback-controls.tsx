// The controls of time: run, step, reset, speed, the scrubber and the jump to a generation.
import { parseWhole } from '@deerwood/shared/lab/parse-whole';
import { lastGeneration } from '@deerwood/shared/set-up/set-up';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { runOrPause, stepBack } from '../bench/commands';
import { icons } from '../bench/icons';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { figure } from '../text';
import { speeds } from './playback';
import styles from './playback-controls.module.css';

/** The scrubber reaches at least this far, so that there is a future to drag into. */
const leastSpan = 100;

export function PlaybackControls({ bench }: BenchProps) {
  const { playback, editor } = bench;
  return (
    <section class={styles.transport} aria-label={text.transport}>
      <div class={styles.buttons}>
        <IconButton icon={icons.reset} label={text.reset} onClick={editor.reset} />
        <IconButton icon="stepBack" label={text.stepBack} onClick={() => stepBack(bench)} />
        <RunButton bench={bench} />
        <IconButton icon="step" label={text.step} onClick={() => playback.step()} />
      </div>
      <Counts bench={bench} />
      <Scrubber bench={bench} />
      <Speed bench={bench} />
      {bench.jumping.value && <JumpDialog bench={bench} />}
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
      {running ? text.pause : text.run}
    </Button>
  );
}

function Counts({ bench }: BenchProps) {
  return (
    <div class={styles.counts}>
      <button
        type="button"
        title={text.jump.title}
        aria-haspopup="dialog"
        onClick={() => (bench.jumping.value = true)}
      >
        <small>{text.generation}</small> <b>{figure(bench.generation.value)}</b>
      </button>
      <p>
        <small>{text.deer}</small> <b>{figure(bench.population.value)}</b>
      </p>
    </div>
  );
}

function Scrubber({ bench: { playback } }: BenchProps) {
  const { start, moment } = playback.shown.value;
  const motion = playback.motion.value;
  return (
    <input
      type="range"
      class={styles.scrubber}
      aria-label={text.scrub}
      min={start.generation}
      max={Math.max(moment.reached, start.generation + leastSpan)}
      value={motion.kind === 'seeking' ? motion.to : moment.generation}
      onPointerDown={playback.pause}
      onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}

function Speed({ bench: { speed } }: BenchProps) {
  return (
    <label class={styles.speed}>
      <small>
        {text.speed} <b aria-hidden="true">{text.speedOf(speed.value)}</b>
      </small>
      <input
        type="range"
        max={speeds.length - 1}
        value={speeds.indexOf(speed.value)}
        aria-valuetext={text.speedOf(speed.value)}
        onInput={(event) => (speed.value = speeds[event.currentTarget.valueAsNumber]!)}
      />
    </label>
  );
}

function JumpDialog({ bench: { playback, jumping } }: BenchProps) {
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const least = playback.shown.peek().start.generation;
  const close = () => (jumping.value = false);
  function jump(event: Event): void {
    event.preventDefault();
    const to = parseWhole(typed, least, lastGeneration);
    setRefused(to === undefined);
    if (to === undefined) return;
    playback.goTo(to);
    close();
  }
  return (
    <Dialog title={text.jump.title} onClose={close}>
      <form onSubmit={jump}>
        <Field
          label={text.generation}
          inputMode="numeric"
          autocomplete="off"
          autofocus
          value={typed}
          onChange={setTyped}
          error={refused ? text.wholeNumber(least, lastGeneration) : undefined}
        >
          <Button kind="primary" type="submit" class={styles.go}>
            {text.jump.go}
          </Button>
        </Field>
      </form>
    </Dialog>
  );
}
