// The census as a list. Choosing a shape lights it up in the forest, and offers to name it.
import { objectName } from '@deerwood/shared/analysis/names';
import { t } from '@deerwood/shared/i18n';
import { mostDeerInCensus } from '@deerwood/shared/lab/shapes';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Icon, PatternIcon } from '../../ui/icon';
import { StateNote } from '../../ui/state-note';
import drawer from '../bench/drawers.module.css';
import type { BenchProps } from '../bench/use-bench';
import { type Census, longestShapeName, type NamedShape, nameShape } from './census';
import styles from './census.module.css';

const rowsAtOnce = 40;

function behaviourOf({ kind, period = 1 }: NamedShape): string {
  switch (kind) {
    case 'still-life':
      return t('Stands still');
    case 'oscillator':
      return t('Repeats every {period, plural, one {step} other {# steps}}', { period });
    case 'spaceship':
      return t('Travels, repeating every {period, plural, one {step} other {# steps}}', { period });
    case 'gun':
      return t('Fires every {period, plural, one {step} other {# steps}}', { period });
    case 'changing':
      return t('Not settled yet');
  }
}

function ShapeRow({ bench, shape }: BenchProps & { shape: NamedShape }) {
  const { key, kind, ownName, count, example } = shape;
  const name = objectName(shape);
  const lit = bench.lit.value === key;
  function light(): void {
    bench.playback.pause();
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
          {ownName ? <bdi translate={false}>{ownName}</bdi> : name} {ownName && <small>{name}</small>}{' '}
          <small>{behaviourOf(shape)}</small>
        </span>{' '}
        {t('× {count, number}', { count })}
      </Button>
      {lit && kind !== 'changing' && (
        <Field
          label={t('Your name for it')}
          maxLength={longestShapeName}
          autocomplete="off"
          value={ownName ?? ''}
          onChange={(typed) => nameShape(key, typed.trimStart())}
        />
      )}
    </li>
  );
}

function ShapeList({ bench, census }: BenchProps & { census: Extract<Census, { kind: 'taken' }> }) {
  const [rows, setRows] = useState(rowsAtOnce);
  const { shapes, generation, current } = census;
  const running = bench.playback.motion.value.kind !== 'paused';
  return (
    <>
      <div>
        <h3>
          {bench.editor.inScratch.value
            ? t('In the scratch space')
            : t('At generation {generation, number}', { generation })}
        </h3>
        <p class={drawer.note}>
          {current || running ? t('Choose a shape to light it up and name it.') : t('Counting…')}
        </p>
        <ul class={styles.shapes}>
          {shapes.slice(0, rows).map((shape) => (
            <ShapeRow key={shape.key} bench={bench} shape={shape} />
          ))}
        </ul>
      </div>
      {shapes.length > rows && (
        <Button onClick={() => setRows(rows + rowsAtOnce)}>
          {t('Show {count, number} more', { count: Math.min(rowsAtOnce, shapes.length - rows) })}
        </Button>
      )}
    </>
  );
}

export function ShapesDrawer({ bench }: BenchProps) {
  useEffect(() => () => (bench.lit.value = undefined), [bench]);
  const census = bench.census.value;
  switch (census.kind) {
    case 'taken':
      return <ShapeList bench={bench} census={census} />;
    case 'empty':
      return <StateNote state="empty">{t('There are no deer to count. Draw some, or press New.')}</StateNote>;
    case 'too-many':
      return (
        <StateNote state="empty">
          {t('A census can count {most, number} deer at most. Let the forest thin out first.', {
            most: mostDeerInCensus,
          })}
        </StateNote>
      );
    case 'needs-pause':
      return <StateNote state="empty">{t('Pause to count the shapes in a forest this big.')}</StateNote>;
    case 'counting':
      return <StateNote state="waiting">{t('Counting…')}</StateNote>;
    case 'failed':
      return (
        <StateNote state="failed" onRetry={bench.retryCensus}>
          {t('The computer could not do this work. Check your connection, then try again.')}
        </StateNote>
      );
  }
}
