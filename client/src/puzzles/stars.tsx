// Up to three stars in a row, and the medals of the daily forest.
import { t } from '@deerwood/shared/i18n';
import { mostStars } from '@deerwood/shared/puzzles/chapters';
import { medalName } from './daily-results';
import styles from './stars.module.css';

const star = 'M12 1.5l3.1 7 7.6.8-5.7 5.1 1.6 7.5L12 18l-6.6 3.9L7 14.4 1.3 9.3l7.6-.8z';

/** `outOf` stars are drawn, of which `count` are filled. */
export function Stars({ count, outOf = mostStars }: { count: number; outOf?: number }) {
  return (
    <span
      class={styles.stars}
      role="img"
      aria-label={t('{count, plural, =0 {No stars} one {# star} other {# stars}}', { count })}
    >
      {Array.from({ length: outOf }, (_, i) => (
        <svg key={i} aria-hidden="true" viewBox="0 0 24 24" data-earned={i < count} style={{ '--nth': i }}>
          <path d={star} />
        </svg>
      ))}
    </span>
  );
}

export function Medal({ medal }: { medal: number }) {
  return (
    <span class={styles.medal} data-medal={medal}>
      {medalName(medal)}
    </span>
  );
}
