// The forest fire: one fire to watch, and hundreds to graph.
import {
  fireCount,
  fireRows,
  fireSide,
  firesPerChance,
  lightFire,
  percentBurnt,
  spreadFire,
  tippingPoint,
} from '@deerwood/shared/lab/experiments/fire';
import { createForest } from '@deerwood/shared/life/forest';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Table } from '../../ui/table';
import { useTicking } from '../../ui/timers';
import { spreadLine } from '../graph/chart';
import { Graph } from '../graph/graph';
import { useJob } from '../jobs/use-job';
import styles from './experiments.module.css';
import { JobControls } from './job-controls';
import { SmallBoard } from './small-board';
import { text as allText } from './text';

const text = allText.fire;
const stepsPerSecond = 20;
/** Green, burning and burnt. They differ in lightness too, for those who cannot tell green from orange. */
const treeStyles = [{ ground: '#3f8a4f' }, { ground: '#ffc233' }, { ground: '#241d1a' }];

function OneFire({ percent, onPercent }: { percent: number; onPercent: (percent: number) => void }) {
  const ground = useMemo(() => createForest({ width: fireSide, height: fireSide }), []);
  const [{ fire, seed }, setLit] = useState(() => ({ fire: lightFire(percent, 0), seed: 0 }));
  const burning = seed > 0 && fire.burning.length > 0;
  useTicking(burning, stepsPerSecond, () => {
    spreadFire(fire);
    setLit({ fire, seed });
  });
  const colouring = { styles: treeStyles, styleAt: (x: number, y: number) => fire.trees[y * fireSide + x]! };
  const outcome = burning ? text.burning : text.out(fire.caught, percentBurnt(fire));

  return (
    <Panel title={text.one} class={layout.stack}>
      <p>{text.rule}</p>
      <div class={layout.row}>
        <label class={styles.slider}>
          {text.chance(percent)}
          <input
            type="range"
            min={0}
            max={100}
            value={percent}
            onInput={(event) => onPercent(event.currentTarget.valueAsNumber)}
          />
        </label>
        <Button
          kind="primary"
          icon="play"
          onClick={() => setLit({ fire: lightFire(percent, seed + 1), seed: seed + 1 })}
        >
          {text.light}
        </Button>
      </div>
      <div class={styles.single}>
        <SmallBoard label={text.picture} scene={{ forest: ground, colouring }} />
      </div>
      <p role="status">
        <b>{seed === 0 ? text.ready : outcome}</b>
      </p>
    </Panel>
  );
}

function EveryChance({ marker }: { marker: number }) {
  const job = useJob('fireTrials');
  const rows = fireRows(job.results);
  const tipping = job.status === 'done' ? tippingPoint(job.results) : undefined;
  const csvRows = () => [
    [text.axis, text.seed, text.burnt],
    ...job.results.map(({ percent, seed, burnt }) => [percent, seed, burnt]),
  ];
  return (
    <Panel title={text.many} class={layout.stack}>
      <p>{text.manyIntro(firesPerChance)}</p>
      <JobControls
        job={job}
        label={text.run}
        onStart={() => job.start()}
        total={fireCount}
        notes={text}
        csv={{ name: 'fire.csv', rows: csvRows }}
      />
      {rows.length > 0 && (
        <Graph
          label={text.burnt}
          xLabel={text.axis}
          yLabel={text.burnt}
          x={rows.map(({ percent }) => percent)}
          xRange={[0, 100]}
          yRange={[0, 104]}
          marker={marker}
          height={260}
          lines={[{ label: text.burnt, colour: 'red', ...spreadLine(rows.map(({ burnt }) => burnt)) }]}
        />
      )}
      <p role="status">{tipping !== undefined && <b>{text.tipping(tipping)}</b>}</p>
      {rows.length > 0 && (
        <details class={styles.numbers}>
          <summary>{allText.table}</summary>
          <Table
            hideTitle
            title={text.burnt}
            headings={[text.axis, ...text.spread]}
            rows={rows.map(({ percent, burnt }) => [
              String(percent),
              ...[burnt.least, burnt.median, burnt.most].map((share) => share.toFixed(1)),
            ])}
          />
        </details>
      )}
    </Panel>
  );
}

export function Fire() {
  const [percent, setPercent] = useState(52);
  return (
    <div class={styles.pair}>
      <OneFire percent={percent} onPercent={setPercent} />
      <EveryChance marker={percent} />
    </div>
  );
}
