// The two kinds of edge, as options of a `Choice`.
import { t } from '@deerwood/shared/i18n';

export const edgesOptions = [
  { value: 'island', label: t('Island') },
  { value: 'torus', label: t('Torus') },
] as const;
