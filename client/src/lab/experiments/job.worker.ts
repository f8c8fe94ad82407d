// The worker for the experiments that are too slow for the page's own thread. Each yields its results one at a time.
import { densityTrials, thinningOut } from '@deerwood/shared/lab/experiments/density';
import { fireTrials } from '@deerwood/shared/lab/experiments/fire';
import { serveInWorker } from '../../browser/workers';

const tasks = { densityTrials, thinningOut, fireTrials };

export type JobTasks = typeof tasks;
serveInWorker(tasks);
