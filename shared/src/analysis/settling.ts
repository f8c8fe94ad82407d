// Notices when a forest has died out, stood still or begun to repeat, in bounded memory.
import { t } from '../i18n';
import { fingerprint } from '../life/fingerprint';
import type { Forest } from '../life/forest';

export interface Settled {
  kind: 'extinct' | 'still' | 'repeating';
  /** The first generation that comes round again; or the first with no deer. */
  generation: number;
  /** 1 unless repeating. A glider on a torus repeats only once it has been all the way round. */
  period: number;
  /** False when the period outran the memory. The period is still right, but it may have begun before `generation`. */
  exact: boolean;
}

/** Call it at the start and after every step. Make a new one after any edit, jump or change of rule. */
export type SettlingWatch = (forest: Forest) => Settled | undefined;

/**
 * Keeps a fingerprint of each of the last `memory` generations, at least. For longer periods it also keeps
 * landmarks from the whole run, and drops every second one whenever there are too many.
 */
export function watchSettling(memory = 20_000): SettlingWatch {
  let recent = new Map<number, number>();
  let earlier = new Map<number, number>();
  const landmarks = new Map<number, number>();
  let landmarkGap = 1;
  let settled: Settled | undefined;
  let latest: number | undefined;

  return (forest) => {
    const { generation } = forest;
    if (settled || generation === latest) return settled;
    latest = generation;
    const print = fingerprint(forest);
    const seen = recent.get(print) ?? earlier.get(print) ?? landmarks.get(print);
    if (print === 0) settled = { kind: 'extinct', generation, period: 1, exact: true };
    else if (seen !== undefined) {
      const period = generation - seen;
      settled = {
        kind: period === 1 ? 'still' : 'repeating',
        generation: seen,
        period,
        exact: period <= memory,
      };
    }

    if (recent.size === memory) [earlier, recent] = [recent, new Map()];
    recent.set(print, generation);
    if (generation % landmarkGap === 0) landmarks.set(print, generation);
    if (landmarks.size > memory) {
      landmarkGap *= 2;
      for (const [key, at] of landmarks) if (at % landmarkGap !== 0) landmarks.delete(key);
    }
    return settled;
  };
}

export function describeSettled({ kind, generation, period, exact }: Settled): string {
  if (kind === 'extinct') return t('The forest died out at generation {generation}.', { generation });
  if (kind === 'still') return t('The forest has stood still since generation {generation}.', { generation });
  return exact
    ? t(
        'The forest has repeated every {period, plural, one {# generation} other {# generations}} since generation {generation}.',
        { period, generation },
      )
    : t(
        'The forest has repeated every {period, plural, one {# generation} other {# generations}} since generation {generation} or earlier.',
        { period, generation },
      );
}
