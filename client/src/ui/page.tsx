// A centred screen in a clearing, for joining, waiting and errors.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Backdrop } from './backdrop';
import { classes } from './classes';
import { LanguageButton } from './language-button';
import { Deer, Logo } from './logo';
import { isPhone } from './media';
import styles from './page.module.css';
import { ThemeButton } from './theme';
import { useElapsed } from './timers';

interface PageProps {
  /** The page's heading. */
  title?: string;
  /** Shows a waiting deer above the heading, which is then announced. Without children, it says when the wait is long. */
  busy?: boolean;
  /** Shows a puzzled deer above the heading, where something has gone wrong. */
  lost?: boolean;
  /** A wide column without the card, for screens that bring their own panels. */
  wide?: boolean;
  /** More controls for the top bar. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

const slowAfterMs = 8000;

function LongWait() {
  return (
    <p role="status">
      {useElapsed(slowAfterMs) &&
        t('This is taking longer than usual. Check your connection: we are still trying.')}
    </p>
  );
}

export function Page({ title, busy, lost, wide, actions, children }: PageProps) {
  return (
    <div class={styles.page}>
      <Backdrop />
      <header class={styles.bar}>
        <Logo href="/" compact={!!actions && isPhone.value} />
        {actions}
        <LanguageButton />
        <ThemeButton />
      </header>
      <main class={classes(styles.column, wide ? styles.wide : styles.card, busy && styles.busy)}>
        {(busy || lost) && <Deer size={56} mood={busy ? 'waiting' : 'lost'} />}
        {title && <h1 aria-live={busy ? 'polite' : undefined}>{title}</h1>}
        {children || (busy && <LongWait />)}
      </main>
    </div>
  );
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${t('Deerwood')}` : t('Deerwood');
  }, [title]);
}
