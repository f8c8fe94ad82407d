// What lies over the forest to explain a view: the key to its colours, or a way to zoom in on its numbers.
import { useLayoutEffect, useState } from 'preact/hooks';
import { tonesOf } from '../../board/inks';
import type { CellStyle } from '../../board/scene';
import { Button } from '../../ui/button';
import { Deer } from '../../ui/logo';
import { theme } from '../../ui/theme';
import styles from './bars.module.css';
import type { BenchProps } from './bench';
import { text } from './text';
import { ageColours, fateStyles } from './views';

const words = text.view;
const readablePx = { least: 9, easily: 24 };

function Swatches({ entries }: { entries: [label: string, style: CellStyle][] }) {
  return (
    <p class={styles.key}>
      {entries.map(([label, { deer, ground = tonesOf[theme.value].ground }]) => (
        <span key={label}>
          <i style={{ color: deer, background: ground }}>{deer && <Deer size="1em" />}</i>
          {label}
        </span>
      ))}
    </p>
  );
}

export function ViewKey({ bench }: BenchProps) {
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
