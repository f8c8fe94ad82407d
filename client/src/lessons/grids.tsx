// Small grids of deer: one to draw on, and a line drawing that prints well and can be filled in with a pencil.
import type { Diagram, Question } from '@deerwood/shared/activities/activity';
import { gridOf, makeDrawing, parseDrawing } from '@deerwood/shared/activities/answers';
import { parsePrintoutAnswer } from '@deerwood/shared/check/answer';
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import type { Grid } from '@deerwood/shared/life/grid';
import { Thumbnails } from '../check/thumbnails';
import { CellGrid, type CellLook } from '../ui/cell-grid';
import styles from './grids.module.css';

interface DrawingPadProps {
  label: string;
  grid: Grid;
  /** As text, like any answer. */
  drawing: string;
  onChange: (drawing: string) => void;
  /** Deer that are shown as a reminder. */
  faint?: readonly Cell[];
  /** What to show and say of a cell, in place of the usual. */
  lookAt?: (x: number, y: number, marked: boolean) => CellLook | undefined;
}

const isAt = (x: number, y: number) => (cell: Cell) => cell[0] === x && cell[1] === y;

export function DrawingPad({ label, grid, drawing, onChange, faint = [], lookAt }: DrawingPadProps) {
  const cells = parseDrawing(grid, drawing);

  function toggle([x, y]: Cell): void {
    const others = cells.filter((cell) => !isAt(x, y)(cell));
    onChange(makeDrawing(grid, others.length < cells.length ? others : [...cells, [x, y]]));
  }

  function look(x: number, y: number): CellLook {
    const marked = cells.some(isAt(x, y));
    const usual: CellLook = faint.some(isAt(x, y))
      ? { deer: marked ? 'solid' : 'faint', about: marked ? t('deer, had a deer') : t('empty, had a deer') }
      : { deer: marked ? 'solid' : undefined, about: marked ? t('deer') : t('empty') };
    return { ...usual, ...lookAt?.(x, y, marked) };
  }

  return (
    <div class={styles.pad} style={{ '--columns': grid.width }}>
      <CellGrid label={label} grid={grid} lookAt={look} onToggle={toggle} />
    </div>
  );
}

export function DiagramView({ caption, grid: { width, height }, cells }: Diagram) {
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  return (
    <svg
      class={styles.diagram}
      role="img"
      aria-label={t('{caption}: {count, plural, one {# deer} other {# deer}}', {
        caption,
        count: cells.length,
      })}
      viewBox={`-0.05 -0.05 ${width + 0.1} ${height + 0.1}`}
      style={{ '--columns': width }}
    >
      <path class={styles.lines} d={[...across, ...down].join('')} />
      <path class={styles.deer} d={cells.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join('')} />
    </svg>
  );
}

/** Diagrams in a row, each under its caption. */
export function Figures({ diagrams }: { diagrams: readonly Diagram[] | undefined }) {
  if (!diagrams) return null;
  return (
    <div class={styles.figures}>
      {diagrams.map((diagram) => (
        <figure key={diagram.caption}>
          <figcaption>{diagram.caption}</figcaption>
          <DiagramView {...diagram} />
        </figure>
      ))}
    </div>
  );
}

/** An answer to look at: a drawing as a diagram, and anything else as the text that it is. */
export function ShownAnswer({ question, answer }: { question: Question; answer: string }) {
  const printout = question.kind === 'printout' && parsePrintoutAnswer(question, answer);
  if (printout) return <Thumbnails printout={printout} />;
  const grid = gridOf(question);
  if (grid) return <DiagramView caption={question.prompt} grid={grid} cells={parseDrawing(grid, answer)} />;
  return (
    <p class={styles.words} dir="auto">
      {question.kind === 'choice' ? question.choices[Number(answer)] : answer}
    </p>
  );
}
