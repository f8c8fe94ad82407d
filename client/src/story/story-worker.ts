// The worker that looks back through a round, so that the results never wait for it.

import { indexReplay } from '@deerwood/shared/replay/indexed-replay';
import {
  bestPlacement,
  type HerdShape,
  herdShapes,
  type WeighedPlacement,
} from '@deerwood/shared/replay/story';
import { finish } from '@deerwood/shared/work';
import { fetchReplay } from '../replay/fetch-replay';

export interface Subject {
  code: string;
  round: number;
  seat: number;
  colony: number;
}

/** Each message adds to what is known. */
export interface Findings {
  best?: WeighedPlacement;
  shapes?: HerdShape[];
  failed?: true;
}

const tell = (findings: Findings) => postMessage(findings);

async function lookBack({ code, round, seat, colony }: Subject): Promise<void> {
  const fetched = await fetchReplay(code, round);
  const reel = fetched.ok ? finish(indexReplay(fetched.value.file)) : fetched;
  if (!reel.ok) return tell({ failed: true });
  tell({ best: bestPlacement(reel.value.replay.events, seat) });
  tell({ shapes: herdShapes(reel.value, colony) });
}

addEventListener('message', ({ data }: MessageEvent<Subject>) =>
  lookBack(data).catch(() => tell({ failed: true })),
);
