// Turns the pages of a list that is too tall for its place, since nobody can scroll a projector.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { classes } from '../ui/classes';
import { useTicking } from '../ui/timers';
import styles from './pager.module.css';

const secondsPerPage = 6;

/**
 * The browser does the fitting: what does not fit flows into CSS columns beyond the edge, which are then slid into
 * view. The parent must be a flex column. If nothing limits its height, there is one page. `class` may set `columns`.
 */
export function Pager({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  const columns = useRef<HTMLDivElement>(null);
  const [total, setTotal] = useState(1);
  const [turned, setTurned] = useState(0);

  function countPages(): void {
    const { scrollWidth, clientWidth } = columns.current!;
    const gap = Number.parseFloat(getComputedStyle(columns.current!).columnGap);
    // Widths are rounded to whole pixels, and a full last page must not count as the start of another.
    setTotal(Math.ceil((scrollWidth + gap) / (clientWidth + gap) - 0.1));
  }

  useLayoutEffect(countPages);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(countPages);
    observer.observe(columns.current!);
    return () => observer.disconnect();
  }, []);
  useTicking(total > 1, 1 / secondsPerPage, () => setTurned(turned + 1 < total ? turned + 1 : 0));

  const page = Math.min(turned, total - 1);
  return (
    <div class={styles.pager}>
      <div ref={columns} class={classes(styles.columns, extra)} style={{ '--page': page }}>
        {children}
      </div>
      {total > 1 && (
        <p class={styles.number} aria-hidden="true">
          {t('Page {page} of {total}', { page: page + 1, total })}
        </p>
      )}
    </div>
  );
}
