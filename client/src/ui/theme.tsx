// Dusk or daylight: the stored choice or else the system's, and the colonies' colours under it.

import { palette } from '@deerwood/shared/game/palette';
import { t } from '@deerwood/shared/i18n';
import { computed } from '@preact/signals';
import { stored } from '../browser/storage';
import { IconButton } from './button';
import { prefersLight } from './media';

export type Theme = 'dusk' | 'daylight';

const chosen = stored<Theme | null>({
  key: 'theme',
  version: 1,
  ofDevice: true,
  initial: null,
  parse: (value) => (value === 'dusk' || value === 'daylight' ? value : undefined),
});
const ofSystem = (): Theme => (prefersLight.value ? 'daylight' : 'dusk');

export const theme = computed(() => chosen.value ?? ofSystem());

theme.subscribe((name) => {
  globalThis.document?.documentElement.setAttribute('data-theme', name);
});

/** Returns a CSS colour fit for text on a panel. A component that calls this follows the theme. */
export const colonyColour = (colour: number): string => palette[colour % palette.length]![theme.value];

export function ThemeButton() {
  const other = theme.value === 'dusk' ? 'daylight' : 'dusk';
  const choose = () => {
    // Someone who switches back to the system's theme follows the system again.
    chosen.set(other === ofSystem() ? null : other);
  };
  return (
    <IconButton
      icon={other === 'dusk' ? 'moon' : 'sun'}
      label={other === 'dusk' ? t('Switch to dusk') : t('Switch to daylight')}
      onClick={choose}
    />
  );
}
