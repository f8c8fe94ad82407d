// The census as a list. Choosing a shape lights it up in the forest, and offers to name it.
import { mostDeerInCensus } from '@deerwood/shared/lab/shapes';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Icon, PatternIcon } from '../../ui/icon';
import { StateNote } from '../../ui/state-note';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { text as labText } from '../text';
import { longestShapeName, mostDeerWhileRunning, type NamedShape, nameShape } from './census';

const words = text.shapes;
const rowsAtOnce = 40;

function ShapeRow({ bench, shape }: BenchProps & { shape: NamedShape }) {
  const { key, kind, period, name, ownName, count, example } = shape;
  const lit = bench.lit.value === key;
  function light(): void {
    bench.playback.pause();
    bench.editor.visit('forest');
    bench.lit.value = lit ? undefined : key;
  }
  return (
    <li>
      <Button kind="bare" class={styles.shape} aria-pressed={lit} onClick={light}>
        {kind === 'changing' || example.length === 0 ? (
          <Icon name="help" size="2em" />
        ) : (
          <PatternIcon cells={example} />
        )}
        <span>
          {ownName ?? name}{' '}
          <small>{[ownName && name, words.kinds[kind](period)].filter(Boolean).join(' · ')}</small>
        </span>{' '}
        {words.count(count)}
      </Button>
      {lit && kind !== 'changing' && (
        <Field
          label={words.ownName}
          maxLength={longestShapeName}
          autocomplete="off"
          value={ownName ?? ''}
          onChange={(typed) => nameShape(key, typed.trimStart())}
        />
      )}
    </li>
  );
}

function Standing({ bench }: BenchProps) {
  const [census, deer] = [bench.census.value, bench.population.value];
  const running = bench.playback.motion.value.kind !== 'paused';
  if (deer === 0) return <StateNote state="empty">{words.none}</StateNote>;
  if (deer > mostDeerInCensus) return <StateNote state="empty">{words.tooMany(mostDeerInCensus)}</StateNote>;
  if (deer > mostDeerWhileRunning && running) return <StateNote state="empty">{words.waits}</StateNote>;
  switch (census.kind) {
    case 'awaited':
      return <StateNote state="waiting">{words.counting}</StateNote>;
    case 'failed':
      return (
        <StateNote state="failed" onRetry={census.retry}>
          {labText.workFailed}
        </StateNote>
      );
    case 'taken':
      return <p class={styles.note}>{census.current || running ? words.about : words.counting}</p>;
  }
}

export function ShapesDrawer({ bench }: BenchProps) {
  const [rows, setRows] = useState(rowsAtOnce);
  useEffect(() => () => (bench.lit.value = undefined), [bench]);
  const census = bench.census.value;
  const { shapes = [], generation = 0 } = census.kind === 'taken' ? census : {};
  return (
    <>
      <Standing bench={bench} />
      {shapes.length > 0 && (
        <div>
          <h3>{words.asOf(generation)}</h3>
          <ul class={styles.shapes}>
            {shapes.slice(0, rows).map((shape) => (
              <ShapeRow key={shape.key} bench={bench} shape={shape} />
            ))}
          </ul>
        </div>
      )}
      {shapes.length > rows && (
        <Button onClick={() => setRows(rows + rowsAtOnce)}>
          {words.more(Math.min(rowsAtOnce, shapes.length - rows))}
        </Button>
      )}
    </>
  );
}
