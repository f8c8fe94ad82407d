// A table of figures, which scrolls sideways by itself on a narrow screen.
import type { ComponentChildren } from 'preact';
import { classes } from './classes';
import styles from './table.module.css';

interface TableProps {
  title: string;
  /** The title is then only read aloud. */
  hideTitle?: boolean;
  headings: readonly ComponentChildren[];
  /** The first cell of each row names it. A cell that is undefined shows a dash. */
  rows: readonly (readonly ComponentChildren[])[];
  class?: string;
}

export function Table({ title, hideTitle, headings, rows, class: extra }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class={classes(styles.table, extra)} aria-label={title} tabIndex={0}>
      {!hideTitle && <h2>{title}</h2>}
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
