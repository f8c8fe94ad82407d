// An experiment by its id, for its own page and for the lessons that use it.
import type { ExperimentId } from '@deerwood/shared/lessons/lesson';
import type { ComponentType } from 'preact';
import { classes } from '../../ui/classes';
import layout from '../../ui/layout.module.css';
import { Chaos } from './chaos';
import { Density } from './density';
import styles from './experiments.module.css';
import { Fire } from './fire';
import { RandomNumbers } from './random-numbers';

const components: Record<ExperimentId, ComponentType> = {
  density: Density,
  chaos: Chaos,
  fire: Fire,
  'random-numbers': RandomNumbers,
};

export const experimentIds = Object.keys(components) as ExperimentId[];

export function Experiment({ id }: { id: ExperimentId }) {
  const Component = components[id];
  return (
    <div class={classes(layout.stack, styles.experiment)}>
      <Component />
    </div>
  );
}
