// Downloads a table in the form that this browser's country expects.
import { makeCsv, type Table } from '@deerwood/shared/csv';
import { download } from './download';

function decimalMark(): ',' | '.' {
  try {
    return (1.5).toLocaleString(navigator.language).includes(',') ? ',' : '.';
  } catch {
    // On Linux with no language set, WebKit reports "C", which is none.
    return '.';
  }
}

/** The day here, for a cell or a file's name. */
export function dayOf(dateMs: number): { day: string } {
  const offsetMs = new Date(dateMs).getTimezoneOffset() * 60_000;
  return { day: new Date(dateMs - offsetMs).toISOString().slice(0, 10) };
}

export function downloadCsv(name: string, table: Table): void {
  download(name, new Blob([makeCsv(table, decimalMark())], { type: 'text/csv;charset=utf-8' }));
}
