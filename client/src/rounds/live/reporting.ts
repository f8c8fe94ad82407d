// A Live round in the report.
import { t } from '@deerwood/shared/i18n';
import type { Reporting } from '../parts';

export const liveReporting: Reporting<'live'> = {
  kind: 'live',
  columns: [{ heading: (round) => t('{round}: Score', { round }), valueOf: ({ outcome }) => outcome?.score }],
  describe: ({ outcome }) => t('Score {score, number}', { score: outcome?.score ?? 0 }),
};
