// Picks one round's events out of a page of a room's journal, which can be too much to parse between two ticks.
import type { JournalEvent } from '../state/events';
import { serveInThread } from '../threads';

/** Where a page ends in relation to the round. */
export type Position = 'before' | 'within' | 'after';

const tasks = {
  /** Returns the events as lines of JSON. A round's first and last batch may hold parts of other rounds too. */
  roundLines(batches: string[], number: number, from: Position): { lines: string; position: Position } {
    let [lines, position] = ['', from];
    for (const event of batches.flatMap((batch): JournalEvent[] => JSON.parse(batch))) {
      if (!Array.isArray(event)) {
        if (position === 'within' && event.type === 'finished') position = 'after';
        continue;
      }
      if (event[0] === 'begin' && event[1].number === number) position = 'within';
      if (position === 'within') lines += `${JSON.stringify(event)}\n`;
    }
    return { lines, position };
  },
};

export type ReplayTasks = typeof tasks;
serveInThread(tasks);
