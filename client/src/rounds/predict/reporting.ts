// A Predict round in the report.
import { t } from '@deerwood/shared/i18n';
import type { Reporting } from '../parts';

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
