// A Blueprint round's name, and its call when the designs are revealed.
import { t } from '@deerwood/shared/i18n';
import type { Traits } from '../parts';

export const blueprintTraits: Traits<'blueprint'> = {
  name: t('Blueprint'),
  announcement: ({ phase }) => (phase === 'opening' ? t('Here they come') : undefined),
};
