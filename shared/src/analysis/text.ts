// What the analysis calls things that have no name of their own, and how it says that a forest has settled.
import { t } from '../i18n';
import type { Settled } from './settling';

export const unnamed = {
  'still-life': (deer: number) => t('Still life of {deer, plural, one {# deer} other {# deer}}', { deer }),
  oscillator: (period: number) => `Oscillator of period ${period}`,
  spaceship: (period: number) => `Spaceship of period ${period}`,
  atEdge: (name: string) => `${name} that needs the forest's edges`,
  changing: 'Still changing',
};

export function describeSettled({ kind, generation, period, exact }: Settled): string {
  if (kind === 'extinct') return `The forest died out at generation ${generation}.`;
  if (kind === 'still') return `The forest has stood still since generation ${generation}.`;
  const since = exact ? `generation ${generation}` : `generation ${generation} or earlier`;
  return `The forest has repeated every ${period} generations since ${since}.`;
}
