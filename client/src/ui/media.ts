// What the screen and its user's settings are like, as signals.
import { type ReadonlySignal, signal } from '@preact/signals';

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = globalThis.matchMedia?.(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

/** A phone either way up, or a tablet upright. */
export const isSmallScreen = watchMedia('(max-width: 58rem), (max-height: 30rem)');

/** A phone that is upright. */
export const isPhone = watchMedia('(max-width: 32rem)');

export const prefersStillness = watchMedia('(prefers-reduced-motion: reduce)');

export const prefersLight = watchMedia('(prefers-color-scheme: light)');
