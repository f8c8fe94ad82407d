// The bar at the top of every page of the Lab.
import { t } from '@deerwood/shared/i18n';

import { Logo } from '../ui/logo';
import { ThemeButton } from '../ui/theme';
import styles from './lab-nav.module.css';

const parts = {
  bench: { path: '/lab', label: t('Bench') },
  lessons: { path: '/lab/lessons', label: t('Lessons') },
  experiments: { path: '/lab/experiments', label: t('Experiments') },
};

export function LabNav({ current }: { current: keyof typeof parts }) {
  return (
    <header class={styles.bar}>
      <span class={styles.narrow}>
        <Logo href="/" compact />
      </span>
      <span class={styles.wide}>
        <Logo href="/" />
      </span>
      <nav aria-label={t('The Lab')}>
        {Object.entries(parts).map(([part, { path, label }]) => (
          <a key={part} href={path} aria-current={part === current ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}
