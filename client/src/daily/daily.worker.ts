// Makes a daily forest and searches for its marks, so that the page never waits.
import { dailyOn } from '@deerwood/shared/puzzles/daily';
import { serveInWorker } from '../browser/workers';

const tasks = { dailyOn };

export type DailyTasks = typeof tasks;

serveInWorker(tasks);
