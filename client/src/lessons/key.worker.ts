// A Web Worker for the parts of a teacher's key that take seconds. It returns figures, and the page words them.
import { commonSeed } from '@deerwood/shared/activities/activity';
import type { LessonId } from '@deerwood/shared/lessons/ids';
import { lessons } from '@deerwood/shared/lessons/lessons';
import { serveInWorker } from '../browser/workers';

const tasks = {
  /** Yields the findings for each question in turn. */
  *research(lesson: LessonId): Generator<unknown, void> {
    for (const item of lessons[lesson].items(commonSeed)) yield item.research?.();
  },
};
export type KeyTasks = typeof tasks;

serveInWorker(tasks);
