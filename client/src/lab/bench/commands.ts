// What both a button and a key can tell the bench to do.
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { notify } from '../../ui/notices';
import type { BenchState } from './use-bench';

export const nudges = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } satisfies Record<
  string,
  Cell
>;

export function runOrPause({ playback, editor }: BenchState): void {
  if (editor.place.peek() === 'scratch') return;
  if (playback.motion.peek().kind === 'running') playback.pause();
  else if (editor.population.peek() === 0) notify(t('There are no deer to run. Draw some, or press New.'));
  else playback.run();
}

export function stepBack({ playback, editor }: BenchState): void {
  if (playback.generation.peek() === editor.work.peek().changed?.generation)
    notify(t('You changed the forest here. Undo the change to go further back.'));
  playback.step(-1);
}

export function selectAll({ playback, tools, selection }: BenchState): void {
  playback.pause();
  tools.choose('select');
  selection.selectAll();
}
