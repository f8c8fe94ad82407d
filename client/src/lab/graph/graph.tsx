// A line graph with a key beneath it. A line may have a band around it, to show a spread.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { useImport } from '../../ui/lazy';
import { StateNote } from '../../ui/state-note';
import { type Chart, inFull, inkOf, usualHeightPx, type Values } from './chart';
import styles from './graph.module.css';

/** Fetched apart from the page, because uPlot throws as it loads if the browser names no valid language. */
const loadPlot = () => import('./plot');
// It is asked for at once, so that the first graph need not wait. That graph reports any failure.
loadPlot().catch(() => {});

export function Graph(chart: Chart) {
  const { xLabel, x, xEnd, lines, height = usualHeightPx } = chart;
  const code = useImport(loadPlot);
  const [index, setIndex] = useState<number | undefined>(undefined);
  function reading(low: Values, high = low) {
    const [from, to] = index === undefined ? [] : [low[index], high[index]];
    if (typeof from !== 'number' || typeof to !== 'number') return undefined;
    return <b>{from === to ? inFull.format(from) : t('{from, number} to {to, number}', { from, to })}</b>;
  }
  return (
    <figure class={styles.graph}>
      <div class={styles.room} style={{ minHeight: `${height}px` }}>
        {code === undefined && <StateNote state="waiting">{t('Drawing the graph…')}</StateNote>}
        {code === 'failed' && (
          <StateNote state="failed">
            {t('The graph did not load. The rest of the Lab still works.')}
          </StateNote>
        )}
        {typeof code === 'object' && <code.Plot chart={chart} onPoint={setIndex} />}
      </div>
      <figcaption>
        {lines.map((line) => (
          <span key={line.label}>
            <i
              style={{ borderBlockStart: `3px ${line.dashed ? 'dashed' : 'solid'} ${inkOf(line.colour)}` }}
            />
            {line.label} {xEnd && line.band ? reading(line.band.low, line.band.high) : reading(line.values)}
          </span>
        ))}
        {reading(x) && (
          <span>
            {xLabel} {reading(x, xEnd)}
          </span>
        )}
      </figcaption>
    </figure>
  );
}
