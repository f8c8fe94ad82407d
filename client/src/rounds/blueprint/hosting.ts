// A Blueprint round in the host's console.
import { t } from '@deerwood/shared/i18n';
import { formatDuration } from '../../ui/format';
import type { Hosting } from '../parts';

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
