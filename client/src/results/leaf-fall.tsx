// Autumn leaves that fall once over the page, for a winner.
import { seededRandom } from '@deerwood/shared/life/random';
import styles from './leaf-fall.module.css';

const random = seededRandom(1);
const leaves = Array.from({ length: 36 }, () => ({
  left: `${100 * random()}%`,
  '--drift': `${24 * random() - 12}vw`,
  '--spin': `${900 * random() - 450}deg`,
  '--lag': `${1.5 * random()}s`,
}));

export function LeafFall({ afterSeconds = 0 }: { afterSeconds?: number }) {
  return (
    <div class={styles.fall} style={{ '--after': `${afterSeconds}s` }} aria-hidden="true">
      {leaves.map((leaf) => (
        <i key={leaf.left} style={leaf} />
      ))}
    </div>
  );
}
