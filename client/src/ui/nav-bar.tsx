// The bar at the top of a section's pages, with a link to each.

import { LanguageButton } from './language-button';
import { Logo } from './logo';
import styles from './nav-bar.module.css';
import { PageLink } from './page-link';
import { ThemeButton } from './theme';

interface NavBarProps {
  label: string;
  parts: Record<string, { path: string; label: string }>;
  current: string;
}

export function NavBar({ label, parts, current }: NavBarProps) {
  return (
    <header class={styles.bar}>
      <span class={styles.narrow}>
        <Logo href="/" compact />
      </span>
      <span class={styles.wide}>
        <Logo href="/" />
      </span>
      <nav aria-label={label}>
        {Object.entries(parts).map(([name, part]) => (
          <PageLink key={name} href={part.path} aria-current={name === current ? 'page' : undefined}>
            {part.label}
          </PageLink>
        ))}
      </nav>
      <LanguageButton />
      <ThemeButton />
    </header>
  );
}
