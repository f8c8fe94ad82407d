// What the density experiment found: the lowest density that lasts, graphs with their spread, and the numbers.
import {
  bothEdges,
  type DensityRow,
  densityRows,
  lowestLasting,
  type Trial,
} from '@deerwood/shared/lab/experiments/density';
import { useState } from 'preact/hooks';
import { Choice } from '../../ui/choice';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import type { Line } from '../graph/chart';
import { spreadLine } from '../graph/chart';
import { Graph } from '../graph/graph';
import styles from './experiments.module.css';
import { text as allText } from './text';

const text = allText.density;
const senses = ['alive', 'changing'] as const;
const measures = ['survivors', 'population', 'settledAt'] as const;
const zooms = [100, 20] as const;
const colours = { torus: 'gold', island: 'blue' } as const;

function Numbers({ name, rows }: { name: string; rows: DensityRow[] }) {
  return (
    <Table
      hideTitle
      title={name}
      headings={[
        `${name}: ${text.start.toLowerCase()}`,
        ...Object.values(text.senses),
        ...measures.map((measure) => text.measures[measure].title),
      ]}
      rows={rows.map((row) => [
        text.lowest(row.percent),
        ...senses.map((sense) => text.outOf(row[sense], row.forests)),
        ...measures.map((measure) => text.range(row[measure].median, row[measure].least, row[measure].most)),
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
  const [zoom, setZoom] = useState<number>(zooms[0]);
  const groups = bothEdges.map((edges) => {
    const rows = densityRows(trials, edges, deadline);
    return {
      label: allText.edges[edges],
      colour: colours[edges],
      rows,
      shown: rows.filter(({ percent }) => percent <= zoom),
    };
  });
  const axis = {
    x: groups[0]!.shown.map(({ percent }) => percent),
    xLabel: text.axis,
    xRange: [0, zoom] as const,
  };
  const lasting = groups.flatMap(({ label, colour, shown }) =>
    senses.map(
      (sense): Line => ({
        label: text.line(label, text.senses[sense]),
        colour,
        dashed: sense === 'changing',
        values: shown.map((row) => (100 * row[sense]) / row.forests),
      }),
    ),
  );

  return (
    <>
      <Panel title={text.question} class={layout.stack}>
        <div class={styles.pair}>
          <div class={layout.stack}>
            <Table
              class={styles.finding}
              hideTitle
              title={text.side(side)}
              headings={[text.side(side), ...Object.values(text.senses)]}
              rows={groups.map(({ label, rows }) => [
                label,
                ...senses.map((sense) => text.lowest(lowestLasting(rows, sense))),
              ])}
            />
            <p class={layout.quiet}>{text.meaning(deadline)}</p>
            <Choice
              label={text.zoom}
              options={zooms.map((value) => ({ value, label: text.zooms[value] }))}
              value={zoom}
              onChange={setZoom}
            />
          </div>
          <Graph
            {...axis}
            label={text.question}
            yLabel={text.share}
            yRange={[0, 104]}
            lines={lasting}
            height={240}
          />
        </div>
      </Panel>
      <p class={layout.quiet}>{text.spread}</p>
      <div class={styles.graphs}>
        {measures.map((measure) => (
          <Panel key={measure} title={text.measures[measure].title}>
            <Graph
              {...axis}
              label={text.measures[measure].title}
              yLabel={text.measures[measure].unit}
              lines={groups.map(({ label, colour, shown }) => ({
                label,
                colour,
                ...spreadLine(shown.map((row) => row[measure])),
              }))}
            />
          </Panel>
        ))}
      </div>
      <details class={styles.numbers}>
        <summary>{allText.table}</summary>
        {groups.map(({ label, rows }) => (
          <Numbers key={label} name={label} rows={rows} />
        ))}
      </details>
    </>
  );
}
