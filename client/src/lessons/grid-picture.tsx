// A grid with its deer as a line drawing, which prints well and can be filled in with a pencil.
import type { Picture, Question } from '@deerwood/shared/lessons/lesson';
import { gridOf, parseDrawing } from '@deerwood/shared/lessons/marking';
import styles from './grid-picture.module.css';
import { text } from './text';

export function GridPicture({ caption, grid: { width, height }, cells }: Picture) {
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`);
  return (
    <svg
      class={styles.picture}
      role="img"
      aria-label={text.picture(caption, cells.length)}
      viewBox={`-0.05 -0.05 ${width + 0.1} ${height + 0.1}`}
      style={{ '--columns': width }}
    >
      <path class={styles.lines} d={[...across, ...down].join('')} />
      <path class={styles.deer} d={cells.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join('')} />
    </svg>
  );
}

/** An answer to look at: a drawing as a picture, and anything else as the text that it is. */
export function ShownAnswer({ question, answer }: { question: Question; answer: string }) {
  const grid = gridOf(question);
  if (grid) return <GridPicture caption={question.prompt} grid={grid} cells={parseDrawing(grid, answer)} />;
  return (
    <p class={styles.words} dir="auto">
      {answer}
    </p>
  );
}
