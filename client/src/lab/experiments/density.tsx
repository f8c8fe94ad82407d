// The density experiment: its plan, its run and its results.
import {
  isAliveAt,
  isChangingAt,
  tenMinutesAt,
  trialCount,
  usualPlan,
} from '@deerwood/shared/lab/experiments/density';
import { useState } from 'preact/hooks';
import { Choice, optionsOf } from '../../ui/choice';
import layout from '../../ui/layout.module.css';
import { Panel } from '../../ui/panel';
import { useJob } from '../jobs/use-job';
import { DensityResults } from './density-results';
import styles from './experiments.module.css';
import { JobControls } from './job-controls';
import { LargeForest } from './large-forest';
import { text as allText } from './text';

const text = allText.density;

export function Density() {
  const [plan, setPlan] = useState(usualPlan);
  const [speed, setSpeed] = useState(1);
  const job = useJob('densityTrials');
  const ran = job.input?.[0] ?? plan;
  const deadline = tenMinutesAt(speed);

  const rows = () => [
    text.columns(deadline),
    ...job.results.map((trial) => [
      trial.edges,
      ran.side,
      trial.percent,
      trial.seed,
      trial.started,
      trial.survivors,
      trial.population,
      trial.settled?.generation ?? '',
      trial.settled?.period ?? '',
      Number(isAliveAt(trial, deadline)),
      Number(isChangingAt(trial, deadline)),
    ]),
  ];

  return (
    <>
      <Panel title={text.plan} class={layout.stack}>
        <div class={styles.settings}>
          <Choice
            label={text.size}
            options={optionsOf([32, 64, 128], text.side)}
            value={plan.side}
            onChange={(side) => setPlan({ ...plan, side })}
          />
          <Choice
            label={text.seeds}
            options={optionsOf([5, 20, 100], String)}
            value={plan.seeds}
            onChange={(seeds) => setPlan({ ...plan, seeds })}
          />
          <Choice
            label={text.speed}
            options={optionsOf([1, 2, 8], String)}
            value={speed}
            onChange={setSpeed}
          />
        </div>
        <JobControls
          job={job}
          label={text.run}
          onStart={() => job.start(plan)}
          total={trialCount(ran)}
          notes={text}
          csv={{ name: 'density.csv', rows }}
        />
      </Panel>
      {job.results.length > 0 && <DensityResults trials={job.results} side={ran.side} deadline={deadline} />}
      <LargeForest />
    </>
  );
}
