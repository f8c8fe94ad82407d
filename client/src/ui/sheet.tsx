// A wide, scrolling page of lists and tables, which prints without its controls.
import type { ComponentChildren } from 'preact';
import { Button } from './button';
import { classes } from './classes';
import { LanguageButton } from './language-button';
import layout from './layout.module.css';
import { Logo } from './logo';
import { useTitle } from './page';
import styles from './sheet.module.css';
import { ThemeButton } from './theme';

interface SheetProps {
  title: string;
  back?: { label: string; href: string };
  /** Beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** `data-screen-only` keeps an element off paper, and `data-prints-alone` keeps everything else off it. */
export function Sheet({ title, back, actions, children }: SheetProps) {
  useTitle(title);
  return (
    <div class={styles.sheet}>
      <header class={classes(layout.row, styles.bar)} data-screen-only>
        <Logo href="/" compact={!!back} />
        {back && (
          <Button kind="bare" icon="back" href={back.href}>
            {back.label}
          </Button>
        )}
        <LanguageButton />
        <ThemeButton />
      </header>
      <main class={styles.sections}>
        <div class={classes(layout.row, styles.heading)}>
          <h1 dir="auto">{title}</h1>
          <div class={layout.row} data-screen-only>
            {actions}
          </div>
        </div>
        {children}
      </main>
    </div>
  );
}
