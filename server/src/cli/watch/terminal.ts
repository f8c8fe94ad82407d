// Takes over the terminal, and gives it back as it was however the program ends.
import { openSync } from 'node:fs';
import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import { ReadStream } from 'node:tty';
import { CommandError } from '../command';
import type { Screen } from './screens';
import { text } from './text';

export interface Terminal {
  screen(): Screen;
  draw(lines: readonly string[]): void;
  close(): void;
}

interface Listeners {
  key(name: string): void;
  resize(): void;
  /** Asked to stop by Ctrl-C or a signal. The status is the one by which shells report that. */
  stop(status: number): void;
}

// The spare screen, no cursor, and no wrapping of long lines; then the reverse.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const leave = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** When the pattern came through a pipe, the keys must come from the terminal itself. */
function openKeyboard(): ReadStream {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    throw new CommandError(text.needsTerminal);
  }
}

export function openTerminal(on: Listeners): Terminal {
  const { stdout } = process;
  const keyboard = openKeyboard();
  const screen = () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  const stopFor = (signal: (typeof stopSignals)[number]) => on.stop(128 + constants.signals[signal]);
  let shown: string[] = [];
  const resize = () => {
    shown = [];
    on.resize();
  };
  const close = () => {
    process.off('exit', close);
    for (const signal of stopSignals) process.off(signal, stopFor);
    stdout.off('resize', resize).write(leave);
    keyboard.removeAllListeners('keypress').setRawMode(false);
    keyboard.destroy();
  };

  process.on('exit', close);
  for (const signal of stopSignals) process.on(signal, stopFor);
  // Errors here mean that the window was closed, and then there is nobody left to tell.
  for (const stream of [stdout, keyboard]) stream.on('error', () => process.exit(1));
  stdout.on('resize', resize).write(enter);
  emitKeypressEvents(keyboard);
  keyboard.setRawMode(true).on('keypress', (_: unknown, key: Key) => {
    if (key.ctrl && key.name === 'c') stopFor('SIGINT');
    else on.key(key.name ?? key.sequence ?? '');
  });

  return {
    screen,
    close,
    /** Only the lines that changed are sent, in one write, so nothing flickers. */
    draw(lines) {
      const { columns, rows } = screen();
      const next = Array.from({ length: rows }, (_, row) =>
        (lines[row] ?? '').slice(0, columns).padEnd(columns),
      );
      stdout.write(next.map((line, row) => (line === shown[row] ? '' : `\x1b[${row + 1}H${line}`)).join(''));
      shown = next;
    },
  };
}
