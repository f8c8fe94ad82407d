// One forest of a million cells, thinning out towards the density that others have published.
import { t } from '@deerwood/shared/i18n';
import { largeForest, publishedPercent, readingCount } from '@deerwood/shared/lab/experiments/density';
import { largestSeed } from '@deerwood/shared/set-up/set-up';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { inFull } from '../graph/chart';
import { Graph } from '../graph/graph';
import { useSettings, wholeUpTo } from '../stored-work';
import { JobControls } from './job-controls';
import { useJob } from './jobs';

export function LargeForest({ storageKey }: { storageKey: string }) {
  const [{ seed }, change] = useSettings(storageKey, { seed: 1 }, { seed: wholeUpTo(largestSeed) });
  const job = useJob('thinningOut', storageKey, seed);
  const { results } = job;
  const last = results.at(-1);
  function grow(): void {
    const next = last ? seed + 1 : seed;
    change({ seed: next });
    job.start(next);
  }
  const rows = () => [
    [t('Generation'), t('Cells with deer (%)')],
    ...results.map(({ generation, percent }) => [generation, percent]),
  ];
  return (
    <Panel title={t('One enormous forest')} class={layout.stack}>
      <p>
        {t(
          'Scientists have found that a huge random forest thins out until about {percent, number}% of its cells hold deer. Check them, with a million cells.',
          { percent: publishedPercent },
        )}
      </p>
      <JobControls
        job={job}
        label={last ? t('Grow another') : t('Grow a million cells')}
        onStart={grow}
        total={readingCount}
        notes={{ waiting: t('Sowing a million cells…') }}
        csv={{ name: 'large-forest.csv', rows }}
      />
      <p role="status">
        {last && job.status !== 'running' && (
          <b>
            {t('Seed {seed}, generation {generation, number}: {percent}% of the cells hold deer.', {
              seed,
              generation: last.generation,
              percent: inFull.format(last.percent),
            })}
          </b>
        )}
      </p>
      {last && (
        <Graph
          label={t('One enormous forest')}
          xLabel={t('Generation')}
          yLabel={t('Cells with deer (%)')}
          x={results.map(({ generation }) => generation)}
          xRange={[0, largeForest.generations]}
          lines={[
            { label: t('This forest'), colour: 'gold', values: results.map(({ percent }) => percent) },
            {
              label: t('What scientists found'),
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
