// A lesson's screen of questions beside a forest, and the line that says how an answer did.

import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import styles from './lesson.module.css';

/** `children` is one element that holds two, the questions first. Where they are stacked, buttons jump between them. */
export function Workspace({ bar, children }: { bar: ComponentChildren; children: ComponentChildren }) {
  const main = useRef<HTMLElement>(null);
  const leftQuestionsAt = useRef(0);
  const stack = () => main.current!.lastElementChild!;

  function toForest(): void {
    const { scrollTop, firstElementChild, lastElementChild, clientHeight } = stack();
    if (scrollTop + clientHeight / 2 < firstElementChild!.clientHeight) leftQuestionsAt.current = scrollTop;
    lastElementChild!.scrollIntoView();
  }

  return (
    <div class={styles.screen}>
      {bar}
      <main ref={main}>
        <div class={styles.jumps}>
          <Button kind="bare" icon="pencil" onClick={() => stack().scrollTo(0, leftQuestionsAt.current)}>
            {t('Questions')}
          </Button>
          <Button kind="bare" icon="eye" onClick={toForest}>
            {t('Forest')}
          </Button>
        </div>
        {children}
      </main>
    </div>
  );
}

export function Verdict({ right, words }: { right?: boolean; words?: string }) {
  const line = useRef<HTMLParagraphElement>(null);
  // On a phone it often appears just below the edge of the screen.
  useEffect(() => {
    if (words) line.current!.scrollIntoView({ block: 'nearest' });
  }, [words]);
  return (
    <p ref={line} role="status" class={styles.verdict} data-right={right}>
      {words}
    </p>
  );
}
