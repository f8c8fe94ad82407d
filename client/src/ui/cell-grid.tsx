// A small forest as a grid of elements, to look at or to mark by hand. Arrow keys move between its cells.
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import { type Grid, wrap } from '@deerwood/shared/life/grid';
import type { Fate } from '@deerwood/shared/life/rule';
import { useState } from 'preact/hooks';
import styles from './cell-grid.module.css';
import { Deer } from './logo';

export interface CellLook {
  /** `faint` is a reminder of where a deer stood. */
  deer?: 'solid' | 'faint';
  fate?: Fate;
  /** Shows that a deer stood here, also under a solid one. */
  dot?: boolean;
  /** A small number in the corner. */
  count?: number;
  /** A ring around the cell, and a sign in its other corner. */
  flag?: string;
  /** It cannot be marked. */
  closed?: boolean;
  /** Read aloud after the cell's row and column. */
  about: string;
}

interface CellGridProps {
  label: string;
  grid: Grid;
  lookAt: (x: number, y: number) => CellLook;
  /** Makes each cell a button, which is pressed where its deer is solid. */
  onToggle?: (cell: Cell) => void;
  /** The number of the first row and column, as they are read aloud. An array's is 0. */
  countsFrom?: 0 | 1;
}

const arrows: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};

export function CellGrid({
  label,
  grid: { width, height, edges },
  lookAt,
  onToggle,
  countsFrom = 1,
}: CellGridProps) {
  const [focused, setFocused] = useState(0);

  function moveFocus(event: KeyboardEvent, x: number, y: number): void {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    const cells = (event.currentTarget as HTMLElement).parentElement!.children;
    (cells[wrap(y + arrow[1], height) * width + wrap(x + arrow[0], width)] as HTMLElement).focus();
  }

  const cells = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)];
    const { deer, fate, dot, count, flag, closed, about } = lookAt(x, y);
    const look = {
      class: styles.cell,
      'data-deer': deer,
      'data-fate': fate,
      'aria-label': t('Row {row}, column {column}: {about}', {
        row: y + countsFrom,
        column: x + countsFrom,
        about,
      }),
    };
    const contents = (
      <>
        {deer && <Deer size="72%" />}
        {count !== undefined && <span class={styles.count}>{count}</span>}
        {dot && <span class={styles.dot} />}
        {flag && <span class={styles.flag}>{flag}</span>}
      </>
    );
    return onToggle ? (
      <button
        key={i}
        type="button"
        {...look}
        aria-disabled={closed}
        aria-pressed={deer === 'solid'}
        tabIndex={i === Math.min(focused, width * height - 1) ? 0 : -1}
        onFocus={() => setFocused(i)}
        onKeyDown={(event) => moveFocus(event, x, y)}
        onClick={() => closed || onToggle([x, y])}
      >
        {contents}
      </button>
    ) : (
      <div key={i} role="img" {...look}>
        {contents}
      </div>
    );
  });

  return (
    <fieldset class={styles.grid} aria-label={label} data-edges={edges} style={{ '--columns': width }}>
      {cells}
    </fieldset>
  );
}
