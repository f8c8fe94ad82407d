// The words that the list of seats shares with the console's roster.
import { t } from '@deerwood/shared/i18n';

export const text = {
  botOf: {
    easy: t('easy bot'),
    middle: t('middle bot'),
    keen: t('keen bot'),
    clever: t('clever bot'),
    sharp: t('sharp bot'),
    hard: t('hard bot'),
  },
};
