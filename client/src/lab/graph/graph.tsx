// A line graph with a key beneath it. A line may have a band around it, to show a spread.
import { useState } from 'preact/hooks';
import { useImport } from '../../ui/lazy';
import { StateNote } from '../../ui/state-note';
import { text } from '../text';
import { type Chart, inFull, inkOf, usualHeightPx, type Values } from './chart';
import styles from './graph.module.css';

/** Fetched apart from the page, because uPlot throws as it loads if the browser names no valid language. */
const loadPlot = () => import('./plot');
// It is asked for at once, so that the first graph need not wait. That graph reports any failure.
loadPlot().catch(() => {});

export function Graph(chart: Chart) {
  const { xLabel, x, lines, height = usualHeightPx } = chart;
  const code = useImport(loadPlot);
  const [index, setIndex] = useState<number | undefined>(undefined);
  const reading = (values: Values) => {
    const value = index === undefined ? undefined : values[index];
    return typeof value === 'number' && <b>{inFull.format(value)}</b>;
  };
  return (
    <figure class={styles.graph}>
      <div class={styles.room} style={{ minHeight: `${height}px` }}>
        {code === undefined && <StateNote state="waiting">{text.graph.loading}</StateNote>}
        {code === 'failed' && <StateNote state="failed">{text.graph.failed}</StateNote>}
        {typeof code === 'object' && <code.Plot chart={chart} onPoint={setIndex} />}
      </div>
      <figcaption>
        {lines.map((line) => (
          <span key={line.label}>
            <i style={{ borderTop: `3px ${line.dashed ? 'dashed' : 'solid'} ${inkOf(line.colour)}` }} />
            {line.label} {reading(line.values)}
          </span>
        ))}
        {reading(x) && (
          <span>
            {xLabel} {reading(x)}
          </span>
        )}
      </figcaption>
    </figure>
  );
}
