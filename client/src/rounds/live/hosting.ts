// A Live round in the host's console and report.
import { t } from '@deerwood/shared/i18n';
import { formatDuration } from '../../ui/format';
import type { Hosting, Reporting } from '../parts';

export const liveHosting: Hosting<'live'> = {
  description: t('Everyone places deer in one forest, and scores for the land that they spread over.'),
  secondsOffered: [60, 120, 180, 240, 300],
  describeSeconds: formatDuration,
  closeLabel: ({ phase }) => (phase === 'opening' ? t('Go now') : undefined),
  canEnd: ({ phase }) => phase === 'running',
  progressOf: (_, { placements }) => (placements === 0 ? 'idle' : undefined),
};

export const liveReporting: Reporting<'live'> = {
  kind: 'live',
  columns: [{ heading: (round) => t('{round}: Score', { round }), valueOf: ({ outcome }) => outcome?.score }],
  describe: ({ outcome }) => t('Score {score, number}', { score: outcome?.score ?? 0 }),
};
