// The captions and awards that a replay's round had when it was played, worked out again from its events.
import type { IndexedReplay } from '@deerwood/shared/replay/indexed-replay';
import { hasForest } from '@deerwood/shared/rounds/round';
import type { Award } from '@deerwood/shared/story/awards';
import type { Caption } from '@deerwood/shared/story/captions';
import { useEffect, useState } from 'preact/hooks';
import { connectReplayWorker } from '../results/use-replay-task';

/** Each is empty until it is known. The awards are dearer, and wait until `ended` is first true. */
export function useReplayStory({ checkpoints }: IndexedReplay, file: Uint8Array, ended: boolean) {
  const [worker] = useState(connectReplayWorker);
  const [captions, setCaptions] = useState<Caption[]>([]);
  const [awards, setAwards] = useState<Award[]>();
  // A replay plays without them, so a worker that fails or is cancelled is no error.
  const ignore = () => {};
  useEffect(() => {
    if (hasForest(checkpoints[0]!.round)) worker.call('captions', [file]).then(setCaptions, ignore);
    return worker.cancel;
  }, []);
  useEffect(() => {
    if (ended && !awards) worker.call('recap', [file]).then((recap) => setAwards(recap.awards), ignore);
  }, [ended]);
  return { captions, awards: awards ?? [] };
}
