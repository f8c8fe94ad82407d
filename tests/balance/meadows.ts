// Do meadows make a better round? The same players with and without them: who wins, and when that is settled.

import { ticksPerSecond } from '@deerwood/shared/game/time';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { type Experiment, type Finding, playShuffled, reported, sharesIn, winsIn } from './experiment';
import type { Match } from './play';
import { meanOf, percent, rateOf, sum, withInterval } from './statistics';
import { people } from './strategies';

/** At the usual speed. Until the first has passed, the lead is only noise. */
const halfMinute = 30 * ticksPerSecond;

function follow(match: Match) {
  const lead = { colony: 0, since: 0, changes: 0, atHalfTime: 0 };
  const afterTick = (round: ForestRound) => {
    const { generation } = round.forest;
    if (round.kind !== 'live' || generation % round.rules.scoreEvery !== 0) return;
    const { id } = rankColonies(round)[0]!.colony;
    if (id !== lead.colony) {
      if (generation > halfMinute) lead.changes++;
      Object.assign(lead, { colony: id, since: generation });
    }
    if (generation === round.length / 2) lead.atHalfTime = id;
  };
  const ranks = playShuffled({ ...match, afterTick });
  const total = (of: 'score' | 'meadowScore') => sum(ranks.map((rank) => rank[of]));
  return { ranks, lead, meadowPart: total('meadowScore') / total('score') };
}

function* table(seeds: readonly number[], copies: number, meadows: boolean): Iterable<Finding> {
  const names = Object.keys(people);
  const sides = names.flatMap((name) => Array.from({ length: copies }, () => ({ style: people[name] })));
  const rounds = seeds.map((seed) => follow({ seed, sides, settings: { meadows } }));
  const title = `${sides.length} players ${meadows ? 'with' : 'without'} meadows`;
  for (const [i, name] of names.entries()) {
    const own = (values: number[]) => sum(values.slice(i * copies, (i + 1) * copies));
    const wins = rateOf(rounds.map(({ ranks }) => own(winsIn(ranks))));
    const share = meanOf(rounds.map(({ ranks }) => own(sharesIn(ranks)) / copies));
    yield {
      what: `${title}: ${name}`,
      measured: `wins ${withInterval(wins)}, ${percent(share.value)} of an equal score`,
      ...(meadows && { demand: { text: 'under 50%', met: wins.high < 0.5 } }),
    };
  }
  const { value, low, high } = meanOf(rounds.map(({ lead }) => lead.changes));
  yield {
    what: `${title}: changes of lead`,
    measured: `${value.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`,
  };
  const rate = (holds: (lead: (typeof rounds)[number]['lead']) => boolean) =>
    rateOf(rounds.map(({ lead }) => Number(holds(lead))));
  yield reported(
    `${title}: the winner took the lead in the last 30 s`,
    rate(({ since }) => since > 5 * halfMinute),
  );
  yield reported(
    `${title}: the leader at half time won`,
    rate(({ colony, atHalfTime }) => colony === atHalfTime),
  );
  if (meadows)
    yield reported(`${title}: their part of all score`, meanOf(rounds.map((each) => each.meadowPart)));
}

export const meadows: Experiment = function* (seeds) {
  for (const copies of [1, 2]) for (const on of [false, true]) yield* table(seeds, copies, on);
};
