// A Predict round's name. Its questions speak for themselves, so the clock calls nothing out.
import { t } from '@deerwood/shared/i18n';
import type { Traits } from '../parts';

export const predictTraits: Traits<'predict'> = { name: t('Predict'), announcement: () => undefined };
