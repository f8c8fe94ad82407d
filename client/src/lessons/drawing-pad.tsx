// A grid on which a drawing is made cell by cell. The drawing is text, as answers are.
import { makeDrawing, parseDrawing } from '@deerwood/shared/lessons/marking';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Grid } from '@deerwood/shared/life/grid';
import { includesCell } from '../rounds/predict/question';
import { CellGrid, type CellLook } from '../ui/cell-grid';
import styles from './lesson.module.css';
import { text } from './text';

interface DrawingPadProps {
  label: string;
  grid: Grid;
  drawing: string;
  onChange: (drawing: string) => void;
  /** Deer that are shown as a reminder. */
  faint?: readonly Cell[];
  /** More to show and say of a cell. */
  lookAt?: (x: number, y: number) => CellLook | undefined;
}

export function DrawingPad({ label, grid, drawing, onChange, faint = [], lookAt }: DrawingPadProps) {
  const cells = parseDrawing(grid, drawing);

  function toggle([x, y]: Cell): void {
    const others = cells.filter((cell) => cell[0] !== x || cell[1] !== y);
    onChange(makeDrawing(grid, others.length < cells.length ? others : [...cells, [x, y]]));
  }

  function look(x: number, y: number): CellLook {
    const [marked, reminded, more] = [includesCell(cells, x, y), includesCell(faint, x, y), lookAt?.(x, y)];
    const about = [marked ? text.cells.deer : text.cells.empty, reminded && text.cells.before, more?.about];
    return {
      deer: marked ? 'solid' : reminded ? 'faint' : undefined,
      ...more,
      about: about.filter(Boolean).join(', '),
    };
  }

  return (
    <div class={styles.pad} style={{ '--columns': grid.width }}>
      <CellGrid label={label} grid={grid} lookAt={look} onToggle={toggle} />
    </div>
  );
}
