// Do bots ever make a tick late? The CPU time of their thinking in the fullest rooms.

import { tickIntervalMs } from '@deerwood/shared/game/time';
import { createRule } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { duration } from '../bench/table';
import { cpuMs, median } from '../bench/timing';
import { type Experiment, fieldOf } from './experiment';
import { type Match, play } from './play';
import { levels } from './styles';

const sides = fieldOf(limits.colonies - 1, levels.hard);
const fullTeams = fieldOf(limits.teams, levels.hard).map((side) => ({
  ...side,
  members: limits.players / limits.teams,
}));

const rooms: Record<string, Omit<Match, 'seed'>> = {
  '63 hard bots': { sides },
  '63 hard bots, wild forest at full speed': {
    sides,
    settings: { speed: limits.generationsPerSecond, forest: { kind: 'wild', percent: 35 } },
  },
  '63 hard bots, the explosive rule B2/S': { sides, settings: { rule: createRule([2], []) } },
  '63 hard bots, Blueprint': { sides, kind: 'blueprint' },
  '200 hard bots in teams': { sides: fullTeams },
};

/** The rest of a tick needs time too. */
const allowedMs = tickIntervalMs / 2;

/** One round of each: it has over a thousand ticks. */
export const ticks: Experiment = function* ([seed]) {
  for (const [what, match] of Object.entries(rooms)) {
    const times: number[] = [];
    play({ ...match, seed: seed!, aroundThinking: (think) => times.push(cpuMs(think)) });
    const worst = Math.max(...times);
    yield {
      what,
      measured: `median ${duration(median(times))}, worst ${duration(worst)}`,
      demand: { text: `under ${duration(allowedMs)}`, met: worst < allowedMs },
    };
  }
};
