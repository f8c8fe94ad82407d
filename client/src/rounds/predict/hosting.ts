// A Predict round in the host's console and report.
import { t } from '@deerwood/shared/i18n';
import { formatDuration } from '../../ui/format';
import type { Hosting, Reporting } from '../parts';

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

export const predictReporting: Reporting<'predict'> = {
  kind: 'predict',
  columns: [
    { heading: (round) => t('{round}: Own score', { round }), valueOf: ({ quiz }) => quiz?.score },
    {
      heading: (round) => t('{round}: Questions answered', { round }),
      valueOf: ({ quiz }) => quiz?.answered,
    },
    { heading: (round) => t('{round}: Questions asked', { round }), valueOf: ({ quiz }) => quiz?.questions },
  ],
  describe: ({ quiz }) =>
    t('Own score {score, number}, {answered} of {questions} answered', {
      score: 0,
      answered: 0,
      questions: 0,
      ...quiz,
    }),
};
