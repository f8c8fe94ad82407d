// How long a class's replay takes to open, and to reach each one of its moments from nowhere. Then the dearest files.

import { seededRandom, shuffled } from '@deerwood/shared/life/random';
import { createRule } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { packLines, packReplay } from '@deerwood/shared/replay/file';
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
    ...dearest(replay),
  ];
}

/** The longest round on the largest forest under a rule that never rests, and files just past the limits. */
function dearest(replay): Row[] {
  const [, setup] = replay.events[0];
  const largest = {
    ...setup,
    grid: { width: limits.forestSide, height: limits.forestSide, edges: 'torus' },
    rule: createRule([2], []),
    wild: { percent: 30, cells: [] },
    rules: { ...setup.rules, generations: limits.roundGenerations },
  };
  const longest = [
    ['begin', largest],
    ['wait', setup.rules.openingTicks],
    ['step', limits.roundGenerations],
  ];
  const cases = [
    ['play through the dearest round', packReplay({ ...replay, events: longest }), 'altered'],
    ['refuse one that is longer', packReplay({ ...replay, events: [...longest, ['step', 100]] }), 'tooLong'],
    ['refuse one that unpacks to too much', packLines('\n'.repeat(limits.replayBytes + 1)), 'tooLarge'],
  ] as const;
  // The first ends as `altered` only at its very end, because its checksum is another round's.
  return cases.map(([what, file, expected]) => {
    let opened = null;
    const ms = cpuMs(() => (opened = finish(indexReplay(file))));
    if (opened.error !== expected) throw new Error(`"${what}" ended with ${opened.error}.`);
    return { what, measured: duration(ms) };
  });
}
