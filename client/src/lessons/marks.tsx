// A mark on screen: a sign that needs no colour, and the same in words.
import type { Mark } from '@deerwood/shared/activities/marking';
import { t } from '@deerwood/shared/i18n';
import styles from './marks.module.css';

export function describeMark({ status, tries, stars }: Mark): string {
  if (stars !== undefined)
    return t('{stars, plural, =0 {not solved yet} one {solved, with # star} other {solved, with # stars}}', {
      stars,
    });
  const count = tries?.count ?? 0;
  switch (status) {
    case 'blank':
      return t('no answer');
    case 'written':
      return t('answered, for you to read');
    case 'unreadable':
      return t('could not be read');
    case 'wrong':
      return t('{count, plural, =1 {wrong} other {wrong, after # tries}}', { count });
    case 'right':
      return t('{count, plural, =1 {right} other {right after # tries}}', { count });
  }
}

const signs = { blank: '', written: '•', unreadable: '?', wrong: '✗', right: '✓' };

/** `named` is left out where the words stand beside it. */
export function MarkSign({ mark, named }: { mark: Mark; named?: string }) {
  const count = mark.tries?.count ?? 0;
  const repeated = count > 1 && (mark.status === 'right' || mark.status === 'wrong');
  return (
    <span
      class={styles.sign}
      data-status={mark.status}
      data-repeated={repeated}
      role="img"
      aria-hidden={!named}
      aria-label={named}
      title={named}
    >
      {signs[mark.status]}
      {repeated && <small>{count}</small>}
    </span>
  );
}
