// A Blueprint round in the host's console and report.
import { t } from '@deerwood/shared/i18n';
import { formatDuration } from '../../ui/format';
import type { Hosting, Reporting } from '../parts';

export const blueprintHosting: Hosting<'blueprint'> = {
  description: t('Everyone designs a herd in secret, then all the designs run together.'),
  secondsOffered: [120, 180, 240, 300, 480],
  describeSeconds: (seconds) => t('{time} to design', { time: formatDuration(seconds) }),
  closeLabel({ phase }) {
    if (phase === 'design') return t('Close and reveal');
    return phase === 'opening' ? t('Go now') : undefined;
  },
  canEnd: ({ phase }) => phase === 'running',
  progressOf({ phase }, { ready }) {
    if (phase !== 'design') return undefined;
    return ready ? 'ready' : 'working';
  },
};

export const blueprintReporting: Reporting<'blueprint'> = {
  kind: 'blueprint',
  columns: [{ heading: (round) => t('{round}: Score', { round }), valueOf: ({ outcome }) => outcome?.score }],
  describe: ({ outcome }) =>
    t('{cells, plural, one {# cell} other {# cells}} of land', { cells: outcome?.score ?? 0 }),
};
