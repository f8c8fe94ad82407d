// A Predict round in the host's console.
import { formatDuration } from '../../ui/format';
import type { Hosting } from '../parts';

export const predictHosting: Hosting<'predict'> = {
  description: 'A quiz on the four rules. Students mark what a small forest does next.',
  secondsOffered: [30, 45, 60, 90, 120],
  describeSeconds: (seconds) => `${formatDuration(seconds)} each`,
  closeLabel({ phase, turn, rules }) {
    if (phase === 'intro') return 'First question';
    if (phase === 'question') return 'Close and show the answer';
    return turn === rules.questions ? 'Show the results' : 'Next question';
  },
  canEnd: ({ phase }) => phase === 'answer',
  progressOf({ phase }, { ready }) {
    if (phase !== 'question') return undefined;
    return ready ? 'ready' : 'working';
  },
};
