// What the checker's two pages share: the bar, the heading, and the way from one to the other.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { NavBar } from '../ui/nav-bar';
import { useTitle } from '../ui/page';
import styles from './check.module.css';

const parts = {
  printout: {
    path: '/check',
    label: t('Check'),
    title: t('Check my Life'),
    intro: t('Have you programmed the Game of Life? See if it is right, and if not, why.'),
  },
  plan: {
    path: '/check/plan',
    label: t('Plan'),
    title: t('Plan a pattern'),
    intro: t(
      'Draw a forest, and work out two generations by hand. Then you know what your program must print.',
    ),
  },
};

const lesson = { path: '/lab/lessons/rules-to-code', label: t('Lesson') };

export function CheckLayout({ part, children }: { part: keyof typeof parts; children: ComponentChildren }) {
  const { title, intro } = parts[part];
  useTitle(title);
  return (
    <>
      <NavBar label={t('Check my Life')} parts={{ ...parts, lesson }} current={part} />
      <main class={styles.page}>
        <div>
          <h1>{title}</h1>
          <p class={styles.intro}>{intro}</p>
        </div>
        {children}
      </main>
    </>
  );
}
