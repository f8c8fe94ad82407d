// The worker that takes the census, so that a slow one holds up neither the page nor the run.
import { shapesIn } from '@deerwood/shared/lab/shapes';
import { forestOf, type SetUp } from '@deerwood/shared/set-up/set-up';
import { serveInWorker } from '../../browser/workers';

const tasks = { census: (setUp: SetUp) => shapesIn(forestOf(setUp)) };

export type CensusTasks = typeof tasks;
serveInWorker(tasks);
