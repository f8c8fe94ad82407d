// Dusk or daylight: the stored choice, and the colonies' colours under it.

import { palette } from '@deerwood/shared/game/palette';
import { t } from '@deerwood/shared/i18n';
import { stored } from '../browser/storage';
import { IconButton } from './button';

export type Theme = 'dusk' | 'daylight';

export const theme = stored<Theme>({
  key: 'theme',
  version: 1,
  ofDevice: true,
  initial: 'dusk',
  parse: (value) => (value === 'dusk' || value === 'daylight' ? value : undefined),
});

theme.subscribe((name) => {
  globalThis.document?.documentElement.setAttribute('data-theme', name);
});

/** Returns a CSS colour fit for text on a panel. A component that calls this follows the theme. */
export const colonyColour = (colour: number): string => palette[colour % palette.length]![theme.value];

export function ThemeButton() {
  const other = theme.value === 'dusk' ? 'daylight' : 'dusk';
  const choose = () => {
    theme.set(other);
  };
  return (
    <IconButton
      icon={other === 'dusk' ? 'moon' : 'sun'}
      label={other === 'dusk' ? t('Switch to dusk') : t('Switch to daylight')}
      onClick={choose}
    />
  );
}
