// Three ridges of firs under a glowing sky, fixed behind a page.
import { seededRandom } from '@deerwood/shared/life/random';
import styles from './page.module.css';

const [width, height] = [2400, 400];

/** Returns an SVG path of rolling ground at about `level`, with firs of about `tallness` standing on it. */
function ridge(seed: number, level: number, tallness: number): string {
  const random = seededRandom(seed);
  let ground = `M0 ${height}`;
  let firs = '';
  for (let x = 0; x < width + tallness; x += tallness * (0.14 + 0.3 * random())) {
    const y = level + 16 * Math.sin(x / 210 + seed * 2);
    // The trees are lower in the middle, which makes a clearing for the page.
    const unit = (tallness * (0.6 + 0.5 * random()) * (0.5 + Math.abs(x / width - 0.5) * 1.7)) / 20;
    const steps = [
      3, 6, -1.5, 0, 3, 6, -1.8, 0, 3.3, 7, -5.5, 0, 0, 4, -1, 0, 0, -4, -5.5, 0, 3.3, -7, -1.8, 0, 3, -6,
      -1.5, 0,
    ];
    ground += `L${x | 0} ${y | 0}`;
    firs += `M${x | 0} ${(y - 17.5 * unit) | 0}l${steps.map((step) => (step * unit).toFixed(1)).join(' ')}z`;
  }
  return `${ground}V${height}z${firs}`;
}

const ridges = { far: ridge(1, 255, 85), middle: ridge(2, 315, 120), near: ridge(3, 378, 175) };

export function Backdrop() {
  return (
    <div class={styles.backdrop}>
      <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMidYMax slice">
        {Object.entries(ridges).map(([depth, path]) => (
          <path key={depth} d={path} style={{ fill: `var(--trees-${depth})` }} />
        ))}
      </svg>
    </div>
  );
}
