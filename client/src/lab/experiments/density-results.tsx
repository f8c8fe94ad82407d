// What the density experiment found: the lowest density that lasts, graphs with their spread, and the numbers.
import { t } from '@deerwood/shared/i18n';
import {
  bothEdges,
  type DensityRow,
  densityRows,
  lowestLasting,
  type Trial,
} from '@deerwood/shared/lab/experiments/density';
import { useState } from 'preact/hooks';
import { Choice } from '../../ui/choice';
import { formatWholePercent } from '../../ui/format';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import type { Line } from '../graph/chart';
import { spreadLine } from '../graph/chart';
import { Graph } from '../graph/graph';
import styles from './experiments.module.css';

const senses = ['alive', 'changing'] as const;
const senseLabels = [t('Still alive'), t('Still changing')];
const measures = [
  { name: 'survivors', title: t('Original deer that never died'), unit: t('Deer') },
  { name: 'population', title: t('Deer at the end'), unit: t('Deer') },
  { name: 'settledAt', title: t('Time to settle'), unit: t('Generations') },
] as const;
const zooms = [
  { value: 100, label: t('All') },
  { value: 20, label: t('Up to 20%') },
];
const kinds = {
  torus: {
    label: t('Torus'),
    colour: 'gold',
    heading: t('Torus: density'),
    lines: { alive: t('Torus, still alive'), changing: t('Torus, still changing') },
  },
  island: {
    label: t('Island'),
    colour: 'blue',
    heading: t('Island: density'),
    lines: { alive: t('Island, still alive'), changing: t('Island, still changing') },
  },
} as const;

const describePercent = (percent?: number) =>
  percent === undefined ? t('None') : formatWholePercent(percent / 100);

function Numbers({ label, heading, rows }: { label: string; heading: string; rows: DensityRow[] }) {
  return (
    <Table
      hideTitle
      title={label}
      headings={[heading, ...senseLabels, ...measures.map(({ title }) => title)]}
      rows={rows.map((row) => [
        describePercent(row.percent),
        ...senses.map((sense) =>
          t('{done, number} of {total, number}', { done: row[sense], total: row.forests }),
        ),
        ...measures.map(({ name }) => t('{median, number} ({least, number} to {most, number})', row[name])),
      ])}
    />
  );
}

export function DensityResults({
  trials,
  side,
  deadline,
}: {
  trials: Trial[];
  side: number;
  deadline: number;
}) {
  const [zoom, setZoom] = useState(100);
  const groups = bothEdges.map((edges) => {
    const rows = densityRows(trials, edges, deadline);
    return {
      ...kinds[edges],
      rows,
      shown: rows.filter(({ percent }) => percent <= zoom),
    };
  });
  const size = t('{width} × {height}', { width: side, height: side });
  const axis = {
    x: groups[0]!.shown.map(({ percent }) => percent),
    xLabel: t('Density at the start (%)'),
    xRange: [0, zoom] as const,
  };
  const lasting = groups.flatMap(({ lines, colour, shown }) =>
    senses.map(
      (sense): Line => ({
        label: lines[sense],
        colour,
        dashed: sense === 'changing',
        values: shown.map((row) => (100 * row[sense]) / row.forests),
      }),
    ),
  );

  return (
    <>
      <Panel title={t('What is the lowest density that lasts ten minutes?')} class={layout.stack}>
        <div class={styles.pair}>
          <div class={layout.stack}>
            <Table
              class={styles.finding}
              hideTitle
              title={size}
              headings={[size, ...senseLabels]}
              rows={groups.map(({ label, rows }) => [
                label,
                ...senses.map((sense) => describePercent(lowestLasting(rows, sense))),
              ])}
            />
            <p class={layout.quiet}>
              {t(
                'Ten minutes is {deadline, number} generations. A density lasts if at least half of its forests do. A forest that only stands still or repeats is alive, but no longer changing.',
                { deadline },
              )}
            </p>
            <Choice label={t('Densities shown')} options={zooms} value={zoom} onChange={setZoom} />
          </div>
          <Graph
            {...axis}
            label={t('What is the lowest density that lasts ten minutes?')}
            yLabel={t('Forests (%)')}
            yRange={[0, 104]}
            lines={lasting}
            height={240}
          />
        </div>
      </Panel>
      <p class={layout.quiet}>
        {t('In the graphs below, a line is the middle forest. Its band goes from the lowest to the highest.')}
      </p>
      <div class={styles.graphs}>
        {measures.map(({ name, title, unit }) => (
          <Panel key={name} title={title}>
            <Graph
              {...axis}
              label={title}
              yLabel={unit}
              lines={groups.map(({ label, colour, shown }) => ({
                label,
                colour,
                ...spreadLine(shown.map((row) => row[name])),
              }))}
            />
          </Panel>
        ))}
      </div>
      <details class={styles.numbers}>
        <summary>{t('Show the numbers')}</summary>
        {groups.map(({ label, heading, rows }) => (
          <Numbers key={label} label={label} heading={heading} rows={rows} />
        ))}
      </details>
    </>
  );
}
