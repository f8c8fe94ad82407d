// The worker that plays a finished round again from its replay file, so that the page never waits for it.
import { type IndexedReplay, indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { saveRound } from '@deerwood/shared/rounds/round';
import { bestOf, weighPlacements } from '@deerwood/shared/story/placements';
import { herdShapes } from '@deerwood/shared/story/shapes';
import { finish } from '@deerwood/shared/work';
import { serveInWorker } from '../browser/workers';

function open(file: Uint8Array): IndexedReplay {
  const indexed = finish(indexReplay(file));
  if (!indexed.ok) throw new Error(`The replay was refused as ${indexed.error}.`);
  return indexed.value;
}

const tasks = {
  /** The round as it ended. */
  ending(file: Uint8Array) {
    const indexed = open(file);
    return saveRound(finish(seek(indexed, indexed.lastMoment)).round);
  },

  story(file: Uint8Array, seat: number, colony: number) {
    const indexed = open(file);
    return {
      best: bestOf(weighPlacements(indexed.replay.events, (each) => each === seat)),
      shapes: herdShapes(indexed).filter((shape) => shape.colony === colony),
    };
  },
};

export type ReplayTasks = typeof tasks;

serveInWorker(tasks);
