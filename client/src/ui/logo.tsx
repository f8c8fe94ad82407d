// The deer, and the game's name beside it. Both take their size from the text around them.

import { t } from '@deerwood/shared/i18n';
import styles from './logo.module.css';
import { PageLink } from './page-link';
import { deerShape } from './shapes';

/** A deer that is waiting grazes, and one that is lost tilts its head. */
export function Deer({ size = '1.2em', mood }: { size?: number | string; mood?: 'waiting' | 'lost' }) {
  return (
    <svg class={mood && styles[mood]} aria-hidden="true" viewBox="0 0 24 24" width={size} height={size}>
      <path
        d={deerShape.antlers}
        fill="none"
        stroke="currentColor"
        stroke-width="1.5"
        stroke-linecap="round"
      />
      <path d={deerShape.head + deerShape.face} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}

/** `compact` shows the deer alone, and keeps the name for screen readers. */
export function Logo({ href, compact }: { href?: string; compact?: boolean }) {
  const Tag = href === undefined ? 'span' : PageLink;
  return (
    <Tag class={styles.logo} href={href!}>
      <Deer />
      <span class={compact ? 'visually-hidden' : undefined}>{t('Deerwood')}</span>
    </Tag>
  );
}
