// Hands the user a file. A table comes in the form that this browser's country expects.
import { decimalMarkOf, makeCsv, type Table } from '@deerwood/shared/csv';
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function decimalMark(): ',' | '.' {
  try {
    return decimalMarkOf(navigator.language);
  } catch {
    // On Linux with no language set, WebKit reports "C", which is none.
    return '.';
  }
}

export function downloadCsv(name: string, table: Table): void {
  download(name, new Blob([makeCsv(table, decimalMark())], { type: 'text/csv;charset=utf-8' }));
}
