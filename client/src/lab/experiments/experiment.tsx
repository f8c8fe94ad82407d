// An experiment by its id, for its own page and for the lessons that use it.

import type { ExperimentId } from '@deerwood/shared/lab/experiments/trials';
import type { ComponentType } from 'preact';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { timesForgotten } from '../stored-work';
import { Chaos } from './chaos';
import { Density } from './density';
import styles from './experiments.module.css';
import { Fire } from './fire';
import { RandomNumbers } from './random-numbers';

const components: Record<ExperimentId, ComponentType<{ storageKey: string }>> = {
  density: Density,
  chaos: Chaos,
  fire: Fire,
  'random-numbers': RandomNumbers,
};

/** Its settings and results are kept under `storageKey`, which several experiments can share. */
export function Experiment({ id, storageKey }: { id: ExperimentId; storageKey: string }) {
  const Component = components[id];
  return (
    <div class={classes(layout.stack, styles.experiment)}>
      <Component key={timesForgotten(storageKey)} storageKey={`${storageKey}.${id}`} />
    </div>
  );
}
