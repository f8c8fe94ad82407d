// The Lab's scrolling pages: their layout, the cards in their lists, and the page for an unknown address.

import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import type { ComponentChildren } from 'preact';
import { Button } from '../ui/button';
import { PatternIcon } from '../ui/icon';
import { Page, useTitle } from '../ui/page';
import { PageLink } from '../ui/page-link';
import { LabNav } from './lab-nav';
import styles from './reading-page.module.css';

interface ReadingPageProps {
  part: 'lessons' | 'experiments';
  title: string;
  intro: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function ReadingPage({ part, title, intro, actions, children }: ReadingPageProps) {
  useTitle(title);
  return (
    <>
      <LabNav current={part} />
      <main class={styles.page}>
        <div class={styles.heading}>
          <div>
            <h1>{title}</h1>
            <p>{intro}</p>
          </div>
          {actions}
        </div>
        {children}
      </main>
    </>
  );
}

export const Cards = ({ children }: { children: ComponentChildren }) => (
  <ul class={styles.cards}>{children}</ul>
);

interface CardProps {
  href: string;
  title: string;
  summary: string;
  emblem: readonly Cell[];
  /** Set for a card that comes under a heading of its own. */
  nested?: boolean;
  /** The bottom row. Links in it lead elsewhere than the card does. */
  children?: ComponentChildren;
}

export function Card({ href, title, summary, emblem, nested, children }: CardProps) {
  const Heading = nested ? 'h3' : 'h2';
  return (
    <li class={styles.card}>
      <span class={styles.emblem}>
        <PatternIcon cells={emblem} size="2.25rem" />
      </span>
      <Heading>
        <PageLink href={href}>{title}</PageLink>
      </Heading>
      <p>{summary}</p>
      {children && <div class={styles.foot}>{children}</div>}
    </li>
  );
}

export function UnknownPage({ part }: { part: 'lessons' | 'experiments' }) {
  const title = part === 'lessons' ? t('There is no such lesson') : t('There is no such experiment');
  useTitle(title);
  return (
    <Page lost title={title}>
      <p>{t('Check the address, or choose one from the list.')}</p>
      <Button kind="primary" href={`/lab/${part}`}>
        {part === 'lessons' ? t('All lessons') : t('All experiments')}
      </Button>
    </Page>
  );
}
