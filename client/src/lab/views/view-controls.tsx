// The drawer that chooses a view, and the legend that explains it over the forest.
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { tonesOf } from '../../board/inks';
import type { CellStyle } from '../../board/scene';
import { Button } from '../../ui/button';
import { KeyDetails } from '../../ui/key-help';
import { Deer } from '../../ui/logo';
import { theme } from '../../ui/theme';
import bars from '../bench/bars.module.css';
import styles from '../bench/drawers.module.css';
import { text } from '../bench/text';
import type { BenchProps } from '../bench/use-bench';
import { ageColours, fateStyles, viewNames } from './views';

const words = text.view;

export function ViewDrawer({ bench: { view } }: BenchProps) {
  const group = useId();
  return (
    <>
      <fieldset class={styles.views}>
        <legend class="visually-hidden">{words.label}</legend>
        {viewNames.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={view.value === name}
              onChange={() => (view.value = name)}
            />
            <span>
              <b>{words.names[name]}</b> <small>{words.about[name]}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <KeyDetails keys={words.shortcuts} />
    </>
  );
}

const readablePx = { least: 9, easily: 24 };

function Swatches({ entries }: { entries: [label: string, style: CellStyle][] }) {
  return (
    <p class={bars.key}>
      {entries.map(([label, { deer, ground = tonesOf[theme.value].ground }]) => (
        <span key={label}>
          <i style={{ color: deer, background: ground }}>{deer && <Deer size="1em" />}</i>
          {label}
        </span>
      ))}
    </p>
  );
}

export function ViewLegend({ bench }: BenchProps) {
  const [view, board] = [bench.view.value, bench.board.value];
  const [readable, setReadable] = useState(true);
  useLayoutEffect(() => board?.onPaint(({ cellSize }) => setReadable(cellSize >= readablePx.least)), [board]);
  if (bench.lit.value) return null;
  if (view === 'age') {
    return <Swatches entries={ageColours[theme.value].map((deer, step) => [words.ages[step]!, { deer }])} />;
  }
  if (view === 'next') {
    const fates = Object.keys(words.fates) as (keyof typeof words.fates)[];
    return <Swatches entries={fates.map((fate) => [words.fates[fate], fateStyles[theme.value][fate]])} />;
  }
  if (view === 'deer' || readable) return null;
  return (
    <Button icon="plus" onClick={() => board?.camera.zoomBy(readablePx.easily / board.camera.pose.zoom)}>
      {words.zoomIn}
    </Button>
  );
}
