// The icons: line drawings that take the size and colour of the text around them.
import { boundsOf, type Cell } from '@deerwood/shared/life/cells';

const paths = {
  turn: 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5',
  flip: 'M12 3v18M8 7v10H2.5zM16 7v10h5.5z',
  find: 'M12 5a7 7 0 1 0 .01 0M12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M7 4.5v15L19.5 12z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  step: 'M5 5v14l10-7zM19 5v14',
  stepBack: 'M19 5v14L9 12zM5 5v14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  undo: 'M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
  moon: 'M11 3.5a8.5 8.5 0 1 0 9.5 10A7 7 0 0 1 11 3.5z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'M4.5 12.5l5 5 10-11',
  dice: 'M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4M8 8h.2M16 8h.2M12 12h.2M8 16h.2M16 16h.2',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  people: 'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18.5 15q3 1.5 3 5',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.3c.5-3.3 5.6-3 5.6.2 0 2-2.8 2-2.8 4M12 17h.01',
  soundOn: 'M3 9v6h4l5 4V5L7 9zM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12',
  soundOff: 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  download: 'M12 3v12M7 10l5 5 5-5M4 17v3h16v-3',
  trash: 'M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7M10 11v6M14 11v6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0',
  robot: 'M5 8h14v12H5zM12 8V4h2M2 13v3M22 13v3M9.5 13v2M14.5 13v2',
  menu: 'M4 6h16M4 12h16M4 18h16',
  pin: 'M12 22c-4-4.5-7-8-7-12a7 7 0 0 1 14 0c0 4-3 7.5-7 12zM12 7.5a2.5 2.5 0 1 0 .01 0',
};

/** An icon that only one page needs brings its own path, so that the others need not load it. */
export type IconName = keyof typeof paths | { path: string };

/** Hidden from screen readers: the words belong beside it, or in its button's label. */
export function Icon({ name, size = '1.25em' }: { name: IconName; size?: number | string }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={typeof name === 'string' ? paths[name] : name.path} />
    </svg>
  );
}

/** Small patterns share one scale, so that a block does not look larger than a glider. */
const leastSideCells = 4;

export function PatternIcon({ cells, size = '2em' }: { cells: readonly Cell[]; size?: number | string }) {
  const { left, top, width, height } = boundsOf(cells);
  const side = Math.max(width, height, leastSideCells);
  const box = [left + (width - side - 1) / 2, top + (height - side - 1) / 2, side, side];
  // A line of no length with round ends is a dot.
  const dots = cells.map(([x, y]) => `M${x} ${y}h0`).join('');
  return (
    <svg aria-hidden="true" viewBox={box.join(' ')} width={size} height={size} style={{ flex: 'none' }}>
      <path d={dots} stroke="currentColor" stroke-width={side > 24 ? 1.2 : 0.86} stroke-linecap="round" />
    </svg>
  );
}
