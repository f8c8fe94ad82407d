// One forest of a million cells, thinning out towards the density that others have published.
import { largeForest, publishedPercent, readingCount } from '@deerwood/shared/lab/experiments/density';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { Graph } from '../graph/graph';
import { useJob } from '../jobs/use-job';
import { JobControls } from './job-controls';
import { text as allText } from './text';

const text = allText.large;

export function LargeForest() {
  const job = useJob('thinningOut');
  const { results } = job;
  const seed = job.input?.[0] ?? 0;
  const last = results.at(-1);
  const rows = () => [
    [allText.generation, text.axis],
    ...results.map(({ generation, percent }) => [generation, percent]),
  ];
  return (
    <Panel title={text.title} class={layout.stack}>
      <p>{text.intro}</p>
      <JobControls
        job={job}
        label={last ? text.again : text.run}
        onStart={() => job.start(seed + 1)}
        total={readingCount}
        notes={text}
        csv={{ name: 'large-forest.csv', rows }}
      />
      <p role="status">
        {last && job.status !== 'running' && <b>{text.result(last.percent, last.generation, seed)}</b>}
      </p>
      {last && (
        <Graph
          label={text.title}
          xLabel={allText.generation}
          yLabel={text.axis}
          x={results.map(({ generation }) => generation)}
          xRange={[0, largeForest.generations]}
          lines={[
            { label: text.ours, colour: 'gold', values: results.map(({ percent }) => percent) },
            {
              label: text.published,
              colour: 'grey',
              dashed: true,
              values: results.map(() => publishedPercent),
            },
          ]}
        />
      )}
    </Panel>
  );
}
