// How long a class's replay takes to open, and to reach each one of its moments from nowhere.

import { seededRandom, shuffled } from '@deerwood/shared/life/random';
import { packReplay } from '@deerwood/shared/replay/file';
import { indexReplay, seek } from '@deerwood/shared/replay/indexed-replay';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { finish } from '@deerwood/shared/work';
import { recordRound } from '../support/recorded-round';
import { duration, figure, type Row } from './table';
import { cpuMs, median } from './timing';

export function measure(): Row[] {
  const { replay, checksums } = recordRound();
  const file = packReplay(replay);
  let indexed = null;
  const openMs = cpuMs(() => (indexed = finish(indexReplay(file)).value));
  // Pages run the engine without WebAssembly.
  for (const { round } of indexed.checkpoints) round.forest.simd = false;

  const times = shuffled(seededRandom(1), [...checksums.keys()]).map((moment) => {
    let head = null;
    const ms = cpuMs(() => (head = finish(seek(indexed, moment))));
    if (roundChecksum(head.round) !== checksums[moment]) throw new Error(`Moment ${moment} is wrong.`);
    return ms;
  });
  const placements = replay.events.filter(([name]) => name === 'place').length;
  return [
    { what: `file of 30 players, ${placements} placements`, measured: `${figure(file.length / 1024)} KB` },
    { what: 'open and check it', measured: duration(openMs) },
    { what: `seek, median of all ${times.length} moments`, measured: duration(median(times)) },
    { what: 'seek, slowest', measured: duration(Math.max(...times)), target: 'under 100 ms' },
  ];
}
