// The words of the opening screen.
import { t } from '@deerwood/shared/i18n';

export const text = {
  tagline: t('Place your deer. Let Life do the rest. Take the forest.'),
  playNow: t('Play now'),
  friends: t('Play with friends'),
  host: t('Host a class'),
  lab: t('Lab'),
  backTo: (code: string) => t('Back to {code}', { code }),
  openReplay: t('Open a saved replay'),
  licences: t('Licences'),
  rulesTitle: t('Four rules, and nothing else'),
  rulesIntro: t(
    'Each cell has eight neighbours. In every generation, all the cells follow these rules at once.',
  ),
};
