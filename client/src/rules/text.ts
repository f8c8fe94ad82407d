// The four rules in words.
import { t } from '@deerwood/shared/i18n';

export const text = {
  rules: {
    lonely: { name: t('Lonely'), says: t('A deer with fewer than 2 neighbours dies.') },
    survives: { name: t('Just right'), says: t('A deer with 2 or 3 neighbours lives on.') },
    overcrowded: { name: t('Overcrowded'), says: t('A deer with more than 3 neighbours dies.') },
    born: { name: t('Born'), says: t('An empty cell with exactly 3 neighbours gets a new deer.') },
  },
};
