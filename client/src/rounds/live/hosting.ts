// A Live round in the host's console.
import { formatDuration } from '../../ui/format';
import type { Hosting } from '../parts';

export const liveHosting: Hosting<'live'> = {
  description: 'Everyone places deer in one forest, and scores for the land that they spread over.',
  secondsOffered: [60, 120, 180, 240, 300],
  describeSeconds: formatDuration,
  closeLabel: ({ phase }) => (phase === 'opening' ? 'Go now' : undefined),
  canEnd: ({ phase }) => phase === 'running',
  progressOf: (_, { placements }) => (placements === 0 ? 'idle' : undefined),
};
