// A Blueprint round in the report.
import { t } from '@deerwood/shared/i18n';
import type { Reporting } from '../parts';

export const blueprintReporting: Reporting<'blueprint'> = {
  kind: 'blueprint',
  columns: [{ heading: (round) => t('{round}: Score', { round }), valueOf: ({ outcome }) => outcome?.score }],
  describe: ({ outcome }) =>
    t('{cells, plural, one {# cell} other {# cells}} of land', { cells: outcome?.score ?? 0 }),
};
