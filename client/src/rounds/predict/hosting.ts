// A Predict round in the host's console.
import { t } from '@deerwood/shared/i18n';
import { formatDuration } from '../../ui/format';
import type { Hosting } from '../parts';

export const predictHosting: Hosting<'predict'> = {
  description: t('A quiz on the four rules. Students mark what a small forest does next.'),
  secondsOffered: [30, 45, 60, 90, 120],
  describeSeconds: (seconds) => t('{time} each', { time: formatDuration(seconds) }),
  closeLabel({ phase, turn, rules }) {
    if (phase === 'intro') return t('First question');
    if (phase === 'question') return t('Close and show the answer');
    return turn === rules.questions ? t('Show the results') : t('Next question');
  },
  canEnd: ({ phase }) => phase === 'answer',
  progressOf({ phase }, { ready }) {
    if (phase !== 'question') return undefined;
    return ready ? 'ready' : 'working';
  },
};
