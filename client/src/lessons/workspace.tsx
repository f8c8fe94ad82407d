// A screen of questions beside a forest. Where they are stacked instead, two buttons jump between them.
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/button';
import styles from './lesson.module.css';
import { text } from './text';

/** Pre: `children` is one element that holds two, the questions first. */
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
            {text.jumps.questions}
          </Button>
          <Button kind="bare" icon="eye" onClick={toForest}>
            {text.jumps.forest}
          </Button>
        </div>
        {children}
      </main>
    </div>
  );
}
