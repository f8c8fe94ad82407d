// A Blueprint round in the host's console.
import { formatDuration } from '../../ui/format';
import type { Hosting } from '../parts';

export const blueprintHosting: Hosting<'blueprint'> = {
  description: 'Everyone designs a herd in secret, then all the designs run together.',
  secondsOffered: [120, 180, 240, 300, 480],
  describeSeconds: (seconds) => `${formatDuration(seconds)} to design`,
  closeLabel({ phase }) {
    if (phase === 'design') return 'Close and reveal';
    return phase === 'opening' ? 'Go now' : undefined;
  },
  canEnd: ({ phase }) => phase === 'running',
  progressOf({ phase }, { ready }) {
    if (phase !== 'design') return undefined;
    return ready ? 'ready' : 'working';
  },
};
