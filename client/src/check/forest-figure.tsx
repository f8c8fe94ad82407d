// One generation as a line drawing, with its rows and columns numbered as an array's are. It prints well.

import type { Diagram } from '@deerwood/shared/activities/activity';
import { arrayOf, deerIn, indexesAround, type Size } from '@deerwood/shared/check/printout';
import { t } from '@deerwood/shared/i18n';
import type { Cell } from '@deerwood/shared/life/cells';
import styles from './forest-figure.module.css';

export const generationCaption = (generation: number): string =>
  t('Generation {generation, number}', { generation });

interface ForestFigureProps {
  caption: string;
  size: Size;
  cells: Uint8Array;
  ringed?: Cell;
  /** Shaded, and those with a deer are numbered. */
  neighbours?: readonly Cell[];
  /** Too small for numbers. */
  thumbnail?: boolean;
}

/** Of a larger forest, only the part around the ring is shown. */
const mostShown = 16;

/** How far down its cell a number stands, so that it looks centred. */
const baseline = 0.68;

/** A number is set large and scaled down, since WebKit draws no text whose font is under a pixel. */
const numberAt = (x: number, y: number): string => `translate(${x + 0.5} ${y + baseline}) scale(${1 / 64})`;

const span = (length: number, middle: number | undefined): number[] =>
  indexesAround(middle ?? 0, length, middle === undefined ? length : mostShown);

export function ForestFigure({
  caption,
  size,
  cells,
  ringed,
  neighbours = [],
  thumbnail,
}: ForestFigureProps) {
  const [columns, rows] = [span(size.width, ringed?.[0]), span(size.height, ringed?.[1])];
  const [left, top, width, height] = [columns[0]!, rows[0]!, columns.length, rows.length];
  const isShown = ([x, y]: Cell) => x >= left && x < left + width && y >= top && y < top + height;
  const deer = deerIn(size, cells);
  const counted = neighbours.filter(([x, y]) => cells[y * size.width + x]);
  const margin = thumbnail ? 0.1 : 1.1;
  const lines = [
    ...[...rows, top + height].map((y) => `M${left} ${y}h${width}`),
    ...[...columns, left + width].map((x) => `M${x} ${top}v${height}`),
  ];
  const about = { caption, count: deer.length };
  return (
    <figure class={styles.figure}>
      <figcaption>{caption}</figcaption>
      <svg
        role="img"
        aria-label={
          ringed
            ? t(
                '{caption}: {count, plural, one {# deer} other {# deer}}, with a ring at row {row}, column {column}',
                { ...about, row: ringed[1], column: ringed[0] },
              )
            : t('{caption}: {count, plural, one {# deer} other {# deer}}', about)
        }
        viewBox={`${left - margin} ${top - margin} ${width + margin + 0.2} ${height + margin + 0.2}`}
      >
        {neighbours.filter(isShown).map(([x, y]) => (
          <rect key={`${x} ${y}`} class={styles.neighbour} x={x} y={y} width={1} height={1} />
        ))}
        <path class={styles.lines} d={lines.join('')} />
        <path
          class={styles.deer}
          d={deer
            .filter(isShown)
            .map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`)
            .join('')}
        />
        {counted.map(
          ([x, y], i) =>
            isShown([x, y]) && (
              <text key={i} class={styles.count} transform={numberAt(x, y)}>
                {i + 1}
              </text>
            ),
        )}
        {ringed && <circle class={styles.ring} cx={ringed[0] + 0.5} cy={ringed[1] + 0.5} r={0.56} />}
        {!thumbnail && (
          <g class={styles.numbers}>
            {columns.map((x) => (
              <text key={`column ${x}`} transform={numberAt(x, top - 1)}>
                {x}
              </text>
            ))}
            {rows.map((y) => (
              <text key={`row ${y}`} transform={numberAt(left - 1.05, y)}>
                {y}
              </text>
            ))}
          </g>
        )}
      </svg>
    </figure>
  );
}

export const NumberedDiagram = ({ caption, grid, cells }: Diagram) => (
  <div class={styles.diagram} style={{ '--columns': grid.width }}>
    <ForestFigure caption={caption} size={grid} cells={arrayOf(grid, cells)} />
  </div>
);
