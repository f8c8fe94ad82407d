// The line that says how an answer or a design did.
import { useEffect, useRef } from 'preact/hooks';
import styles from './lesson.module.css';

export function Verdict({ right, words }: { right?: boolean; words?: string | false }) {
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
