// The worker that plays a finished round again from its replay file, so that the page never waits for it.
import { type IndexedReplay, indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { saveRound } from '@deerwood/shared/rounds/round';
import { captionsOf } from '@deerwood/shared/story/captions';
import { ownStoryOf, roomStoryOf } from '@deerwood/shared/story/story';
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

  story: (file: Uint8Array, seat: number) => ownStoryOf(open(file), seat),

  captions: (file: Uint8Array) => captionsOf(open(file).replay.events),

  recap(file: Uint8Array) {
    const indexed = open(file);
    return { ...roomStoryOf(indexed), events: indexed.replay.events };
  },
};

export type ReplayTasks = typeof tasks;

serveInWorker(tasks);
