// Offers to run a soup in the page, or in a worker.
import { runSoup } from './soup';

const worker = new Worker(new URL('./soup.worker.ts', import.meta.url), { type: 'module' });

const runInWorker = (soup) =>
  new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(soup);
  });

Object.assign(window, { runInPage: runSoup, runInWorker });
