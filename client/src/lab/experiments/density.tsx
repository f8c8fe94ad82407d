// The density experiment: its plan, its run and its results.
import { t } from '@deerwood/shared/i18n';
import {
  isAliveAt,
  isChangingAt,
  tenMinutesAt,
  trialCount,
  usualPlan,
} from '@deerwood/shared/lab/experiments/density';
import { Choice, optionsOf } from '../../ui/choice';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { oneOf, useSettings } from '../stored-work';
import { DensityResults } from './density-results';
import styles from './experiments.module.css';
import { JobControls } from './job-controls';
import { useJob } from './jobs';
import { LargeForest } from './large-forest';

const choices = { side: [32, 64, 128], seeds: [5, 20, 100], speed: [1, 2, 8] };
const checks = { side: oneOf(choices.side), seeds: oneOf(choices.seeds), speed: oneOf(choices.speed) };

const headings = (deadline: number) => [
  t('Edges'),
  t('Side'),
  t('Density (%)'),
  t('Seed'),
  t('Deer at the start'),
  t('Original deer that never died'),
  t('Deer at the end'),
  t('Settled at generation'),
  t('Period'),
  t('Alive at generation {deadline}', { deadline }),
  t('Changing at generation {deadline}', { deadline }),
];

export function Density({ storageKey }: { storageKey: string }) {
  const [{ side, seeds, speed }, change] = useSettings(storageKey, { ...usualPlan, speed: 1 }, checks);
  const plan = { side, seeds };
  const job = useJob('densityTrials', storageKey, plan);
  const deadline = tenMinutesAt(speed);

  function changePlan(changes: Partial<typeof plan>): void {
    job.stop();
    change(changes);
  }

  const rows = () => [
    headings(deadline),
    ...job.results.map((trial) => [
      trial.edges,
      side,
      trial.percent,
      trial.seed,
      trial.started,
      trial.survivors,
      trial.population,
      trial.settled?.generation,
      trial.settled?.period,
      Number(isAliveAt(trial, deadline)),
      Number(isChangingAt(trial, deadline)),
    ]),
  ];

  return (
    <>
      <Panel title={t('Grow many forests')} class={layout.stack}>
        <div class={styles.settings}>
          <Choice
            label={t('Forest size')}
            options={optionsOf(choices.side, (each) =>
              t('{width} × {height}', { width: each, height: each }),
            )}
            value={side}
            onChange={(chosen) => changePlan({ side: chosen })}
          />
          <Choice
            label={t('Forests at each density')}
            options={optionsOf(choices.seeds, String)}
            value={seeds}
            onChange={(chosen) => changePlan({ seeds: chosen })}
          />
          <Choice
            label={t('Generations a second')}
            options={optionsOf(choices.speed, String)}
            value={speed}
            onChange={(chosen) => change({ speed: chosen })}
          />
        </div>
        <JobControls
          job={job}
          label={t('Run the experiment')}
          onStart={() => job.start(plan)}
          total={trialCount(plan)}
          notes={{
            empty: t(
              'No forests have been grown with these settings yet. Run the experiment, and their graphs will be here.',
            ),
            waiting: t('Growing the first forests…'),
          }}
          csv={{ name: 'density.csv', rows }}
        />
      </Panel>
      {job.results.length > 0 && <DensityResults trials={job.results} side={side} deadline={deadline} />}
      <LargeForest storageKey={`${storageKey}.large`} />
    </>
  );
}
