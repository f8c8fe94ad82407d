// One short message at a time, shown for a few seconds and read aloud by screen readers.
import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import styles from './notices.module.css';

const notice = signal<{ words: string; tone: 'plain' | 'warning'; number: number } | undefined>(undefined);
let given = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissNotice(): void {
  notice.value = undefined;
}

export function notify(words: string, tone: 'plain' | 'warning' = 'plain'): void {
  notice.value = { words, tone, number: ++given };
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, 2500 + 50 * words.length);
}

export function Notices() {
  const bubble = useRef<HTMLParagraphElement>(null);
  const shown = notice.value;
  // As a popover it lies above an open dialog too. Older browsers show it as an ordinary element.
  useLayoutEffect(() => bubble.current?.showPopover?.(), [shown]);
  // An open dialog hides the rest of the page from a screen reader, so the words are put inside it as well.
  useLayoutEffect(() => {
    if (!shown) return undefined;
    const echo = Object.assign(document.createElement('p'), {
      role: 'alert',
      className: 'visually-hidden',
      textContent: shown.words,
    });
    [...document.querySelectorAll('dialog[open]')].at(-1)?.append(echo);
    return () => echo.remove();
  }, [shown]);
  return (
    <div role="status">
      {shown && (
        <p key={shown.number} ref={bubble} popover="manual" class={styles.notice} data-tone={shown.tone}>
          {shown.words}
        </p>
      )}
    </div>
  );
}

export function LiveRegion({ words }: { words: string }) {
  return (
    <p class="visually-hidden" role="status">
      {words}
    </p>
  );
}
