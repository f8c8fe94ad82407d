// Autumn leaves that fall once over the page, for a winner.
import { seededRandom } from '@deerwood/shared/life/random';
import styles from './confetti.module.css';

const random = seededRandom(1);
const leaves = Array.from({ length: 36 }, () => ({
  insetInlineStart: `${100 * random()}%`,
  '--drift': `${24 * random() - 12}vw`,
  '--spin': `${900 * random() - 450}deg`,
  '--lag': `${1.5 * random()}s`,
}));

export function Confetti({ afterSeconds = 0 }: { afterSeconds?: number }) {
  return (
    <div class={styles.fall} style={{ '--after': `${afterSeconds}s` }} aria-hidden="true">
      {leaves.map((leaf) => (
        <i key={leaf.insetInlineStart} style={leaf} />
      ))}
    </div>
  );
}
