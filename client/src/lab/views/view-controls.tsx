// The drawer that chooses a view, and the legend that explains it.
import { t } from '@deerwood/shared/i18n';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { tonesOf } from '../../board/inks';
import type { CellStyle } from '../../board/scene';
import { Button } from '../../ui/button';
import { KeyDetails } from '../../ui/key-help';
import { Deer } from '../../ui/logo';
import { theme } from '../../ui/theme';
import { shortcutList } from '../bench/shortcuts';
import type { BenchProps } from '../bench/use-bench';
import { ageColours, fateStyles, viewNames } from './views';
import styles from './views.module.css';

const views = {
  deer: { name: t('Deer'), about: t('The forest as it is.') },
  age: { name: t('Age'), about: t('How many generations each deer has survived.') },
  next: { name: t('What happens next'), about: t('Who will be born, and who will die.') },
  bits: { name: t('Ones and zeros'), about: t('What the computer keeps: 1 for a deer, 0 for none.') },
  neighbours: { name: t('Neighbour counts'), about: t('How many deer touch each cell.') },
};
const ageLabels = [t('Newborn'), '1', '2+', '4+', '8+', '16+', '32+'];
const fateLabels = {
  born: t('Born'),
  survives: t('Survives'),
  lonely: t('Lonely'),
  overcrowded: t('Overcrowded'),
};

export function ViewDrawer({ bench: { view } }: BenchProps) {
  const group = useId();
  return (
    <>
      <fieldset class={styles.views}>
        <legend class="visually-hidden">{t('Show')}</legend>
        {viewNames.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={view.value === name}
              onChange={() => (view.value = name)}
            />
            <span>
              <b>{views[name].name}</b> <small>{views[name].about}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <KeyDetails keys={shortcutList} />
    </>
  );
}

const readablePx = { least: 9, easily: 24 };

function Swatches({ entries }: { entries: [label: string, style: CellStyle][] }) {
  return (
    <p class={styles.legend}>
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
  const view = bench.lit.value ? undefined : bench.view.value;
  if (view === 'age') {
    return <Swatches entries={ageColours[theme.value].map((deer, step) => [ageLabels[step]!, { deer }])} />;
  }
  if (view !== 'next') return null;
  const fates = Object.keys(fateLabels) as (keyof typeof fateLabels)[];
  return <Swatches entries={fates.map((fate) => [fateLabels[fate], fateStyles[theme.value][fate]])} />;
}

/** Offered while a view's numbers are too small to read. */
export function ZoomToRead({ bench }: BenchProps) {
  const [view, board] = [bench.view.value, bench.board.value];
  const [readable, setReadable] = useState(true);
  useLayoutEffect(() => board?.onPaint(({ cellSize }) => setReadable(cellSize >= readablePx.least)), [board]);
  if (readable || bench.lit.value || (view !== 'bits' && view !== 'neighbours')) return null;
  return (
    <Button icon="plus" onClick={() => board?.camera.zoomBy(readablePx.easily / board.camera.pose.zoom)}>
      {t('Zoom in to read the numbers')}
    </Button>
  );
}
